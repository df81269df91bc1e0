#pragma once

#include "engine/level/kind.h"

#include <QRgb>

#include <vector>

namespace ringbrick {

using ColorCounts = std::map<QRgb, int>;

/// At most `size` colours that stand for them all. One that prevails among its like stays exact.
std::vector<Color> paletteFor(const ColorCounts& counts, int size);

std::size_t nearestIn(const std::vector<Color>& palette, Color color);

/// There must be one.
QRgb commonestOf(const ColorCounts& counts);

inline Color colorOfPixel(QRgb pixel)
{
    return {static_cast<std::uint8_t>(qRed(pixel)), static_cast<std::uint8_t>(qGreen(pixel)),
            static_cast<std::uint8_t>(qBlue(pixel))};
}

} // namespace ringbrick
