#pragma once

#include "engine/level/items.h"

#include <QImage>

namespace ringbrick {

/// The item's round token, `size` pixels across with a clear margin.
QImage itemIcon(Item item, int size);

/// How tokens lie on a square sheet, row by row.
struct IconGrid {
    int across = 1;
    int pixels = 1; ///< Of a token's side.
};

/// However many tokens there are, the sheet is within the size that all of OpenGL and WebGL take.
IconGrid iconGridFor(std::size_t icons);

/// All tokens, in the order of `itemTable`.
QImage itemIconSheet();

} // namespace ringbrick
