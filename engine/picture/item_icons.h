#pragma once

#include "engine/level/own_items.h"

#include <QImage>

namespace ringbrick {

/// The item's round token, `size` pixels across with a clear margin.
QImage itemIcon(const ItemSort& item, int size);

/// Of tokenSheetSvg().
QImage itemIconSheet(const ItemSet& items);

} // namespace ringbrick
