#pragma once

#include "engine/formats/peers/set_builder.h"

// Our levels in another game's codes.

namespace ringbrick {

struct CellCode {
    char brick = 0; ///< 0 for an empty cell.
    std::string item;

    bool operator==(const CellCode&) const = default;
};

/// Only of the cells that hold something.
using LevelCodes = std::map<GameCell, CellCode>;

CellCode codeAt(const LevelCodes& codes, GameCell cell);
/// The bricks of a row, as wide as the game's field.
std::string brickRow(const LevelCodes& codes, int row, const CodeBook& book);

/// Fits a level to the game's cells, and notes what that loses.
LevelCodes fittedCodes(const Pack& pack, const Level& level, const CodeBook& book,
                       Conversion& conversion);

/// A level that is to be written into a game's own file.
struct LevelEdit {
    const Level& level;
    std::optional<int> origin; ///< The level of that file which it has grown from.
    // Both are empty where the level is its origin, untouched.
    LevelCodes before;
    LevelCodes after;

    /// In the order of rows.
    std::set<GameCell> changedCells() const;
};

/// Calls `write` for each level of `pack`, and notes all that the game's codes do not hold.
void forEachEdit(const Pack& pack, const Pack& original, const Format& format,
                 Conversion& conversion, const std::function<void(const LevelEdit&)>& write);

} // namespace ringbrick
