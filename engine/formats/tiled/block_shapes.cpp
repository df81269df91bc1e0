#include "engine/formats/tiled/block_shapes.h"

#include "engine/formats/tiled/levels.h"
#include "engine/geometry/polygon.h"
#include "engine/geometry/tidy.h"
#include "engine/level/limits.h"

namespace ringbrick::tiled {
namespace {

/// Of a size or an area. A smaller difference comes from rounded numbers.
constexpr double roundingShare = 1e-3;

bool takePolygon(Block& block, std::vector<Vec2> points, Conversion& conversion)
{
    for (Vec2& point : points) {
        if (!std::isfinite(point.x + point.y))
            return false;
        point = tidied({std::clamp(point.x, 0.0, 1.0), std::clamp(point.y, 0.0, 1.0)});
    }
    constexpr std::size_t most = limits::pointsInPolygon;
    if (points.size() > most || polygonFault(points)) {
        const double area = std::abs(areaOf(points));
        points = hullOf(std::move(points));
        const bool isConcave = std::abs(areaOf(points) - area) > roundingShare * area;
        const bool hasTooMany = points.size() > most;
        points = simplified(std::move(points), most);
        if (polygonFault(points))
            return false;
        conversion.note(Message::tr("a concave polygon becomes the convex one around it"),
                        isConcave ? 1 : 0);
        conversion.note(
            Message::tr("a polygon keeps only %1 of its corners").arg(limits::pointsInPolygon),
            hasTooMany ? 1 : 0);
    }
    block.shape = BlockShape::Polygon;
    block.points = std::move(points);
    return true;
}

} // namespace

bool takeShape(Block& block, const Thing& thing, Conversion& conversion)
{
    if (thing.shape == Thing::Shape::Polygon) {
        const bool hasArea = takePolygon(block, thing.points, conversion);
        conversion.note(Message::tr("a polygon is left out, as it has no area"), hasArea ? 0 : 1);
        return hasArea;
    }
    if (thing.shape != Thing::Shape::Ellipse && thing.shape != Thing::Shape::Capsule)
        return true;
    block.shape = BlockShape::Round;
    const bool isCapsule =
        block.properties.erase(capsuleKey) > 0 || thing.shape == Thing::Shape::Capsule;
    if (!isCapsule && std::abs(block.w - block.h) > roundingShare * block.w)
        conversion.note(Message::tr("an ellipse becomes a capsule of the same width and height"));
    return true;
}

} // namespace ringbrick::tiled
