#pragma once

#include "engine/formats/tables/table.h"

namespace ringbrick::tables {

/// What a symbol is taken for.
struct Use {
    int count = 0;
    std::uint32_t firstOffset = 0;
    Role role = Role::Brick;
    bool isEmptyByChoice = false; ///< It may still mean something to the game.
    Kind kind;
};

/// One for each of the table's symbols. The user's choices come first, then what the file says, in
/// its values or its comments, and then what is usual. It warns where that is doubtful.
std::vector<Use> usesOf(const Table& table, const SymbolChoices& choices, Conversion& conversion);

/// Calls `visit(symbol, offset)` for each cell and each listed brick.
template <class Visit>
void forEachValue(const Sheet& sheet, const Visit& visit)
{
    for (const Row& row : sheet.rows) {
        for (const Cell& cell : row.cells)
            visit(cell.symbol, cell.span.from);
    }
    for (const BrickList& list : sheet.lists) {
        for (const Record& record : list.records)
            visit(record.symbol, record.entries.front().span.from);
    }
}

} // namespace ringbrick::tables
