#pragma once

#include "engine/level/own_items.h"

namespace ringbrick {

// Items' round tokens as SVG, which Qt and browsers can both draw.

/// With a clear margin.
std::string tokenSvg(const ItemSort& item);

/// How tokens lie on a square sheet, row by row.
struct IconGrid {
    int across = 1;
    int pixels = 1; ///< Of a token's side.
};

/// However many tokens there are, the sheet is within the size that all of OpenGL and WebGL take.
IconGrid iconGridFor(std::size_t icons);
/// The items' tokens at their numbers, and then the figures of scores. Its own size is the one to
/// draw it at.
std::string tokenSheetSvg(const ItemSet& items);
IconGrid tokenGridOf(const ItemSet& items);
/// Of a digit or '+' on that sheet.
int placeOfFigure(const ItemSet& items, char figure);

} // namespace ringbrick
