#include "engine/formats/cell_grid.h"
#include "engine/formats/tables/back/spelling.h"
#include "engine/text/text.h"

#include <algorithm>
#include <cmath>
#include <list>

namespace ringbrick::tables {
namespace {

constexpr int mostRowsWritten = 1'000;

/// The kinds of a row's bricks, by their columns.
using WantedRow = std::map<int, const std::string*>;
using WantedRows = std::map<int, WantedRow>;

bool isOnCell(const Block& block)
{
    const auto isWhole = [](double value) { return std::abs(value - std::round(value)) < 1e-6; };
    return std::abs(block.w - cellSize.x) < 1e-6 && std::abs(block.h - cellSize.y) < 1e-6 &&
           std::fmod(block.angle, 180) == 0 && isWhole(block.x / cellSize.x) &&
           isWhole(block.y / cellSize.y);
}

/// A level that was drawn on another grid, or in a wider arena, is fitted and centred.
WantedRows fittedRows(const Level& level, int columns, int rows, Conversion& conversion)
{
    const CellGrid grid = cellGridOf(level, columns, rows, conversion);
    WantedRows wanted;
    for (int index = 0; const Block* block : grid.cells) {
        if (block)
            wanted[index / columns][index % columns] = &block->kind;
        ++index;
    }
    return wanted;
}

WantedRows wantedRows(const Level& level, int columns, int rows, bool isCopy,
                      Conversion& conversion)
{
    const auto isBeyond = [&](const Block& block) {
        return block.center().x > columns * cellSize.x;
    };
    if (2 * std::ranges::count_if(level.blocks, isOnCell) < std::ssize(level.blocks) ||
        (isCopy && std::ranges::any_of(level.blocks, isBeyond))) {
        conversion.lose(
            Message::tr("a level that does not keep to the file's %1 columns is fitted to them")
                .arg(columns));
        return fittedRows(level, columns, rows, conversion);
    }
    for (const Ring& ring : level.rings)
        conversion.lose(Message::tr("a brick of a ring is left out, as a grid has no rings"),
                        ring.brickCount());
    WantedRows wanted;
    for (const Block& block : level.blocks) {
        const double column = std::floor(block.center().x / cellSize.x);
        const double row = std::floor(block.center().y / cellSize.y);
        if (column < 0 || column >= columns || row < 0 || row >= rows) {
            conversion.lose(
                rows == mostRowsWritten
                    ? Message::tr("a block beyond the %1 columns is left out").arg(columns)
                    : Message::tr("a block beyond the %1 × %2 cells is left out")
                          .arg(columns, rows));
        } else if (!wanted[static_cast<int>(row)]
                        .emplace(static_cast<int>(column), &block.kind)
                        .second) {
            conversion.lose(Message::tr("a block is left out, as another has its cell"));
        } else {
            conversion.lose(Message::tr("a round or polygon block becomes a box"),
                            block.shape == BlockShape::Box ? 0 : 1);
            conversion.lose(
                Message::tr(
                    "a block that is off the grid, turned or of another size becomes one cell"),
                isOnCell(block) ? 0 : 1);
        }
    }
    return wanted;
}

class GridEditor : public SheetEditor {
public:
    explicit GridEditor(const Rewrite& rewrite) : m_rewrite(rewrite), m_text(rewrite.table.text)
    {
        for (const Sheet& sheet : rewrite.table.sheets) {
            m_columns = std::max(m_columns, sheet.columns());
            m_heights.insert(sheet.rows.size());
        }
    }

    Splices edits(const Sheet& sheet, const Level& level, bool isCopy) override
    {
        const int height = static_cast<int>(sheet.rows.size());
        m_isRagged = std::ranges::any_of(sheet.rows, [length = sheet.columns()](const Row& row) {
            return !row.cells.empty() && std::ssize(row.cells) != length;
        });
        // Where all of a level's rows are of one length, its game may count on that.
        const int columns = m_isRagged ? m_columns : sheet.columns();
        m_wanted = wantedRows(level, std::max(columns, 1),
                              sheet.rowGap.empty() ? height : std::max(height, mostRowsWritten),
                              isCopy, m_rewrite.conversion);
        m_spelling = &spellingFor(sheet.cut);
        m_bricks = 0;
        for (const auto& [row, cells] : m_wanted)
            m_bricks += static_cast<int>(cells.size());
        const int used = m_wanted.empty() ? 1 : m_wanted.rbegin()->first + 1;
        const bool mayShrink = isCopy && m_heights.size() > 1 && !sheet.rowGap.empty();
        const int newHeight =
            mayShrink ? std::max(used, std::min(height, 2)) : std::max(used, height);
        Splices splices;
        for (int row = 0; row < std::min(height, newHeight); ++row)
            std::ranges::move(rowEdits(sheet, sheet.rows[row], row, false),
                              std::back_inserter(splices));
        const std::size_t end = sheet.rows.back().span.to;
        if (newHeight < height)
            splices.push_back({{sheet.rows[newHeight - 1].span.to, end}, {}});
        const Row& model = *std::ranges::max_element(
            sheet.rows, {}, [](const Row& row) { return row.cells.size(); });
        for (int row = height; row < newHeight; ++row)
            splices.push_back(
                {{end, end},
                 sheet.rowGap + spliced(m_text, model.span, rowEdits(sheet, model, row, true))});
        for (const Span span : newHeight == height ? std::span<const Span>() : sheet.heights)
            splices.push_back(numberAt(span, newHeight, m_text));
        if (std::cmp_greater(newHeight, *m_heights.rbegin()))
            m_rewrite.conversion.note(Message::tr(
                "a level has more rows than any had before; see that the game allows for them"));
        return splices;
    }

private:
    Spelling& spellingFor(const Cut& cut)
    {
        const auto known = std::ranges::find(m_spellings, cut, &std::pair<Cut, Spelling>::first);
        return known != m_spellings.end()
                   ? known->second
                   : m_spellings.emplace_back(cut, Spelling(cut, m_rewrite)).second;
    }

    /// Nothing where the cell is right as it is. A marker stays, but not in a row that is added.
    std::optional<std::string> changeOf(const Cell& cell, const std::string* kind, bool isAdded)
    {
        const Use& use = m_rewrite.reading.uses[cell.symbol];
        if (!kind)
            return use.role == Role::Empty && !isAdded ? std::nullopt
                                                       : std::optional(m_spelling->ofEmpty());
        const std::string* known = m_rewrite.knownKind(*kind);
        return use.role != Role::Empty && known && *known == use.kind.name
                   ? std::nullopt
                   : std::optional(m_spelling->of(*kind));
    }

    Splices rowEdits(const Sheet& sheet, const Row& row, int index, bool isAdded)
    {
        const WantedRow wanted = m_wanted.contains(index) ? m_wanted.at(index) : WantedRow();
        const int known = static_cast<int>(row.cells.size());
        int length = std::max(known, wanted.empty() ? 0 : wanted.rbegin()->first + 1);
        length = length > known && !m_isRagged ? sheet.columns() : length;
        Splices splices;
        std::vector<std::string> cells;
        for (int column = 0; column < length; ++column) {
            const std::string* kind = wanted.contains(column) ? wanted.at(column) : nullptr;
            if (column >= known) {
                cells.push_back(kind ? m_spelling->of(*kind) : m_spelling->ofEmpty());
                splices.push_back({{row.span.to, row.span.to},
                                   (column > 0 ? m_spelling->betweenCells() : "") + cells.back()});
            } else if (const std::optional<std::string> change =
                           changeOf(row.cells[column], kind, isAdded)) {
                cells.push_back(*change);
                splices.push_back({row.cells[column].span, *change});
            } else if (sheet.cut.runs) {
                cells.push_back(m_spelling->ofSymbol(row.cells[column].symbol));
            }
        }
        if (!splices.empty() && sheet.cut.runs)
            splices = {{row.span, m_spelling->runsOf(cells)}};
        // Other levels may share the row that is named, so this one gets its own.
        if (splices.empty() || !row.reference)
            return splices;
        const auto [name, literal] = *row.reference;
        if (std::string_view("[\"'").find(m_text[literal.from]) != std::string_view::npos)
            return {{name, spliced(m_text, literal, splices)}};
        m_rewrite.conversion.lose(
            Message::tr("the row %1 stays as it is, since it stands in the level by its name")
                .arg(inQuotes(name.in(m_text))));
        return {};
    }

    const Rewrite& m_rewrite;
    std::string_view m_text;
    int m_columns = 0;

    std::set<std::size_t> m_heights;
    std::list<std::pair<Cut, Spelling>> m_spellings;
    // Of the present sheet.
    bool m_isRagged = false;
    Spelling* m_spelling = nullptr;
    WantedRows m_wanted;
};

} // namespace

std::unique_ptr<SheetEditor> gridEditor(const Rewrite& rewrite)
{
    return std::make_unique<GridEditor>(rewrite);
}

} // namespace ringbrick::tables
