#pragma once

#include "engine/geometry/angle.h"
#include "engine/geometry/shapes.h"
#include "engine/level/kind.h"

namespace ringbrick {

/// A rectangular brick.
struct Block {
    double x = 0; ///< The top-left corner before rotation, and before any motion.
    double y = 0;
    double w = 0;
    double h = 0;
    std::string kind;
    double angle = 0; ///< Degrees about its centre.
    std::string drop;
    Properties properties;
    std::string group; ///< Empty for none.
    /// Places that stay empty before it in its group, as a gap in a wave. With −1 it shares the
    /// last.
    int skip = 0;

    Vec2 center() const { return {x + w / 2, y + h / 2}; }
    Box box() const
    {
        return {center(), {w / 2, h / 2}, angle == 0 ? Vec2{1, 0} : direction(angle)};
    }

    bool operator==(const Block&) const = default;
};

} // namespace ringbrick
