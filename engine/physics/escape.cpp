#include "engine/physics/escape.h"

#include "engine/physics/brick_shape.h"

namespace ringbrick {

namespace {

// In radii.
constexpr double slideStep = 1.0 / 8;
constexpr int mostSlideSteps = 128;
/// As from a corner that it has just cleared.
constexpr double wantedRoom = 0.42;
/// It does for a wedge that opens too slowly.
constexpr double leastRoom = 0.05;
constexpr double allowedDepth = touchDepth / 100;
constexpr int pushesInStep = 6;

/// What is about a ball at one instant.
class Surroundings {
public:
    Surroundings(const World& world, int body, Vec2 center, double time)
        : m_world(world), m_radius(world.ballRadius())
    {
        const double reach = (2 * slideStep * mostSlideSteps + 2) * m_radius;
        std::vector<int> bricks;
        searchBricks(world, center, reach, time, [&](int brick) { bricks.push_back(brick); });
        std::ranges::sort(bricks);
        bricks.erase(std::ranges::unique(bricks).begin(), bricks.end());
        for (const int brick : bricks) {
            if (world.isSolid(brick))
                m_bricks.push_back({BrickShape(world, brick, time), world.bodyOf(brick) == body});
        }
    }

    /// A free place close to `point`, if a few pushes find one.
    std::optional<Vec2> freeNear(Vec2 point) const
    {
        for (int push = 0; push < pushesInStep; ++push) {
            const Vec2 before = point;
            for (const auto& [shape, pinches] : m_bricks) {
                const Vec2 away =
                    isNear(shape, point) ? point - shape.nearestPoint(point) : Vec2{m_radius, 0};
                point = point + normalized(away) * std::max(m_radius - length(away), 0.0);
            }
            const Vec2 offBricks = point;
            point = m_world.keptInField(point);
            if (length(offBricks - before) + length(point - offBricks) <= allowedDepth * m_radius)
                return point;
        }
        return std::nullopt;
    }

    /// In radii, to the body that pinches; any more than 1 counts as that.
    double roomAt(Vec2 point) const
    {
        double room = 1;
        for (const auto& [shape, pinches] : m_bricks) {
            if (pinches && isNear(shape, point))
                room = std::min(room, shape.signedDistance(point) / m_radius - 1);
        }
        return room;
    }

private:
    struct Brick {
        BrickShape shape;
        bool pinches = false;
    };

    bool isNear(const BrickShape& shape, Vec2 point) const
    {
        const Vec2 apart = point - shape.center();
        return dot(apart, apart) < square(shape.reach() + 2 * m_radius);
    }

    const World& m_world;
    double m_radius;
    std::vector<Brick> m_bricks;
};

} // namespace

std::optional<Escape> escapeFrom(const World& world, int body, Escape start, double time)
{
    const Surroundings around(world, body, start.position, time);
    const double step = slideStep * world.ballRadius();
    Escape ball = start;
    for (int steps = 0; steps < mostSlideSteps && around.roomAt(ball.position) < wantedRoom;
         ++steps) {
        const std::optional<Vec2> next = around.freeNear(ball.position + ball.heading * step);
        const Vec2 moved = next.value_or(ball.position) - ball.position;
        if (dot(moved, ball.heading) < step / 4 || length(moved) > 2 * step)
            break;
        ball = {*next, normalized(moved)};
    }
    return around.roomAt(ball.position) >= leastRoom ? std::optional(ball) : std::nullopt;
}

} // namespace ringbrick
