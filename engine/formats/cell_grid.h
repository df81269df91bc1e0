#pragma once

#include "engine/formats/conversion.h"
#include "engine/level/level.h"

namespace ringbrick {

/// A level's blocks as rows of equal cells, for the formats that have nothing else.
struct CellGrid {
    int columns = 0;
    int rows = 0;
    std::vector<const Block*> cells; ///< Row by row; null where empty.

    const Block* at(int column, int row) const
    {
        return cells[static_cast<std::size_t>(row) * columns + column];
    }
};

/// Finds the grid that the blocks stand on, and centres it on one of `columns` and `rows`; with 0,
/// on one as large as it takes. What does not fit is reported as lost.
CellGrid cellGridOf(const Level& level, int columns, int rows, Conversion& conversion);

} // namespace ringbrick
