#include "engine/formats/tables/strip.h"

#include <QList>

#include <array>
#include <bit>

namespace ringbrick::tables {
namespace {

/// A backslash at the end of a line parts rows, as its writer saw them, but stands for nothing.
constexpr char32_t continuation = 0x10ffff;

struct Taken {
    char32_t letter = 0;
    std::size_t bytes = 0;
};

Taken plainLetter(std::string_view rest)
{
    const auto lead = static_cast<unsigned char>(rest[0]);
    if (lead < 0x80)
        return {lead, 1};
    const std::string_view bytes = rest.substr(0, std::countl_one(lead));
    return {QString::fromUtf8(QByteArrayView(bytes)).toUcs4().value(0, 0xfeff), bytes.size()};
}

Taken escapedLetter(std::string_view rest)
{
    bool isCode = false;
    const uint code = QByteArrayView(rest.substr(2, 4)).toByteArray().toUInt(&isCode, 16);
    if (rest[1] == 'u' && isCode && rest.size() >= 6)
        return {code, 6};
    constexpr std::string_view names = "ntr0\n\\\"'`/$";
    constexpr std::array<char32_t, names.size()> letters = {
        U'\n', U'\t', 0xfeff, 0xfeff, continuation, U'\\', U'"', U'\'', U'`', U'/', U'$'};
    const std::size_t index = names.find(rest[1]);
    return index == std::string_view::npos ? Taken{U'\\', 1} : Taken{letters.at(index), 2};
}

Taken entity(std::string_view rest)
{
    const std::size_t end = rest.substr(0, 10).find(';');
    const std::string_view name = rest.substr(1, end == std::string_view::npos ? 0 : end - 1);
    for (const auto& [known, letter] :
         {std::pair{"amp", U'&'}, {"lt", U'<'}, {"gt", U'>'}, {"quot", U'"'}, {"apos", U'\''}}) {
        if (name == known)
            return {letter, end + 1};
    }
    if (!name.starts_with('#'))
        return {U'&', 1};
    const bool isHex = name.starts_with("#x");
    return {
        QByteArrayView(name.substr(isHex ? 2 : 1)).toByteArray().toUInt(nullptr, isHex ? 16 : 10),
        end + 1};
}

Taken nextLetter(std::string_view rest, Quoting quoting)
{
    if (quoting == Quoting::Escaped && rest[0] == '\\' && rest.size() > 1)
        return escapedLetter(rest);
    return quoting == Quoting::Xml && rest[0] == '&' ? entity(rest) : plainLetter(rest);
}

char32_t narrowed(char32_t letter)
{
    if (letter > 0xff00 && letter < 0xff5f)
        return letter - 0xfee0;
    if (letter == 0x2212)
        return U'-';
    return letter == 0x3000 || letter == 0xa0 ? U' ' : letter;
}

bool hasNoWidth(char32_t letter)
{
    return letter == 0x200b || letter == 0xfeff || letter == 0xfe0f || letter == 0x1a;
}

} // namespace

std::vector<Strip> Strip::linesOf(std::string_view text, Span span, Quoting quoting)
{
    std::vector<Strip> lines(1);
    lines.back().m_span = {span.from, span.from};
    for (std::size_t at = span.from; at < span.to;) {
        const auto [letter, bytes] = nextLetter(Span(at, span.to).in(text), quoting);
        at += bytes;
        if (letter == U'\n' || letter == continuation)
            lines.emplace_back().m_span = {at, at};
        else if (!hasNoWidth(letter))
            lines.back().append(narrowed(letter), {at - bytes, at});
        else if (letter == 0xfe0f && !lines.back().m_starts.empty())
            lines.back().m_span.to = static_cast<std::uint32_t>(at); // It is part of an emoji.
    }
    return lines;
}

void Strip::append(char32_t letter, Span place)
{
    const bool isPlain = m_starts.empty() && place.size() == 1 && place.from == m_span.to;
    for (auto index = std::ssize(m_starts); !isPlain && index < m_text.size(); ++index)
        m_starts.push_back(m_span.from + static_cast<std::uint32_t>(index));
    for (const char16_t unit : QChar::fromUcs4(letter)) {
        m_text.append(unit);
        if (!isPlain)
            m_starts.push_back(place.from);
    }
    m_span.to = place.to;
}

std::size_t Strip::offsetOf(qsizetype index) const
{
    Q_ASSERT(index >= 0 && index <= m_text.size());
    if (index == m_text.size())
        return m_span.to;
    return m_starts.empty() ? m_span.from + index : m_starts[index];
}

Strip Strip::part(qsizetype from, qsizetype to) const
{
    Strip result;
    result.m_text = m_text.sliced(from, to - from);
    result.m_span = spanOf(from, to);
    if (!m_starts.empty())
        result.m_starts.assign(m_starts.begin() + from, m_starts.begin() + to);
    return result;
}

std::string unquoted(std::string_view inside, Quoting quoting)
{
    if (quoting == Quoting::None || inside.find_first_of("\\&") == std::string_view::npos)
        return std::string(inside);
    QString result;
    while (!inside.empty()) {
        const auto [letter, bytes] = nextLetter(inside, quoting);
        inside.remove_prefix(bytes);
        if (letter != continuation && letter != 0xfeff)
            result.append(QStringView(QChar::fromUcs4(letter)));
    }
    return result.toStdString();
}

} // namespace ringbrick::tables
