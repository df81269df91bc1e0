#pragma once

#include "engine/level/level.h"

namespace ringbrick {

/// The rows and cells of a level's grid. They go on past the arena, so columns and rows are whole
/// numbers that may not fit an int. Odd rows are the staggered ones.
struct Lattice {
    explicit Lattice(const LevelSettings& level);

    Vec2 cell;
    Vec2 origin; ///< The top left of cell (0,0).
    double gap;  ///< It always leaves something of a cell.
    double stagger;

    double rowAt(double y) const { return std::floor((y - origin.y) / cell.y); }
    /// Where the row's cell 0 starts.
    double startOf(double row) const
    {
        return origin.x + (std::fmod(row, 2) == 0 ? 0 : stagger * cell.x);
    }
    /// The column and the row.
    Vec2 indexOf(Vec2 point) const;
    Bounds cellAt(double column, double row) const;
    /// The cell less the gap, without a kind.
    Block blockAt(double column, double row) const;
};

/// An upright box without a kind, that leaves half of `gap` free on each side of `cell`.
Block blockIn(const Bounds& cell, double gap);

} // namespace ringbrick
