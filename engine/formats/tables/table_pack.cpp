#include "engine/formats/tables/table_pack.h"

#include "engine/formats/importing.h"
#include "engine/formats/tables/cut_guess.h"
#include "engine/formats/tables/literals/literal_table.h"
#include "engine/formats/tables/plain/plain_table.h"
#include "engine/formats/tables/wording.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <algorithm>
#include <cmath>

namespace ringbrick::tables {
namespace {

constexpr int longestSymbol = 60;
/// More than this many, most of them used once, are a table of something else.
constexpr int usualSymbols = 40;

void refuseWrappedFile(const Table& table)
{
    for (const std::string_view sign : {"\"tilesets\":", "\"ringbrick\"", "<?xml"}) {
        const std::size_t at = table.text.find(sign);
        const bool isOwnStart = sign[0] == '<' && trimmed(table.text).starts_with('<');
        const std::string_view before = table.text.substr(0, at);
        if (at != std::string_view::npos && !isOwnStart &&
            (sign[0] == '<' ? before.size() < 20 : before.find('{') != std::string_view::npos))
            throw FileError(
                lineAndColumn({}, 0),
                Message::tr("this is a map or a pack with something else round it, such "
                            "as lines of ```; remove that"));
    }
}

void splitEvery(int height, Table& table, Conversion& conversion)
{
    const auto isTall = [&](const Sheet& sheet) { return std::ssize(sheet.rows) > height; };
    if (std::ranges::none_of(table.sheets, isTall))
        return;
    table.levels.reset();
    table.index.reset();
    std::vector<Sheet> whole = std::exchange(table.sheets, {});
    Sequence places{.gap = gapBetweenRows(whole[0], table.text)};
    for (Sheet& sheet : whole) {
        if (sheet.rows.size() % height != 0)
            conversion.warnings.push_back(
                table.placeOf(sheet.rows.back().span.from) + ": " +
                std::string(Message::tr("the last level has only %1 of the %2 rows")
                                .arg(sheet.rows.size() % height, height)));
        if (sheet.rows.empty())
            table.sheets.push_back(sheet);
        for (auto first = sheet.rows.begin(); first != sheet.rows.end();) {
            const auto end = first + std::min<std::ptrdiff_t>(height, sheet.rows.end() - first);
            places.places.push_back({{first->span.from, end[-1].span.to}});
            table.sheets.push_back({.offset = first->span.from,
                                    .cut = sheet.cut,
                                    .rows = {std::move_iterator(first), std::move_iterator(end)},
                                    .slot = static_cast<int>(table.sheets.size())});
            if (std::ssize(table.sheets) > limits::levels)
                return; // The pack will refuse them.
            first = end;
        }
    }
    if (whole.size() == 1 && !places.gap.empty())
        table.levels = std::move(places);
}

/// A CSV may be our own, which must come back whatever its shape.
void refuseOddShape(const Sheet& sheet, const ImportOptions& options, const Table& table,
                    Conversion& conversion)
{
    constexpr int usualSide = 48;
    const std::ptrdiff_t columns = sheet.columns();
    const auto rows = std::ssize(sheet.rows);
    std::optional<Message> doubt;
    if (options.table.rows == 0 && rows > usualSide && rows > 3 * columns)
        doubt =
            Message::tr("these %1 rows may be several levels; give the height of one with --rows")
                .arg(rows);
    else if (options.table.columns == 0 && columns > usualSide && columns > 12 * rows)
        doubt = Message::tr("these %1 cells in a row may be a whole level; give the length of a "
                            "row with --columns")
                    .arg(columns);
    if (doubt && sheet.cut.separator == u',' && rows > 1)
        conversion.warnings.push_back(table.placeOf(sheet.offset) + ": " + std::string(*doubt));
    else if (doubt)
        throw Ambiguous(table.placeOf(sheet.offset), *doubt);
}

/// Where a file writes its empty cells out, a row of another length is likely a slip.
void warnOfOddRow(const Sheet& sheet, const Table& table, Conversion& conversion)
{
    constexpr std::size_t mostWarnings = 20;
    std::vector<qsizetype> lengths;
    for (const Row& row : sheet.rows) {
        if (!row.cells.empty())
            lengths.push_back(std::ssize(row.cells));
    }
    const auto [usual, share] = commonest(lengths);
    const auto odd = std::ranges::find_if(sheet.rows, [length = usual](const Row& row) {
        return !row.cells.empty() && std::ssize(row.cells) != length;
    });
    if (share >= 0.65 && odd != sheet.rows.end() && conversion.warnings.size() < mostWarnings)
        conversion.warnings.push_back(
            table.placeOf(odd->span.from) + ": " +
            std::string(Message::tr("this row has %1 cells, where most have %2")
                            .arg(odd->cells.size(), usual)));
}

void refuseOtherTable(const Table& table, const std::vector<Use>& uses)
{
    int kinds = 0;
    int bricks = 0;
    for (const Use& use : uses) {
        kinds += use.count > 0 && use.role != Role::Empty ? 1 : 0;
        bricks += use.role != Role::Empty ? use.count : 0;
    }
    const auto isFraction = [](const Symbol& symbol) {
        return symbol.name.indexOf(u'.') > 0 && parseNumber(symbol.name.toStdString()) > 10;
    };
    const auto fractions = std::ranges::count_if(table.symbols, isFraction);
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const Symbol& symbol = table.symbols[index];
        const bool isWord =
            !symbol.name.isEmpty() && !symbol.name[0].isDigit() && symbol.name[0] != u'#';
        if (uses[index].count > 0 && !symbol.isLiteral &&
            (symbol.name.size() > longestSymbol ||
             (kinds > usualSymbols && 2 * kinds > bricks && isWord) ||
             (fractions > 3 && isFraction(symbol))))
            table.fail(uses[index].firstOffset,
                       Message::tr("this is not a level file: %1 and the cells around it do not "
                                   "look like symbols for bricks")
                           .arg(inQuotes(symbol.name.toStdString())));
    }
}

class TableReader {
public:
    TableReader(const Table& table, Reading& reading)
        : m_table(table), m_reading(reading), m_hasKind(table.symbols.size())
    {
    }

    Pack read(Conversion& conversion)
    {
        for (const Sheet& sheet : m_table.sheets) {
            conversion.step(m_builder.pack().levels.size(), m_table.sheets.size());
            Level& level =
                m_builder.addLevel({sheet.name, sheet.author}, m_table.placeOf(sheet.offset));
            if (sheet.lists.empty())
                addRows(sheet, level);
            else
                addLists(sheet);
        }
        // The levels of a game share their field, which a list does not tell.
        const Frame& frame = m_reading.frame;
        const double margin = frame.isOfCells() ? 0 : std::max(m_listed.min.x, 0.0);
        for (std::size_t index = 0; index < m_table.sheets.size(); ++index) {
            if (!m_table.sheets[index].lists.empty())
                fit(m_builder.pack().levels[index],
                    m_listed.isEmpty() ? 800 : std::ceil(m_listed.max.x + margin), frame.size);
        }
        if (!m_listed.isEmpty())
            frame.keepIn(m_builder.pack());
        return std::move(m_builder.pack());
    }

private:
    static void fit(Level& level, double width, Vec2 cell)
    {
        fitArena(level, {width, std::max(0.75 * width, 15 * cell.y)}, cell);
    }

    void add(Block block, int symbol, const std::string& place)
    {
        Kind& kind = m_reading.uses[symbol].kind;
        if (!m_hasKind[symbol])
            kind.name = m_builder.useKind(kind, place);
        m_hasKind[symbol] = true;
        block.kind = kind.name;
        m_builder.addBlock(std::move(block), place);
    }

    bool isBrick(int symbol) const { return m_reading.uses[symbol].role != Role::Empty; }

    void addRows(const Sheet& sheet, Level& level)
    {
        for (double y = 0; const Row& row : sheet.rows) {
            const std::string place = m_table.placeOf(row.span.from);
            for (double x = 0; const Cell& cell : row.cells) {
                if (isBrick(cell.symbol))
                    add({x, y, cellSize.x, cellSize.y}, cell.symbol, place);
                x += cellSize.x;
            }
            y += cellSize.y;
        }
        fit(level, std::max(sheet.columns(), 1) * cellSize.x, cellSize);
    }

    void addLists(const Sheet& sheet)
    {
        for (const BrickList& list : sheet.lists) {
            for (const Record& record : list.records) {
                if (isBrick(record.symbol))
                    addRecord(record);
            }
        }
    }

    void addRecord(const Record& record)
    {
        const std::string place = m_table.placeOf(record.entries.front().span.from);
        Block block = m_reading.frame.blockOf(record);
        for (const Entry& entry : record.entries) {
            if (entry.field <= Field::Height && !parseNumber(entry.text))
                throw FileError(place, Message::tr("%1 must be a number, not %2")
                                           .arg(inQuotes(entry.key), inQuotes(entry.text)));
        }
        const auto isWithin = [](double value, double least) {
            return value >= least && value <= limits::largestLength;
        };
        if (!isWithin(std::abs(block.x), 0) || !isWithin(std::abs(block.y), 0) ||
            !isWithin(block.w, limits::smallestLength) ||
            !isWithin(block.h, limits::smallestLength))
            throw FileError(place,
                            Message::tr("this brick's place or size is outside the limits of "
                                        "0.0001 to 1000000 units"));
        m_listed = m_listed.united(block.box().bounds());
        add(std::move(block), record.symbol, place);
    }

    const Table& m_table;
    Reading& m_reading;
    PackBuilder m_builder;
    std::vector<bool> m_hasKind;
    Bounds m_listed;
};

} // namespace

Table tableOf(std::string_view text, const ImportOptions& options, Conversion& conversion)
{
    Table table(text);
    refuseWrappedFile(table);
    if (!readLiterals(table, options, conversion))
        readPlainText(table, options, conversion);
    Q_ASSERT(!table.sheets.empty());
    for (Sheet& sheet : table.sheets) {
        const int columns = options.table.columns;
        if (columns > 0 && !sheet.rows.empty() && sheet.columns() != columns)
            reshape(sheet, columns, table);
    }
    if (options.table.rows > 0)
        splitEvery(options.table.rows, table, conversion);
    for (const Sheet& sheet : table.sheets)
        refuseOddShape(sheet, options, table, conversion);
    return table;
}

Reading readingOf(const Table& table, const SymbolChoices& choices,
                  const std::optional<Frame>& frame, Conversion& conversion)
{
    Reading reading{usesOf(table, choices, conversion)};
    refuseOtherTable(table, reading.uses);
    reading.frame = frame ? *frame : Frame::of(table, reading.uses);
    reading.pack = TableReader(table, reading).read(conversion);
    bool marksEmpties = false;
    for (std::size_t index = 0; index < table.symbols.size(); ++index)
        marksEmpties = marksEmpties || (reading.uses[index].role == Role::Empty &&
                                        !table.symbols[index].name.isEmpty());
    for (const Sheet& sheet : table.sheets) {
        if (marksEmpties)
            warnOfOddRow(sheet, table, conversion);
    }
    return reading;
}

void describe(const Table& table, const Reading& reading, Source& source)
{
    source.layers = table.layers;
    source.assumptions = table.assumptions;
    QHash<QString, std::size_t> places;
    for (std::size_t index = 0; index < table.symbols.size(); ++index) {
        const Use& use = reading.uses[index];
        const QString& name = table.symbols[index].name;
        if (use.count == 0)
            continue;
        if (places.contains(name) && source.legend[places[name]].role == use.role) {
            source.legend[places[name]].count += use.count;
            continue;
        }
        places[name] = source.legend.size();
        source.legend.push_back({name, use.role, use.count, use.kind.color});
    }
    std::ranges::stable_sort(source.legend, {}, [](const LegendEntry& entry) {
        return std::pair(entry.symbol.toDouble(), entry.symbol);
    });
    const auto isList = [](const Sheet& sheet) { return !sheet.lists.empty(); };
    if (std::ranges::any_of(table.sheets, isList)) {
        source.assumptions.push_back(reading.frame.assumption());
        return;
    }
    for (const Sheet& sheet : table.sheets)
        source.cellCounts.emplace_back(sheet.columns(), static_cast<int>(sheet.rows.size()));
    if (const std::string cut = cutAssumption(table.sheets[0].cut); !cut.empty())
        source.assumptions.push_back(cut);
}

} // namespace ringbrick::tables
