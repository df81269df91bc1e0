#include "tests/support/distance_check.h"

#include <algorithm>

namespace ringbrick::test {

namespace {

/// From a point that is given from the middle of the block's box, along the box's sides.
double distanceToPolygon(const Block& block, double x, double y)
{
    double nearest = infinity;
    bool isInside = false; // By the sides that a ray to the right crosses.
    for (std::size_t index = 0; index < block.points.size(); ++index) {
        const Vec2 from = block.points[index];
        const Vec2 to = block.points[(index + 1) % block.points.size()];
        const double startX = (from.x - 0.5) * block.w - x;
        const double startY = (from.y - 0.5) * block.h - y;
        const double endY = (to.y - 0.5) * block.h - y;
        const double wayX = (to.x - from.x) * block.w;
        const double wayY = endY - startY;
        const double squared = wayX * wayX + wayY * wayY;
        const double share =
            squared > 0 ? std::clamp(-(startX * wayX + startY * wayY) / squared, 0.0, 1.0) : 0;
        nearest = std::min(nearest, std::hypot(startX + share * wayX, startY + share * wayY));
        if ((startY > 0) != (endY > 0) && startX - wayX * startY / wayY > 0)
            isInside = !isInside;
    }
    return isInside ? 0 : nearest;
}

} // namespace

double distanceToBlock(const Block& block, Vec2 point)
{
    const double turn = block.angle * std::numbers::pi / 180;
    const double x = point.x - block.x - block.w / 2;
    const double y = point.y - block.y - block.h / 2;
    const double along = x * std::cos(turn) + y * std::sin(turn);
    const double across = y * std::cos(turn) - x * std::sin(turn);
    if (block.shape == BlockShape::Polygon)
        return distanceToPolygon(block, along, across);
    const double radius = block.shape == BlockShape::Round ? std::min(block.w, block.h) / 2 : 0;
    return std::max(std::hypot(std::max(std::abs(along) - block.w / 2 + radius, 0.0),
                               std::max(std::abs(across) - block.h / 2 + radius, 0.0)) -
                        radius,
                    0.0);
}

double distanceToRing(const Ring& ring, Vec2 center, const std::vector<bool>& counts, Vec2 point,
                      double time)
{
    const double bearing =
        std::atan2(point.y - center.y, point.x - center.x) * 180 / std::numbers::pi;
    const double inRing = std::remainder(bearing - ring.phase - ring.spin * time - 180, 360) + 180;
    const double pitch = 360.0 / ring.count;
    double nearest = infinity; // Degrees to a brick's middle.
    for (int slot = 0; slot < ring.count; ++slot) {
        const double apart = std::abs(inRing - (slot + 0.5) * pitch);
        if (counts[slot])
            nearest = std::min({nearest, apart, 360 - apart});
    }
    if (nearest == infinity)
        return infinity;
    const double aside = std::max(nearest - (pitch - ring.gap) / 2, 0.0) * std::numbers::pi / 180;
    const double radius = std::hypot(point.x - center.x, point.y - center.y);
    const double along = radius * std::cos(aside);
    return std::hypot(along - std::clamp(along, ring.inner, ring.outer), radius * std::sin(aside));
}

double distanceToEdge(const Arena& arena, Vec2 point)
{
    if (arena.shape == ArenaShape::Circle)
        return arena.radius - std::hypot(point.x, point.y);
    return std::min({point.x, point.y, arena.width - point.x, arena.height - point.y});
}

} // namespace ringbrick::test
