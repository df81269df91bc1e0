#include "engine/formats/tables/table.h"

#include "engine/formats/text_input.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

constexpr std::size_t mostBytes = std::size_t{8} << 20;
constexpr std::size_t mostLines = 1'000'000;
constexpr std::size_t mostSymbols = 100'000;

} // namespace

const Entry* Record::find(Field field) const
{
    const auto found = std::ranges::find(entries, field, &Entry::field);
    return found == entries.end() ? nullptr : &*found;
}

std::optional<double> Record::number(Field field) const
{
    const Entry* entry = find(field);
    return entry ? parseNumber(entry->text) : std::nullopt;
}

int Sheet::columns() const
{
    std::size_t most = 0;
    for (const Row& row : rows)
        most = std::max(most, row.cells.size());
    return static_cast<int>(most);
}

Table::Table(std::string_view whole) : text(whole)
{
    if (text.size() > mostBytes)
        throw FileError(Message::tr("a game's own level file is larger than the limit of 8 MiB"));
    for (std::size_t at = text.find('\n'); at != std::string_view::npos;
         at = text.find('\n', at + 1)) {
        if (m_lineEnds.size() >= mostLines)
            throw FileError(
                Message::tr("there are more lines than the limit of %1").arg(mostLines));
        m_lineEnds.push_back(static_cast<std::uint32_t>(at));
    }
}

int Table::symbolFor(Symbol symbol)
{
    const QString description =
        QStringList{symbol.name, symbol.meaning,
                    QString::fromStdString(symbol.color ? colorText(*symbol.color) : ""),
                    QString::asprintf("%d %d %d %d", symbol.isLiteral ? 1 : 0,
                                      symbol.role ? static_cast<int>(*symbol.role) : -1,
                                      symbol.hits, symbol.score.value_or(-1))}
            .join(u'\n');
    if (const auto known = m_byDescription.constFind(description); known != m_byDescription.cend())
        return *known;
    if (symbols.size() >= mostSymbols)
        throw FileError(
            Message::tr("there are more different values than the limit of %1").arg(mostSymbols));
    symbols.push_back(std::move(symbol));
    return m_byDescription[description] = static_cast<int>(symbols.size()) - 1;
}

int Table::symbolSpelt(const QString& spelling, bool isCsv)
{
    QHash<QString, int>& known = m_bySpelling.at(isCsv ? 1 : 0);
    if (const auto found = known.constFind(spelling); found != known.cend())
        return *found;
    const bool isLiteral = isCsv && spelling.size() > 1 && spelling.startsWith(u'\'');
    return known[spelling] =
               symbolFor({.name = isLiteral ? spelling.sliced(1) : plainSymbol(spelling),
                          .isLiteral = isLiteral});
}

void Table::countCells(std::size_t count, std::size_t offset)
{
    m_cells += count;
    if (m_cells > mostCells)
        fail(offset, Message::tr("there are more cells than the limit of %1").arg(mostCells));
}

std::string Table::placeOf(std::size_t offset) const
{
    return linePlace(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin() + 1);
}

void Table::fail(std::size_t offset, const std::string& cause) const
{
    throw FileError(placeOf(offset), cause);
}

QString plainSymbol(const QString& spelling)
{
    // "1." and "2e1" are cells of two parts more often than numbers.
    const QString text = spelling.trimmed();
    const bool mayBeNumber = text.size() > 1 && text.back().isDigit() && !text.startsWith(u'.') &&
                             !text.contains(u'e', Qt::CaseInsensitive);
    const std::optional<double> number =
        mayBeNumber ? parseNumber(text.toStdString()) : std::nullopt;
    return number ? QString::fromStdString(numberText(*number + 0.0)) : text;
}

std::string gapBetweenRows(const Sheet& sheet, std::string_view text)
{
    std::string_view shortest;
    for (std::size_t index = 1; index < sheet.rows.size(); ++index) {
        const Row& above = sheet.rows[index - 1];
        const Row& row = sheet.rows[index];
        if (row.reference || above.reference)
            return {};
        const std::string_view gap = Span(above.span.to, row.span.from).in(text);
        if (!row.cells.empty() && !above.cells.empty() &&
            (shortest.empty() || gap.size() < shortest.size()))
            shortest = gap;
    }
    return std::string(shortest);
}

void reshape(Sheet& sheet, int columns, const Table& table)
{
    Q_ASSERT(columns > 0);
    std::vector<Cell> cells;
    for (const Row& row : sheet.rows)
        cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    const bool isTangled =
        std::ranges::any_of(sheet.rows, [](const Row& row) { return row.reference.has_value(); });
    if (cells.size() % columns != 0 || sheet.cut.runs || isTangled)
        table.fail(sheet.offset,
                   Message::tr("these %1 cells do not make rows of %2").arg(cells.size(), columns));
    sheet.rows.clear();
    for (auto first = cells.begin(); first != cells.end(); first += columns)
        sheet.rows.push_back(
            {{first->span.from, first[columns - 1].span.to}, {first, first + columns}});
    sheet.rowGap.clear();
}

} // namespace ringbrick::tables
