#pragma once

#include "engine/level/pack.h"

#include <QIcon>

namespace ringbrick {

/// One of resources/icons, drawn in the palette's text colour so that it reads on light and dark.
QIcon themedIcon(const QString& name);

/// A small brick of that kind, with the pack's theme and its picture there.
QIcon kindIcon(const Kind& kind, const PackInfo& pack = {});
constexpr QSize kindIconSize(40, 18);

QIcon tokenIcon(const ItemSort& item);

/// A picture that keeps its colours in a selected or disabled row.
QIcon untintedIcon(const QPixmap& picture);

} // namespace ringbrick
