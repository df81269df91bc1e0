#pragma once

#include "engine/level/items.h"

#include <QImage>

namespace ringbrick {

/// The item's round token, `size` pixels across with a clear margin.
QImage itemIcon(Item item, int size);

/// All tokens side by side, in the order of `itemTable`.
QImage itemIconStrip(int size);

} // namespace ringbrick
