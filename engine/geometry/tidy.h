#pragma once

#include "engine/geometry/vec2.h"

namespace ringbrick {

/// `value` without the noise of arithmetic, so that files say 0.3 and not 0.30000000000000004.
inline double tidied(double value)
{
    // Far finer than the smallest length, and exact up to the largest.
    constexpr double scale = 1e9;
    return std::round(value * scale) / scale + 0.0;
}

inline Vec2 tidied(Vec2 point)
{
    return {tidied(point.x), tidied(point.y)};
}

} // namespace ringbrick
