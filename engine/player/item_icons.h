#pragma once

#include "engine/level/own_items.h"

#include <QImage>

namespace ringbrick {

/// The item's round token, `size` pixels across with a clear margin.
QImage itemIcon(const ItemSort& item, int size);

/// All tokens, in the order of `itemTable`.
QImage itemIconSheet();

} // namespace ringbrick
