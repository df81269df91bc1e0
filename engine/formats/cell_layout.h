#pragma once

#include "engine/level/level.h"

#include <span>

namespace ringbrick {

/// Where cells fall along one direction.
struct CellLine {
    double brickSize = 0;
    double pitch = 0;
    double firstCenter = 0; ///< Of the first cell within the arena.

    int cellOf(double coordinate) const;
    bool isCenter(double coordinate) const;
    bool holds(double center, double size) const;
};

/// The cells that most of a level's blocks stand in, with or without gaps between them.
struct CellLayout {
    /// `boxes` are those of the level's blocks. Its own grid counts only as far as they keep to it.
    CellLayout(const Level& level, std::span<const Bounds> boxes);

    /// Along the row at that height.
    const CellLine& across(double y) const { return rows[down.cellOf(y) % 2 == 0 ? 0 : 1]; }
    bool isStaggered() const { return rows[0].firstCenter != rows[1].firstCenter; }

    CellLine down;
    std::array<CellLine, 2>
        rows; ///< Even and odd. Their cells of one number are at most half a cell apart.
};

} // namespace ringbrick
