#pragma once

#include "engine/geometry/angle.h"
#include "engine/geometry/convex_shape.h"
#include "engine/geometry/shapes.h"
#include "engine/level/kind.h"

#include <optional>
#include <span>
#include <vector>

namespace ringbrick {

/// What fills a block's box.
enum class BlockShape {
    Box,
    Round,   ///< A capsule whose radius is half the shorter side; a disc in a square.
    Polygon, ///< Convex.
};

/// A brick that stands alone: a box, or a shape within one.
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
    BlockShape shape = BlockShape::Box;
    /// A polygon's corners, either way round, from (0,0) at its box's top left to (1,1). Empty for
    /// the other shapes.
    std::vector<Vec2> points;

    Vec2 center() const { return {x + w / 2, y + h / 2}; }
    Box box() const
    {
        return {center(), {w / 2, h / 2}, angle == 0 ? Vec2{1, 0} : direction(angle)};
    }
    /// What it fills when its box stands at `placed`.
    ConvexShape outlineIn(const Box& placed) const;
    ConvexShape outline() const { return outlineIn(box()); }

    bool operator==(const Block&) const = default;
};

enum class PolygonFault { TooFewPoints, NotFinite, Flat, Concave };

/// Why these cannot be a polygon's points. One that repeats the last, or lies on a side, is fine.
std::optional<PolygonFault> polygonFault(std::span<const Vec2> points);

/// Makes it the polygon with these corners, in the smallest box that has its present angle.
void fitPolygon(Block& block, std::span<const Vec2> corners);

} // namespace ringbrick
