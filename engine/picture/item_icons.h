#pragma once

#include "engine/level/own_items.h"
#include "engine/render/art.h"

#include <QImage>

namespace ringbrick {

/// The item's round token, `size` pixels across with a clear margin.
QImage itemIcon(const ItemSort& item, int size);

/// Draws tokens and pictures for the renderer of the current context.
ArtSource artSourceFor(const Gl& calls);

} // namespace ringbrick
