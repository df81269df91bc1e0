#pragma once

#include "engine/formats/format.h"
#include "engine/formats/rewriting/sequence.h"
#include "engine/formats/tables/strip.h"

#include <QHash>

// A game's own text comes in through three stages:
//
//     1. Its syntax is read into values that know their place: lines in plain/, literals/ for the
//     rest.
//     2. The levels among those are found, and put in a Table as rows of cells or lists of bricks.
//     3. Each symbol is given its role (roles.h), and the Table becomes a Pack (table_pack.h).
//
// The way back (back/) needs only the Table, so a new form that fills one gets all the rest.

namespace ringbrick::tables {

constexpr Vec2 cellSize{50, 20};
constexpr std::size_t mostCells = 2'000'000;

/// One of the values that stand for bricks, with all that the file says of it.
struct Symbol {
    QString name;           ///< Empty for a blank.
    QString meaning;        ///< The value of a constant of that name.
    bool isLiteral = false; ///< It is a brick, however it is spelt.
    std::optional<Role> role;
    std::optional<Color> color;
    int hits = 1;
    std::optional<int> score;
};

/// How a row is parted into cells.
struct Cut {
    enum class Way { Letters, Words, Separated, Code };
    /// As in "3xR" or "R3".
    struct Runs {
        bool countsFirst = true;
        QString times;
        bool countsOne = true;

        bool operator==(const Runs&) const = default;
    };

    Way way = Way::Letters;
    int width = 1; ///< Letters in a cell.
    QChar separator;
    std::optional<Runs> runs;
    bool isOfBits = false; ///< A row is a binary number.

    bool operator==(const Cut&) const = default;
};

struct Cell {
    Span span;
    int symbol = 0;
};

struct Row {
    Span span; ///< Of its cells alone.
    std::vector<Cell> cells;
    /// Where the level has only the row's name: that name, and the whole of what it stands for.
    std::optional<std::pair<Span, Span>> reference;
};

/// What a value says of the brick that it belongs to.
enum class Field {
    X,
    Y,
    Up, ///< A y that grows upwards.
    Column,
    Row,
    Width,
    Height,
    Angle,
    Kind,
    Color,
    Hits,
    Score,
    Solid,
    Breakable,
    Present,
    Id,
    Other,
};

struct Entry {
    Field field = Field::Other;
    std::string key;
    std::string text;
    Span span; ///< A number's digits; otherwise with its quotes.
};

/// A brick of a list.
struct Record {
    std::vector<Entry> entries;
    int symbol = 0;

    /// Null when it has none.
    const Entry* find(Field field) const;
    std::optional<double> number(Field field) const;
};

struct BrickList {
    std::vector<Record> records;
    Sequence places; ///< One for each record.
};

/// Where a text may be written, and how.
struct TextPlace {
    Span span;
    Quoting quoting = Quoting::None;
};

/// A level as the file has it: rows, or lists.
struct Sheet {
    std::uint32_t offset = 0;
    std::string name;
    std::string author;

    Cut cut;
    std::vector<Row> rows;
    std::string rowGap; ///< From one row's cells to the next's. Empty if no row can be added.

    std::vector<BrickList> lists;

    // For the way back.
    int slot = 0; ///< In Table::levels.
    std::optional<TextPlace> namePlace;
    Span key;                   ///< By which the file's code knows it.
    std::vector<Span> ordinals; ///< Numbers that may count the levels.
    std::vector<Span> heights;  ///< Numbers that count its rows.
    std::vector<Span> totals;   ///< Numbers that may count its bricks.

    int columns() const;
};

class Table {
public:
    /// Throws FileError past a limit. The text must outlive it.
    explicit Table(std::string_view whole);

    std::string_view text;
    std::vector<Symbol> symbols;
    std::vector<Sheet> sheets;
    std::vector<LayerChoice> layers;
    Warnings assumptions;
    std::optional<Vec2> brickSize; ///< Where the file states one for all its lists.

    // For the way back.
    std::optional<Sequence> levels; ///< Nothing if none can be added or removed.
    std::optional<Sequence> index;  ///< A list of the sheets' keys, in their order.
    std::vector<Span> levelTotals;  ///< Numbers that count the sheets.
    std::string parallelList;       ///< The name of another list that has an entry for each sheet.
    std::set<std::string> declaredNames; ///< Its constants and enumerators.
    bool isJson = false;                 ///< So no string is more than text.
    bool isPlain = false;                ///< It has lines, and no code.

    int symbolFor(Symbol symbol);
    /// For a cell's text. In a CSV an apostrophe makes the rest literal.
    int symbolSpelt(const QString& spelling, bool isCsv = false);
    /// Call it before memory is spent on them.
    void countCells(std::size_t count, std::size_t offset);

    std::string placeOf(std::size_t offset) const;
    [[noreturn]] void fail(std::size_t offset, const std::string& cause) const;

private:
    std::vector<std::uint32_t> m_lineEnds;
    QHash<QString, int> m_byDescription;
    std::array<QHash<QString, int>, 2> m_bySpelling;
    std::size_t m_cells = 0;
};

/// A number in its shortest spelling, and any other text trimmed.
QString plainSymbol(const QString& spelling);

/// The shortest of the texts between its rows.
std::string gapBetweenRows(const Sheet& sheet, std::string_view text);

/// Lays all its cells out again in rows of that length. Throws FileError if they do not fill them.
void reshape(Sheet& sheet, int columns, const Table& table);

} // namespace ringbrick::tables
