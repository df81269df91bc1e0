#include "engine/formats/tables/literals/cell_values.h"

#include "engine/formats/tables/cut_guess.h"
#include "engine/formats/tables/literals/strings.h"
#include "engine/text/text.h"

#include <algorithm>
#include <cmath>

namespace ringbrick::tables {
namespace {

/// A tuple, a call or a record may be a cell as well as a number is.
bool isCell(const Value& value, const Literals& literals)
{
    if (value.isScalar())
        return value.span.size() < 100 && value.items.empty();
    const bool isPlain = value.isList() && !value.items.empty() && value.items.size() <= 8 &&
                         std::ranges::all_of(value.items, &Value::isScalar);
    if (!isPlain || literals.isXml)
        return isPlain;
    return !value.callee.isEmpty() || !value.items[0].key.isEmpty() ||
           value.items.size() <= (value.bracket == '(' ? 4U : 3U);
}

int symbolOfCell(const Value& cell, Search& search)
{
    const Literals& literals = search.literals;
    const Value& meant = literals.resolved(cell);
    const QString name = QString::fromStdString(literals.textOf(cell));
    if (meant.isList() && meant.span.size() < 400 && !meant.items.empty() &&
        !meant.items[0].key.isEmpty()) {
        Symbol symbol = symbolOf(search.entriesOf(meant), "brick");
        symbol.name = cell.isList() ? symbol.name : name;
        symbol.isLiteral = false;
        return search.table.symbolFor(std::move(symbol));
    }
    if (&meant != &cell && meant.span.size() < 200) {
        const QString meaning = QString::fromStdString(literals.textOf(meant)).trimmed();
        return search.table.symbolFor({name, meaning.isEmpty() ? QString("") : meaning});
    }
    const auto isZero = [&](const Value& part) { return literals.textOf(part) == "0"; };
    if (cell.isList() && std::ranges::all_of(cell.items, isZero))
        return search.table.symbolFor({name, "0"});
    return search.table.symbolSpelt(name);
}

} // namespace

std::optional<Values> cellsOf(const Value& row, const Literals& literals)
{
    if (!row.isList() || row.hasStatements)
        return std::nullopt;
    Values cells = membersOf(row, literals);
    static const QRegularExpression ofRow = pattern("(?:row|line)$");
    const bool areAll = literals.isXml
                            ? !cells.empty() && !literals.keyOf(*cells[0]).contains(ofRow)
                            : cells.size() == row.items.size();
    if (!areAll || !std::ranges::all_of(cells, [&](const Value* cell) {
            return isCell(*cell, literals) && !isBits(*cell, literals);
        }))
        return std::nullopt;
    return cells;
}

Row rowOf(const Value& list, const Values& cells, Search& search)
{
    search.table.countCells(cells.size(), list.span.from);
    Row row{{list.inside.from, list.inside.from}};
    for (const Value* cell : cells)
        row.cells.push_back(
            {cell->key.isEmpty() || search.literals.isXml ? cell->entry : cell->span,
             symbolOfCell(*cell, search)});
    if (!cells.empty())
        row.span = {cells.front()->entry.from, cells.back()->entry.to};
    return row;
}

bool looksLikeCells(const Sheet& sheet, const Table& table)
{
    QSet<int> symbols;
    qsizetype count = 0;
    for (const Row& row : sheet.rows) {
        for (const Cell& cell : row.cells)
            symbols.insert(cell.symbol);
        count += std::ssize(row.cells);
    }
    const auto isMeasure = [&](int symbol) {
        const QString& name = table.symbols[symbol].name;
        const std::optional<double> number = parseNumber(name.toStdString());
        return number ? name.contains(u'.') || (*number > 99 && sheet.columns() <= 4)
                      : name.size() > 24;
    };
    return symbols.size() <= std::max<qsizetype>(count / 2, std::min<qsizetype>(count - 1, 8)) &&
           std::ranges::none_of(symbols, isMeasure);
}

int columnsOfRun(const Value& list, const Search& search)
{
    const std::string_view text = search.literals.text;
    const bool isText = list.type == Value::Type::Text;
    const int count = static_cast<int>(isText ? list.inside.size() : list.items.size());
    const auto fits = [&](int columns) {
        return columns > 1 && columns < count && count % columns == 0;
    };
    if (const auto own = search.ownWidths.find(&list);
        own != search.ownWidths.end() && fits(own->second) && search.options.columns == 0)
        return own->second;
    if (search.options.columns > 0)
        return fits(search.options.columns) ? search.options.columns : 0;
    for (const int width : search.widths) {
        if (fits(width) && count / width > 1 &&
            std::ranges::count(search.heights, count / width) > 0)
            return width;
    }
    std::vector<qsizetype> lines = {1};
    for (std::size_t index = 1; index < list.items.size() && !isText; ++index) {
        if (Span(list.items[index - 1].entry.to, list.items[index].entry.from)
                .in(text)
                .find('\n') != std::string_view::npos)
            lines.push_back(0);
        ++lines.back();
    }
    if (lines.size() > 1 && lines[0] > 2 && commonest(lines).second == 1)
        return static_cast<int>(lines[0]);
    const auto width = std::ranges::find_if(
        search.widths, [&](int each) { return fits(each) && each > 4 && count > 2 * each; });
    return width == search.widths.end() || count <= 32 ? 0 : *width;
}

std::optional<Find> findRun(const Path& path, Search& search)
{
    const Value& list = *path.back();
    const std::optional<Values> cells =
        list.items.size() > 3 && (list.bracket != '(' || list.items.size() > 8)
            ? cellsOf(list, search.literals)
            : std::nullopt;
    if (!cells || cells->size() < 4 || std::ranges::any_of(*cells, [&](const Value* cell) {
            return search.literals.resolved(*cell).items.size() > 8 ||
                   (cell->type == Value::Type::Word && search.literals.resolved(*cell).isList() &&
                    hintOfName(QString::fromStdString(search.literals.textOf(*cell))) ==
                        Hint::Level);
        }))
        return std::nullopt;
    if (std::ranges::any_of(*cells, [](const Value* cell) {
            return cell->isList() && cell->callee.isEmpty() && cell->items[0].key.isEmpty();
        }))
        return std::nullopt;
    Find find{path};
    find.sheet = {
        .offset = list.span.from, .cut = {Cut::Way::Code}, .rows = {rowOf(list, *cells, search)}};
    int columns = columnsOfRun(list, search);
    // It may start with its width and its height.
    const auto numberAt = [&](int index) {
        return parseNumber(search.literals.textOf(list.items[index])).value_or(0);
    };
    if (numberAt(0) > 1 && numberAt(1) > 1 && numberAt(0) == std::floor(numberAt(0)) &&
        numberAt(0) * numberAt(1) == static_cast<double>(cells->size() - 2)) {
        columns = static_cast<int>(numberAt(0));
        std::vector<Cell>& all = find.sheet.rows[0].cells;
        all.erase(all.begin(), all.begin() + 2);
    }
    if (columns > 0 && find.sheet.columns() % columns == 0) {
        reshape(find.sheet, columns, search.table);
        find.isEvident =
            search.ownWidths.contains(&list) || looksLikeCells(find.sheet, search.table);
        find.assumptions.push_back(
            Message::tr("a flat array is cut into rows of %1 (--columns)").arg(columns));
    } else if (search.options.columns != find.sheet.columns()) {
        find.doubt = Ambiguous(
            search.table.placeOf(list.span.from),
            search.options.columns > 0
                ? Message::tr("these %1 cells do not make rows of %2")
                      .arg(cells->size(), search.options.columns)
                : Message::tr(
                      "a flat array does not say how long its rows are; give that with --columns"));
        find.isEvident = cells->size() >= 24 && looksLikeCells(find.sheet, search.table);
    }
    return find;
}

} // namespace ringbrick::tables
