#include "engine/formats/tables/literals/tokens.h"
#include "engine/formats/tables/literals/value.h"
#include "engine/level/limits.h"

#include <algorithm>

// Brackets make lists, and commas, semicolons and lines part them into entries. Of each entry only
// the key and the literal are kept, so the words of one language or another make no difference:
//
//     static const int first[3][5] = {...};      key `first`
//     layout: np.array([...]),                   key `layout`
//     levels.add(new int[][] {...});             no key

namespace ringbrick::tables {
namespace {

using Type = Value::Type;
using Atoms = std::span<Value>;

constexpr std::size_t mostValues = 2'000'000;

bool isSign(const Value& atom, std::string_view signs)
{
    return atom.type == Type::Sign && signs.find(atom.bracket) != std::string_view::npos;
}

/// Too large to be a size, an index or a condition.
bool isBulky(const Value& atom)
{
    return atom.span.size() > 24 && (atom.type == Type::Text || !atom.items.empty()) &&
           (atom.items.size() > 2 || atom.type == Type::Text ||
            std::ranges::any_of(atom.items, [](const Value& item) { return !item.isScalar(); }));
}

bool lacksComma(const Value& first, const Value& second)
{
    return (first.type == Type::Number && second.type != Type::Sign && second.type != Type::Word) ||
           (first.isList() && second.isList() && first.bracket == second.bracket &&
            second.items.size() > 1);
}

class EntryReducer {
public:
    explicit EntryReducer(std::string_view text) : m_text(text) {}

    Value reduce(Atoms atoms) const
    {
        const Span entry(atoms.front().span.from, atoms.back().span.to);
        const auto assignment = std::ranges::find_if(
            atoms.rbegin(), atoms.rend(), [](const Value& atom) { return isSign(atom, "=:"); });
        const Atoms left = atoms.first(std::max<std::ptrdiff_t>(atoms.rend() - assignment - 1, 0));
        const Atoms right = atoms.last(assignment - atoms.rbegin());
        const Span key = keyIn(left, assignment != atoms.rend() && assignment->bracket == '=');
        const bool hidesLiterals = std::ranges::any_of(
            left, [](const Value& atom) { return atom.isList() && isBulky(atom); });
        Value value = hidesLiterals || right.empty() ? computed(atoms) : valueIn(right);
        value.entry = entry;
        value.key = key;
        return value;
    }

private:
    bool isWord(const Value& atom, std::initializer_list<std::string_view> words) const
    {
        return atom.type == Type::Word && std::ranges::count(words, atom.span.in(m_text)) > 0;
    }

    Span keyIn(Atoms left, bool isAssigned) const
    {
        // A type may follow the name, as in `levels: number[][] =`.
        const auto colon = std::ranges::find_if(
            left.rbegin(), left.rend(), [](const Value& atom) { return isSign(atom, ":"); });
        if (isAssigned && colon != left.rend() &&
            Span(colon->span.to, left.back().span.to).in(m_text).find('\n') ==
                std::string_view::npos)
            left = left.first(left.rend() - colon - 1);
        for (std::size_t index = left.size(); index-- > 0;) {
            const Value& atom = left[index];
            if (!atom.isScalar() || isWord(atom, {"PROGMEM"}))
                continue;
            const bool isElement = index == 0 && left.size() == 2 && left[1].bracket == '[';
            return isElement ? Span(atom.span.from, left[1].span.to) : atom.span;
        }
        return left.size() == 1 && left[0].items.size() == 1 ? left[0].items[0].span : Span();
    }

    static Value computed(Atoms atoms)
    {
        Value value{.type = Type::Computed,
                    .span = {atoms.front().span.from, atoms.back().span.to}};
        for (Value& atom : atoms) {
            if (atom.isList() || atom.type == Type::Text) {
                atom.entry = atom.span;
                value.items.push_back(std::move(atom));
            }
        }
        return value;
    }

    /// Strings that follow each other, or are added up.
    static std::optional<Value> joinedText(Atoms atoms)
    {
        const auto isText = [](const Value& atom) { return atom.type == Type::Text; };
        if (std::ranges::count_if(atoms, isText) < 2 ||
            !std::ranges::all_of(
                atoms, [&](const Value& atom) { return isText(atom) || isSign(atom, "+"); }))
            return std::nullopt;
        Value joined = computed(atoms);
        joined.type = Type::Text;
        return joined;
    }

    /// A size, an index, a cast or the parameters of a function, and so not what is meant.
    bool isAccessory(Atoms atoms, std::size_t index) const
    {
        const Value& atom = atoms[index];
        const Value* before = index > 0 ? &atoms[index - 1] : nullptr;
        const Value* after = index + 1 < atoms.size() ? &atoms[index + 1] : nullptr;
        if (isBulky(atom))
            return false;
        if (atom.bracket == '(')
            return atom.items.empty() || (after && after->bracket == '{' && after->isList());
        const bool followsName =
            before && (before->isList() || isSign(*before, ">") ||
                       (before->type == Type::Word &&
                        !isWord(*before, {"return", "default", "in", "yield"})));
        return atom.bracket == '[' &&
               (followsName || (after && atom.items.size() < 2 && after->type != Type::Sign));
    }

    Value valueIn(Atoms atoms) const
    {
        while (atoms.size() > 1 && isWord(atoms[0], {"return", "export", "default", "new"}))
            atoms = atoms.subspan(1);
        if (atoms.size() == 2 && isSign(atoms[0], "-+.&") && atoms[1].isScalar()) {
            atoms[1].span.from = atoms[0].bracket == '&' ? atoms[1].span.from : atoms[0].span.from;
            return std::move(atoms[1]);
        }
        if (std::optional<Value> joined = joinedText(atoms))
            return std::move(*joined);
        std::optional<std::size_t> first;
        for (std::size_t index = 0; index < atoms.size(); ++index) {
            const Value& atom = atoms[index];
            const bool isLiteral =
                atom.type == Type::Text || (atom.isList() && !isAccessory(atoms, index));
            const bool isCallBack =
                atom.bracket == '(' && index > 1 && isSign(atoms[index - 2], ".");
            if (isSign(atom, "*+-/%?|^") || (index > 0 && lacksComma(atoms[index - 1], atom)) ||
                atom.type == Type::Computed || isWord(atom, {"for", "if", "else", "while"}) ||
                (first && isLiteral && isBulky(atom) && !isCallBack) ||
                (first && isWord(atom, {"fill", "repeat", "concat", "reverse", "slice"})))
                return computed(atoms);
            first = !first && isLiteral ? index : first;
        }
        if (!first)
            return nameIn(atoms);
        Value value = std::move(atoms[*first]);
        if (value.isList() && *first > 0 && atoms[*first - 1].type == Type::Word)
            value.callee = atoms[*first - 1].span;
        return unwrapped(std::move(value));
    }

    /// As `Cell.RED`, `colors[2]` or `(byte) 1`.
    static Value nameIn(Atoms atoms)
    {
        if (atoms.back().type == Type::Sign)
            return computed(atoms);
        if (atoms.back().isScalar())
            return std::move(atoms.back());
        return {.span = {atoms.front().span.from, atoms.back().span.to}};
    }

    /// Brackets or a call around one literal, as in `np.array([...])`, stand for that literal.
    static Value unwrapped(Value value)
    {
        if (value.bracket != '(' || value.items.empty() || !value.items[0].key.isEmpty())
            return value;
        const Value& first = value.items[0];
        const bool hasOnlyOptions =
            std::ranges::all_of(value.items.begin() + 1, value.items.end(), [](const Value& item) {
                return !item.key.isEmpty() && item.isScalar();
            });
        const bool isAlone = value.items.size() == 1 && first.comma.isEmpty();
        if ((first.isList() && hasOnlyOptions && (isAlone || value.items.size() > 1)) ||
            (isAlone && first.type == Type::Text)) {
            Value inner = std::move(value.items[0]);
            inner.comma = {};
            return inner;
        }
        return value;
    }

    std::string_view m_text;
};

class CodeParser {
public:
    CodeParser(const Table& table, Literals& literals)
        : m_table(table), m_tokens(table, literals), m_reducer(table.text)
    {
    }

    Value list(const Value& opener)
    {
        if (m_open.size() > limits::nesting)
            m_table.fail(
                opener.span.from,
                Message::tr("nesting is deeper than the limit of %1").arg(limits::nesting));
        m_open.push_back(opener.bracket);
        Value list{.type = Type::List,
                   .bracket = opener.bracket,
                   .hasStatements = opener.bracket == 0,
                   .span = opener.span};
        std::vector<Value> atoms;
        for (m_token = m_tokens.next(); !closes();
             m_token = m_isHeldOver ? m_token : m_tokens.next()) {
            m_isHeldOver = false;
            if (isSign(m_token, ",;")) {
                finishEntry(list, atoms, m_token);
                continue;
            }
            if (m_tokens.startsLine() && endsStatement(list, atoms))
                finishEntry(list, atoms, {});
            if (!isSign(m_token, ":=") || atoms.empty() || atoms.back().type == Type::Sign)
                countValue();
            if (!isSign(m_token, ")]}"))
                atoms.push_back(isSign(m_token, "([{") ? this->list(Value(m_token)) : m_token);
        }
        if (!atoms.empty())
            list.items.push_back(m_reducer.reduce(atoms));
        close(list);
        m_open.pop_back();
        return list;
    }

private:
    static char openerOf(char closer)
    {
        return closer == ')' ? '(' : static_cast<char>(closer - 2);
    }

    /// A stray bracket, as in a regular expression, must not cost more than the list it is in.
    bool closes() const
    {
        if (m_token.type != Type::Sign)
            return false;
        const auto nearest = m_open.end() - std::min<std::ptrdiff_t>(std::ssize(m_open), 2);
        return m_token.bracket == 0 ||
               (isSign(m_token, ")]}") &&
                std::find(nearest, m_open.end(), openerOf(m_token.bracket)) != m_open.end());
    }

    void close(Value& list)
    {
        list.inside = {list.span.to, m_token.span.from};
        m_isHeldOver = m_token.bracket == 0 || openerOf(m_token.bracket) != list.bracket;
        list.span.to = m_isHeldOver ? m_token.span.from : m_token.span.to;
        if (!m_isHeldOver || list.bracket == 0)
            return;
        if (m_token.bracket == 0 && !list.hasStatements)
            m_table.fail(m_token.span.from - 1, Message::tr("the array breaks off here"));
        list.type = list.hasStatements ? Type::List : Type::Computed;
    }

    bool endsStatement(const Value& list, const std::vector<Value>& atoms) const
    {
        if (atoms.empty() || (list.bracket != 0 && list.bracket != '{') ||
            atoms.back().type == Type::Sign)
            return false;
        // What follows "if (hard)" is no statement of its own.
        if (const std::string_view first = atoms[0].span.in(m_table.text);
            atoms.size() <= 2 &&
            (first == "if" || first == "else" || first == "for" || first == "while") &&
            atoms.back().bracket != '{')
            return false;
        if (m_token.type == Type::Sign)
            return isSign(m_token, "[@") || (m_token.bracket == '{' && atoms.back().bracket == '{');
        // C joins strings from line to line.
        return m_token.type != Type::Text || atoms.back().type != Type::Text ||
               m_token.span.size() > m_token.inside.size() + 2;
    }

    void finishEntry(Value& list, std::vector<Value>& atoms, const Value& sign)
    {
        list.hasStatements = list.hasStatements || sign.bracket != ',';
        if (atoms.empty() && (list.bracket != '[' || sign.bracket != ',' ||
                              m_table.text.substr(sign.span.to).starts_with(']')))
            return;
        if (atoms.empty())
            countValue();
        const Span hole(sign.span.from, sign.span.from);
        Value& item = list.items.emplace_back(atoms.empty() ? Value{.span = hole, .entry = hole}
                                                            : m_reducer.reduce(atoms));
        atoms.clear();
        if (sign.bracket == ',')
            item.comma = sign.span;
        else if (sign.bracket == ';')
            item.entry.to = sign.span.to;
    }

    void countValue()
    {
        if (++m_values > mostValues)
            m_table.fail(m_token.span.from,
                         Message::tr("there are more values than the limit of %1").arg(mostValues));
    }

    const Table& m_table;
    Tokens m_tokens;
    EntryReducer m_reducer;
    Value m_token;
    bool m_isHeldOver = false; ///< It closes an outer list too.
    std::vector<char> m_open;
    std::size_t m_values = 0;
};

} // namespace

void parseCode(const Table& table, Literals& literals)
{
    literals.root = CodeParser(table, literals).list({});
}

} // namespace ringbrick::tables
