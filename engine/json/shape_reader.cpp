#include "engine/json/shape_reader.h"

#include "engine/level/limits.h"

namespace ringbrick {

void readShape(JsonValue shape, ObjectReader& object, Block& block)
{
    block.shape = readKeyword(shape, blockShapes());
    if (block.shape != BlockShape::Polygon)
        return;
    const JsonValue points = readArray(object.require("points"), limits::pointsInPolygon,
                                       Message::tr("%1 points are more than the limit of %2"));
    for (const JsonValue point : points) {
        block.points.push_back(readPoint(point));
        if (!Bounds{{0, 0}, {1, 1}}.contains(block.points.back()))
            point.fail(Message::tr("a polygon's points are fractions of its box, from 0 to 1"));
    }
    const std::optional<PolygonFault> fault = polygonFault(block.points);
    if (fault == PolygonFault::TooFewPoints)
        points.fail(Message::tr("a polygon needs at least 3 points"));
    if (fault == PolygonFault::Flat)
        points.fail(Message::tr("the polygon is flat: its points lie on one line"));
    if (fault)
        points.fail(Message::tr("the polygon is concave, or crosses itself; it must be convex"));
}

} // namespace ringbrick
