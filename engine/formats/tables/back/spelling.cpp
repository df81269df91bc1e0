#include "engine/formats/tables/back/spelling.h"

#include "engine/formats/tables/csv.h"
#include "engine/formats/tables/wording.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {

Spelling::Spelling(const Cut& cut, const Rewrite& rewrite) : m_cut(cut), m_rewrite(rewrite)
{
    if (cut.way != Cut::Way::Letters)
        m_betweenCells =
            cut.way == Cut::Way::Code
                ? ", "
                : (cut.way == Cut::Way::Words ? " " : QString(cut.separator).toStdString());
    for (const Sheet& sheet : rewrite.table.sheets) {
        for (const Row& row : sheet.cut == cut ? sheet.rows : std::span<const Row>())
            learn(row);
    }
    settleEmpty();
}

void Spelling::learn(const Row& row)
{
    const Table& table = m_rewrite.table;
    for (const Cell& cell : row.cells) {
        if (m_bySymbol.contains(cell.symbol))
            continue;
        const QString& name = table.symbols[cell.symbol].name;
        m_bySymbol[cell.symbol] = m_cut.runs ? (name.isEmpty() ? " " : name.toStdString())
                                             : std::string(cell.span.in(table.text));
        m_symbols.push_back(cell.symbol);
        if (!m_example && m_rewrite.reading.uses[cell.symbol].role != Role::Empty)
            m_example = cell.span;
    }
    if (m_cut.way != Cut::Way::Letters && !m_hasGap && row.cells.size() > 1 &&
        row.cells[0].span != row.cells[1].span) {
        m_betweenCells = Span(row.cells[0].span.to, row.cells[1].span.from).in(table.text);
        m_hasGap = true;
    }
}

void Spelling::settleEmpty()
{
    const std::vector<Use>& uses = m_rewrite.reading.uses;
    std::vector<int> empties = m_symbols;
    std::erase_if(empties, [&](int symbol) { return uses[symbol].role != Role::Empty; });
    if (!empties.empty()) {
        // A marker that the user has made empty is rare, where a game's own symbol for it is not.
        m_empty = m_bySymbol[std::ranges::max(empties, {}, [&](int symbol) {
            return uses[symbol].count * (uses[symbol].isEmptyByChoice ? 1.0 : 10.0);
        })];
        return;
    }
    const std::string_view example = m_example ? m_example->in(m_rewrite.table.text) : "1";
    const bool isNumber = parseNumber(example).has_value();
    m_isEmptyAGuess = !isNumber && m_cut.way == Cut::Way::Code;
    if (m_cut.way == Cut::Way::Code && !isNumber)
        m_empty = example.starts_with('"') || example.starts_with('\'')
                      ? std::string{example[0], ' ', example[0]}
                      : "0";
    else
        m_empty = std::string(m_cut.width, isNumber ? '0' : '.');
}

std::optional<std::string> Spelling::inventedInCode(const QString& name) const
{
    static const QRegularExpression identifier(R"(^[A-Za-z_]\w*$)");
    static const QRegularExpression qualified(R"(^((?:\w*(?:\.|::))*)[A-Za-z_]\w*$)");
    const Table& table = m_rewrite.table;
    const std::string_view example = m_example->in(table.text);
    if (example.starts_with('"') || example.starts_with('\'')) {
        // Single quotes may be those of a character.
        if (example.size() == 3 && name.toUtf8().size() > 1)
            return std::nullopt;
        const std::string inside =
            escapedFor({{m_example->from + 1, m_example->to - 1}, Quoting::Escaped},
                       name.toStdString(), table);
        return inside == name.toStdString() ? std::optional(example[0] + inside + example[0])
                                            : std::nullopt;
    }
    const QRegularExpressionMatch sort =
        qualified.match(QString::fromUtf8(QByteArrayView(example)));
    if (name.contains(identifier) && sort.hasMatch() &&
        table.declaredNames.contains(name.toStdString()))
        return (sort.captured(1) + name).toStdString();
    return std::nullopt;
}

std::optional<std::string> Spelling::invented(const QString& name) const
{
    static const QRegularExpression whole(R"(^[1-9]\d{0,8}$)");
    static const QRegularExpression harmless(R"(^[\p{L}\p{N}#@%*+=~^!]+$)");
    const std::string_view example = m_example ? m_example->in(m_rewrite.table.text) : "1";
    const bool areNumbers = std::ranges::all_of(m_bySymbol, [&](const auto& known) {
        return parseNumber(known.second) ||
               m_rewrite.reading.uses[known.first].role == Role::Empty ||
               known.second.starts_with("0x");
    });
    const auto isTaken = [&](int symbol) { return m_rewrite.table.symbols[symbol].name == name; };
    if (m_cut.isOfBits || emptinessOf(name) != Emptiness::None ||
        std::ranges::any_of(m_symbols, isTaken) || (areNumbers && !name.contains(whole)))
        return std::nullopt;
    if (m_cut.way == Cut::Way::Letters)
        return name.size() == m_cut.width && name.contains(harmless) &&
                       !(m_cut.runs && name[0].isDigit())
                   ? std::optional(name.toStdString())
                   : std::nullopt;
    if (areNumbers) {
        // In code a leading 0 would make it octal.
        const bool isPadded = m_cut.way != Cut::Way::Code && !m_cut.runs &&
                              (m_empty.starts_with("00") || example.starts_with('0'));
        return name.rightJustified(isPadded ? std::ssize(example) : 0, u'0').toStdString();
    }
    if (m_cut.way == Cut::Way::Code)
        return inventedInCode(name);
    return name.contains(harmless) && csvCell(name) == name ? std::optional(name.toStdString())
                                                            : std::nullopt;
}

const std::string& Spelling::ofEmpty() const
{
    if (m_isEmptyAGuess)
        m_rewrite.conversion.lose(
            Message::tr("the file does not show how to write an empty cell, so one becomes %1")
                .arg(m_empty));
    return m_empty;
}

std::string Spelling::of(const std::string& kind)
{
    if (!m_byKind.contains(kind)) {
        const std::string* known = m_rewrite.knownKind(kind);
        const auto symbol = std::ranges::find_if(m_symbols, [&](int each) {
            const Use& use = m_rewrite.reading.uses[each];
            return known && use.role != Role::Empty && use.kind.name == *known;
        });
        m_byKind[kind] = symbol != m_symbols.end() ? m_bySymbol[*symbol]
                                                   : invented(QString::fromStdString(kind));
    }
    if (const std::optional<std::string>& spelt = m_byKind[kind])
        return *spelt;
    if (m_symbols.empty())
        throw FileError(Message::tr("it has no brick that shows how to write one"));
    return m_bySymbol[m_rewrite.substituteFor(kind, m_symbols)];
}

std::string Spelling::runsOf(std::span<const std::string> cells) const
{
    const Cut::Runs runs = m_cut.runs.value_or(Cut::Runs());
    std::string text;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto end = std::find_if(first, cells.end(),
                                      [&](const std::string& cell) { return cell != *first; });
        const std::string count = std::to_string(end - first);
        const std::string times = runs.times.toStdString();
        text += first == cells.begin() ? "" : m_betweenCells;
        if (end - first == 1 && !runs.countsOne)
            text += *first;
        else
            text.append(runs.countsFirst ? count : *first)
                .append(times)
                .append(runs.countsFirst ? *first : count);
        first = end;
    }
    return text;
}

} // namespace ringbrick::tables
