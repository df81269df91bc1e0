#include "engine/formats/tables/cut_guess.h"
#include "engine/formats/tables/cuts.h"
#include "engine/formats/tables/literals/finds.h"
#include "engine/formats/tables/literals/strings.h"
#include "engine/text/text.h"

#include <algorithm>
#include <cmath>

namespace ringbrick::tables {
namespace {

using Values = std::vector<const Value*>;

bool isStringRow(const Value& row, const Literals& literals)
{
    return (row.type == Value::Type::Text && row.items.empty() && row.span.size() < 4'000) ||
           isBits(row, literals);
}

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

/// Nothing unless it is a list of cells.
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

/// Few values, and none such as only colours and measures have.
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

/// Of `{color: "red", bricks: "RR.R"}`, its cells; of any other row, that row.
const Value& contentOfRow(const Value& row, const Value& list, const Literals& literals)
{
    static const QRegularExpression ofRows = pattern("(?:row|line)s?$");
    static const QRegularExpression content =
        pattern("^(?:bricks|blocks|cells|tiles|pattern|data|row|line|values?|cols|columns|)$");
    if (!row.isList() || row.items.empty() || row.items[0].key.isEmpty() || row.items.size() > 8 ||
        !literals.keyOf(literals.isXml ? row : list).contains(ofRows))
        return row;
    const auto found = std::ranges::find_if(row.items, [&](const Value& item) {
        return item.type != Value::Type::Number && literals.keyOf(item).contains(content);
    });
    return found == row.items.end() ? row : *found;
}

bool areLevelsOfStrings(const Values& rows, const Literals& literals)
{
    return std::ranges::any_of(
        std::span(rows).first(std::min<std::size_t>(rows.size(), 8)), [&](const Value* row) {
            const bool isDotted = row->span.size() < 400 &&
                                  row->span.in(literals.text).find("..") != std::string_view::npos;
            std::vector<Strip> strings;
            for (const Value& cell :
                 std::span(row->items).first(std::min(row->items.size(), mostStringsLookedAt))) {
                if (const Value& meant = literals.resolved(cell);
                    meant.type == Value::Type::Text && meant.inside.size() > (isDotted ? 2U : 3U) &&
                    meant.inside.size() < 400)
                    strings.push_back(stripsOf(meant, literals).front());
            }
            return row->isList() && strings.size() * 2 > row->items.size() &&
                   likenessToRows(strings) == Likeness::Evident;
        });
}

std::string gapAround(const Value& member, const Row& row, const Literals& literals)
{
    const std::string_view text = literals.text;
    if (row.reference)
        return {};
    return std::string(Span(row.span.to, member.entry.to).in(text)) + (literals.isXml ? "" : ",") +
           gapBefore(text, member.entry.from, " ") +
           std::string(Span(member.entry.from, row.span.from).in(text));
}

/// Of rows that say which they are, as `<line y="4">` does.
const Value* rowOutOfTurn(const Values& members, const Values& rows, const Search& search)
{
    static const QRegularExpression place = pattern("^(?:y|row|index|number|n)$");
    std::optional<double> last;
    for (std::size_t index = 0; index < members.size() && members[index] != rows[index]; ++index) {
        for (const Value& item : members[index]->items) {
            const auto number = search.literals.keyOf(item).contains(place)
                                    ? parseNumber(search.literals.textOf(item))
                                    : std::nullopt;
            if (number && last && *number != *last + 1)
                return members[index];
            last = number ? number : last;
        }
    }
    return nullptr;
}

Ambiguous computedRow(const Value& row, const Table& table)
{
    return {table.placeOf(row.span.from),
            Message::tr("this row is computed, or lacks a comma; Ringbrick runs no code, so write "
                        "its cells out")};
}

} // namespace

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

std::optional<Find> findRows(const Path& path, Search& search)
{
    const Literals& literals = search.literals;
    const Value& list = *path.back();
    const Values members = list.isList() ? membersOf(list, literals) : Values();
    static const QRegularExpression maker = pattern("list|array|of$|vec|seq|level|grid|rows");
    const bool isCall =
        list.bracket == '(' && !list.callee.isEmpty() &&
        !QString::fromUtf8(QByteArrayView(list.callee.in(literals.text))).contains(maker);
    if (members.empty() || isCall ||
        (list.hasStatements &&
         (list.bracket != 0 || members.size() < std::max<std::size_t>(list.items.size(), 2))))
        return std::nullopt;
    Values rows;
    std::array<std::size_t, 3> counts{}; // Strings, lists, and those that are computed.
    for (const Value* member : members) {
        const Value& row = contentOfRow(literals.resolved(*member), list, literals);
        rows.push_back(&row);
        // A name may stand for much, again and again.
        if (member->type == Value::Type::Word && row.type != Value::Type::Computed)
            search.table.countCells(row.isList() ? row.items.size() : row.span.size(),
                                    member->span.from);
        const bool isString = isStringRow(row, literals);
        if (!isString && !row.isList() && row.type != Value::Type::Computed &&
            row.type != Value::Type::Text &&
            !(row.type == Value::Type::Word && row.span.in(literals.text).ends_with(')')))
            return std::nullopt;
        ++counts.at(isString ? 0 : (row.isList() ? 1 : 2));
    }
    if ((counts[0] > 0) == (counts[1] > 0) || areLevelsOfStrings(rows, literals))
        return std::nullopt;
    Find find{path};
    std::vector<Values> cells;
    for (const Value* row : rows) {
        if (row->isList()) {
            std::optional<Values> own = cellsOf(*row, literals);
            const bool hasComputed =
                std::ranges::count(row->items, Value::Type::Computed, &Value::type) > 0 &&
                std::ranges::none_of(row->items, &Value::isList);
            if ((!own && !hasComputed) || (columnsOfRun(*row, search) > 0 && !literals.isXml))
                return std::nullopt;
            if (!own && !find.doubt)
                find.doubt = computedRow(*row, search.table);
            cells.push_back(own.value_or(Values()));
        } else if (isStringRow(*row, literals)) {
            std::vector<Strip> strips = stripsOf(*row, literals);
            if (strips.size() > 2 || (strips.size() == 2 && !strips[1].isBlank()) ||
                columnsOfRun(*row, search) > 0)
                return std::nullopt;
            find.strings.push_back(std::move(strips[0]));
        } else if (!find.doubt) {
            find.doubt = computedRow(*row, search.table);
        }
    }
    const auto isLevel = [](const Strip& string) {
        return !rowsWithin(string, rowMarksInStrings).empty();
    };
    if (counts[0] > 0 && std::ranges::all_of(find.strings, isLevel))
        return std::nullopt;
    // Short strings, or words, of which a row's worth stand on each line are cells.
    const auto isShort = [](const Strip& string) {
        return string.text().size() <= 4 || isOneWord(string.text());
    };
    if (counts[0] > 0 && std::ranges::all_of(find.strings, isShort) &&
        (counts[0] > 24 || columnsOfRun(list, search) > 0))
        return std::nullopt;
    const Likeness likeness = counts[0] > 0 ? likenessToRows(find.strings) : Likeness::Possible;
    const auto isTuple = [](const Value* cell) { return cell->isList(); };

    const auto isUneven = [&](const Values& row) {
        return row.size() != cells[0].size() || row.size() < 3;
    };
    const auto hasPlace = [&](const Value* cell) {
        return isTuple(cell) && hasPosition(search.entriesOf(*cell));
    };
    // Three numbers in square brackets are a row, unless they are a colour.
    const auto isTriple = [](const Value* cell) {
        return cell->items.size() == 3 && cell->bracket != '(' && cell->callee.isEmpty() &&
               cell->items[0].key.isEmpty();
    };
    const auto isBright = [&](const Value* cell) {
        return std::ranges::any_of(cell->items, [&](const Value& part) {
            return parseNumber(literals.textOf(part)) > 99;
        });
    };
    const auto anyCell = [&](const auto& test) {
        return std::ranges::any_of(
            cells, [&](const Values& row) { return std::ranges::any_of(row, test); });
    };
    if (likeness == Likeness::None || (anyCell(isTriple) && !anyCell(isBright)) ||
        (anyCell(isTuple) && (cells.size() < 2 || std::ranges::any_of(cells, isUneven) ||
                              std::ranges::any_of(cells[0], hasPlace))))
        return std::nullopt;
    const auto comments = std::ranges::subrange(
        std::ranges::lower_bound(literals.comments, list.span.from, {}, &Span::from),
        std::ranges::lower_bound(literals.comments, list.span.to, {}, &Span::from));
    if (const auto branch = std::ranges::find_if(
            comments, [&](Span comment) { return comment.in(literals.text).starts_with("#else"); });
        branch != comments.end())
        find.doubt = computedRow({.span = *branch}, search.table);
    if (const Value* astray = rowOutOfTurn(members, rows, search))
        find.doubt = Ambiguous(
            search.table.placeOf(astray->span.from),
            Message::tr("this row's number does not follow the last; write the rows between out"));
    find.isOfBits = isBits(*rows[0], literals);
    Sheet& sheet = find.sheet;
    sheet.cut.way = counts[0] > 0 ? Cut::Way::Letters : Cut::Way::Code;
    for (std::size_t index = 0, next = 0; index < rows.size(); ++index) {
        if (!rows[index]->isList() && !isStringRow(*rows[index], literals))
            continue;
        sheet.rows.push_back(counts[0] > 0 ? Row{find.strings[next].span()}
                                           : rowOf(*rows[index], cells[next], search));
        if (members[index]->type == Value::Type::Word)
            sheet.rows.back().reference = {members[index]->span, rows[index]->span};
        ++next;
    }
    if (counts[1] > 0 && sheet.columns() < 2 && !find.doubt)
        return std::nullopt;
    find.mayGrow = members[0]->key.isEmpty() || (literals.isXml && members[0] == rows[0]);
    if (members.size() == 1)
        sheet.rowGap = gapAround(*members[0], sheet.rows[0], literals);
    find.isEvident = counts[0] > 0 ? likeness == Likeness::Evident
                                   : rows.size() > 1 && sheet.columns() > 2 &&
                                         looksLikeCells(sheet, search.table);
    return find;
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
