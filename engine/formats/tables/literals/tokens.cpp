#include "engine/formats/tables/literals/tokens.h"

#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isAmong(char letter, std::string_view letters)
{
    return letters.find(letter) != nowhere;
}

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isOfName(char letter)
{
    return isDigit(letter) || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '_' || letter == '$' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

bool closesBrackets(std::string_view text)
{
    int depth = 0;
    for (const char letter : text)
        depth += isAmong(letter, "([{") ? 1 : (isAmong(letter, ")]}") ? -1 : 0);
    return depth < 0;
}

} // namespace

Tokens::Tokens(const Table& table, Literals& literals)
    : m_table(table), m_literals(literals), m_text(table.text)
{
    if (literals.isInPage)
        skipToScript();
}

std::size_t Tokens::lineEnd()
{
    if (m_lineEnd <= m_at)
        m_lineEnd = std::min(m_text.find('\n', m_at), m_text.size());
    return m_lineEnd;
}

std::size_t Tokens::endOf(std::string_view closing, std::size_t from) const
{
    const std::size_t found = m_text.find(closing, from);
    if (found == nowhere)
        m_table.fail(m_at,
                     Message::tr("the file breaks off in the comment or string that starts here"));
    return found + closing.size();
}

void Tokens::skipToScript()
{
    m_at = std::min(m_text.find('>', m_text.find("<script", m_at)), m_text.size() - 1) + 1;
    m_startsLine = true;
}

void Tokens::skipSpace()
{
    while (m_at < m_text.size()) {
        if (isAmong(m_text[m_at], " \t\n\f\x1a")) {
            m_startsLine = m_startsLine || m_text[m_at] == '\n';
            ++m_at;
        } else if (at("\\\n") || at("\u00a0")) {
            m_at += 2;
        } else if (at("\u3000") || at("\u200b") || at("\ufeff")) {
            m_at += 3;
        } else if (m_literals.isInPage && at("</script")) {
            skipToScript();
        } else if (!skipDirective() && !skipComment()) {
            return;
        }
    }
}

bool Tokens::skipDirective()
{
    if (!m_startsLine || !isAmong(peek(0), "#`"))
        return false;
    if (at("```")) {
        m_at = lineEnd();
    } else if (at("#define ") || at("#define\t")) {
        m_at += 8;
        m_tokensToDefinition = 2;
    } else if (at("#if 0")) {
        for (int depth = 0; m_at < m_text.size(); m_at = std::min(lineEnd() + 1, m_text.size())) {
            const std::string_view line = trimmed(Span(m_at, lineEnd()).in(m_text));
            depth += line.starts_with("#if") ? 1 : 0;
            depth -= line.starts_with("#endif") || (depth == 1 && line.starts_with("#el")) ? 1 : 0;
            if (depth == 0)
                break;
        }
        m_at = lineEnd();
    } else {
        return false;
    }
    return true;
}

bool Tokens::isLineComment()
{
    if (!at("//") && !at("#") && !at("--"))
        return false;
    if (m_startsLine || at("# ") ||
        (isAmong(m_last, ",;{[}") && (at("//") || isAmong(peek(at("#") ? 1 : 2), " \t"))))
        return true;
    // As in "i--" and "this.#count".
    if (m_at < m_noCommentBefore || (!at("//") && !isAmong(m_text[m_at - 1], " \t,")))
        return false;
    if (!closesBrackets(Span(m_at, lineEnd()).in(m_text)))
        return true;
    m_noCommentBefore = lineEnd();
    return false;
}

bool Tokens::skipComment()
{
    const std::size_t from = m_at;
    if (at("/*"))
        m_at = endOf("*/", m_at + 2);
    else if (at("--[["))
        m_at = endOf("]]", m_at);
    else if (at("--[=["))
        m_at = endOf("]=]", m_at);
    else if (isLineComment())
        m_at = lineEnd();
    if (m_at > from)
        m_literals.comments.emplace_back(from, m_at);
    return m_at > from;
}

Value Tokens::take(Value::Type type, std::size_t end)
{
    Value token{.type = type, .span = {std::exchange(m_at, end), end}};
    m_last = token.span.isEmpty() ? '=' : m_text[end - 1];
    return token;
}

std::optional<Value> Tokens::longString()
{
    std::size_t opening = 0;
    std::string closing;
    Quoting quoting = Quoting::Raw;
    if (at("\"\"\"") || at("'''") || at("`")) {
        closing = m_text.substr(m_at, at("`") ? 1 : 3);
        opening = closing.size();
        quoting = Quoting::Escaped;
    } else if (const std::size_t mark = m_text.substr(m_at, 18).find('(');
               at("R\"") && mark != nowhere) {
        closing = ')' + std::string(m_text.substr(m_at + 2, mark - 2)) + '"';
        opening = mark + 1;
    } else if (at("@\"") || at("[=[")) {
        closing = at("@") ? "\"" : "]=]";
        opening = at("@") ? 2 : 3;
    } else if (at("[[\n") && m_at >= m_noLongStringBefore) {
        // Lua's, unless it is a list of lists.
        m_noLongStringBefore = std::min(m_text.find_first_of("[]", m_at + 2), m_text.size());
        closing = m_text.substr(m_noLongStringBefore).starts_with("]]") ? "]]" : "";
        opening = 2;
    }
    if (closing.empty() || m_text.find(closing, m_at + opening) == nowhere) {
        if (closing.size() > 1)
            endOf(closing, m_at + opening);
        return std::nullopt;
    }
    Value token = take(Value::Type::Text, endOf(closing, m_at + opening));
    token.inside = {token.span.from + opening, token.span.to - closing.size()};
    token.quoting = quoting;
    if (closing == "`" && token.inside.in(m_text).find("${") != nowhere)
        token.type = Value::Type::Computed;
    return token;
}

std::optional<Value> Tokens::string()
{
    const char quote = peek(0);
    std::size_t& noneBefore = m_noQuoteBefore.at(quote == '"' ? 0 : 1);
    if (!isAmong(quote, "\"'") || m_at < noneBefore)
        return std::nullopt;
    std::size_t end = m_at + 1;
    while (end < m_text.size() && m_text[end] != quote && m_text[end] != '\n')
        end += m_text[end] == '\\' ? 2 : 1;
    if (end >= m_text.size() || m_text[end] != quote) {
        noneBefore = end;
        return std::nullopt;
    }
    const bool isRaw =
        m_at > 0 && m_text[m_at - 1] == 'r' && (m_at < 2 || !isOfName(m_text[m_at - 2]));
    Value token = take(Value::Type::Text, end + 1);
    token.inside = {token.span.from + 1, end};
    token.quoting = isRaw ? Quoting::Raw : Quoting::Escaped;
    return token;
}

Value Tokens::next()
{
    m_startsLine = m_at == 0;
    if (m_tokensToDefinition == 1) {
        m_tokensToDefinition = 0;
        if (!trimmed(Span(m_at, lineEnd()).in(m_text)).empty() && peek(0) != '(') {
            Value equals = take(Value::Type::Sign, m_at);
            equals.bracket = '=';
            return equals;
        }
    }
    skipSpace();
    m_tokensToDefinition = std::max(m_tokensToDefinition - 1, 0);
    if (m_at >= m_text.size())
        return take(Value::Type::Sign, m_at);
    if (std::optional<Value> text = longString())
        return *text;
    if (std::optional<Value> text = string())
        return *text;
    std::size_t end = m_at + 1;
    const auto letterAt = [&](std::size_t index) { return peek(index - m_at); };
    if (isDigit(peek(0)) || (peek(0) == '.' && isDigit(peek(1)) && !isOfName(m_last))) {
        while (isOfName(letterAt(end)) || (letterAt(end) == '.' && letterAt(end + 1) != '.') ||
               (isAmong(letterAt(end), "+-") && isAmong(letterAt(end - 1), "eE") && peek(1) != 'x'))
            ++end;
        return take(Value::Type::Number, end);
    }
    if (isOfName(peek(0))) {
        const auto jointAt = [&](std::size_t index) -> std::size_t {
            return letterAt(index) == '.' ? 1 : (m_text.substr(index).starts_with("::") ? 2 : 0);
        };
        while (isOfName(letterAt(end + jointAt(end))))
            end += jointAt(end) + 1;
        return take(Value::Type::Word, end);
    }
    constexpr std::array<std::string_view, 11> pairs = {
        "==", "!=", "<=", ">=", "+=", "-=", "*=", "=>", ":=", "..", "->"};
    const bool isPair = std::ranges::any_of(pairs, [&](std::string_view pair) { return at(pair); });
    Value sign = take(Value::Type::Sign, m_at + (isPair ? 2 : 1));
    const std::string_view spelling = sign.span.in(m_text);
    sign.bracket = spelling == "=>" || spelling == ":=" ? '=' : (isPair ? '?' : spelling[0]);
    if (spelling == "..")
        sign.bracket = '+';
    return sign;
}

} // namespace ringbrick::tables
