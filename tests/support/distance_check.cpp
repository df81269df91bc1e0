#include "tests/support/distance_check.h"

namespace ringbrick::test {

double distanceToBlock(const Block& block, Vec2 point)
{
    const double turn = block.angle * std::numbers::pi / 180;
    const double x = point.x - block.x - block.w / 2;
    const double y = point.y - block.y - block.h / 2;
    const double along = std::abs(x * std::cos(turn) + y * std::sin(turn)) - block.w / 2;
    const double across = std::abs(y * std::cos(turn) - x * std::sin(turn)) - block.h / 2;
    return std::hypot(std::max(along, 0.0), std::max(across, 0.0));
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
