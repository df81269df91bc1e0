#pragma once

#include "engine/level/plot.h"

namespace ringbrick {

/// Whether the win waits for a brick, itself or through the groups that it opens.
inline bool isNeededToWin(const Plot& plot, int brick)
{
    return plot.goal() == Plot::wholeLevel ? plot.waitsFor(brick) : plot.isKey(brick);
}

} // namespace ringbrick
