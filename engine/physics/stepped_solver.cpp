#include "engine/physics/stepped_solver.h"

#include "engine/geometry/angle.h"
#include "engine/physics/bounce.h"

namespace ringbrick {
namespace {

constexpr double stepRadii = 0.8;
constexpr double stepRadiiWithRings = 0.6;
/// Bounds the work for a tiny, fast ball, whose steps then grow longer.
constexpr double shortestStepSeconds = 1e-6;
/// Past this, the shortest step grows with the crowding.
constexpr double usualCrowding = 20;

/// The way out of a shape that the ball has stepped into.
struct Overlap {
    Vec2 normal;
    double depth = 0;
    Surface surface = Surface::None;
    int brick = -1;
    int ring = -1;
};

std::optional<Overlap> blockOverlap(const World& world, Vec2 point, double time)
{
    const double radius = world.ballRadius();
    for (const int block : world.grid().blocksNear(point)) {
        if (!world.isSolid(block))
            continue;
        if (const CarriedBlock* carried = world.carried(block)) {
            const Placement placement = world.body(carried->body).placementAt(time);
            const Separation apart = carried->shape.separationOf(placement.asDrawn(point));
            if (apart.distance < radius)
                return Overlap{rotated(apart.normal, placement.axis), radius - apart.distance,
                               Surface::Block, block};
            continue;
        }
        const Box& box = world.blocks()[block];
        const Vec2 local = box.toLocal(point);
        const Vec2 beyond{std::abs(local.x) - box.half.x, std::abs(local.y) - box.half.y};
        if (square(std::max(beyond.x, 0.0)) + square(std::max(beyond.y, 0.0)) >= square(radius))
            continue;
        const Vec2 face = beyond.x > beyond.y ? Vec2{std::copysign(1.0, local.x), 0}
                                              : Vec2{0, std::copysign(1.0, local.y)};
        return Overlap{rotated(face, box.axis), radius - std::max(beyond.x, beyond.y),
                       Surface::Block, block};
    }
    return std::nullopt;
}

/// The solid slot nearest in angle whose brick, widened by `slack` degrees, covers `place`.
std::optional<int> coveringSlot(const RingShape& ring, std::span<const std::uint8_t> solid,
                                RingShape::Place place, double slack)
{
    const int nearerSide = place.offset < 0 ? -1 : 1;
    for (int tried = 0; tried < ring.count; ++tried) {
        const int away = (tried + 1) / 2 * (tried % 2 == 1 ? nearerSide : -nearerSide);
        if (std::abs(away * ring.pitch() - place.offset) > ring.halfWidth() + slack)
            break;
        const int slot = (place.slot + away + ring.count) % ring.count;
        if (solid[slot])
            return slot;
    }
    return std::nullopt;
}

std::optional<Overlap> ringOverlap(const World& world, Vec2 point, double time)
{
    const double radius = world.ballRadius();
    for (int index = 0; index < std::ssize(world.rings()); ++index) {
        const WorldRing& ring = world.rings()[index];
        const RingShape& shape = ring.shape;
        const double distance = length(point - shape.center);
        const double belowOuter = shape.outer + radius - distance;
        const double aboveInner = distance - (shape.inner - radius);
        if (belowOuter <= 0 || aboveInner <= 0)
            continue;
        const double slack = distance > 0 ? radius / distance / radiansPerDegree : 180;
        const auto slot =
            coveringSlot(shape, world.solidSlots(ring), shape.placeOf(point, time), slack);
        if (!slot)
            continue;
        const Vec2 outward = normalized(point - shape.center);
        const bool intoHole = aboveInner < belowOuter && shape.inner > radius;
        return Overlap{intoHole ? -outward : outward, intoHole ? aboveInner : belowOuter,
                       Surface::Ring, ring.firstBrick + *slot, index};
    }
    return std::nullopt;
}

/// Rings closer than the ball is wide would push it back and forth, so it leaves them all at once,
/// by the shorter way.
Overlap clearOfAllRings(const World& world, Vec2 point, double time, Overlap overlap)
{
    constexpr int mostRingsCrossed = 8;
    const double radius = world.ballRadius();
    const auto depthAlong = [&](Vec2 way) {
        double depth = 0;
        for (int crossed = 0; crossed < mostRingsCrossed; ++crossed) {
            const auto next =
                ringOverlap(world, point + way * (depth + touchDepth * radius * crossed), time);
            if (!next)
                return depth;
            const RingShape& ring = world.rings()[next->ring].shape;
            depth += dot(next->normal, way) > 0
                         ? next->depth + touchDepth * radius * crossed
                         : ring.outer - ring.inner + 2 * radius - next->depth;
        }
        return infinity;
    };
    if (!ringOverlap(world, point + overlap.normal * (overlap.depth + touchDepth * radius), time))
        return overlap;
    const double forwards = depthAlong(overlap.normal);
    const double backwards = depthAlong(-overlap.normal);
    if (std::min(forwards, backwards) < infinity) {
        overlap.depth = std::min(forwards, backwards);
        overlap.normal = backwards < forwards ? -overlap.normal : overlap.normal;
    }
    return overlap;
}

Vec2 keptInField(const World& world, Vec2 point)
{
    const Bounds& field = world.field();
    if (world.arena().isRound())
        return dot(point, point) > square(field.max.x) ? normalized(point) * field.max.x : point;
    return {std::clamp(point.x, field.min.x, field.max.x),
            std::clamp(point.y, field.min.y, field.max.y)};
}

/// The normal of a wall that the ball is at and heads into.
std::optional<Vec2> wallAhead(const World& world, Vec2 point, Vec2 velocity)
{
    const Bounds& field = world.field();
    if (world.arena().isRound()) {
        // Clamping to a circle is not exact, hence the tolerances.
        const bool atRim = dot(point, point) >= square(field.max.x) * (1 - 1e-12);
        if (atRim && dot(point, velocity) > slidingShare * field.max.x * length(velocity))
            return -normalized(point);
        return std::nullopt;
    }
    if (velocity.x != 0 && point.x == (velocity.x > 0 ? field.max.x : field.min.x))
        return Vec2{-std::copysign(1.0, velocity.x), 0};
    if (velocity.y != 0 && point.y == (velocity.y > 0 ? field.max.y : field.min.y))
        return Vec2{0, -std::copysign(1.0, velocity.y)};
    return std::nullopt;
}

std::optional<Contact> meetWall(const World& world, Ball& ball)
{
    const std::optional<Vec2> normal = wallAhead(world, ball.origin, ball.velocity);
    if (!normal)
        return std::nullopt;
    const bool open =
        world.boundary() == Boundary::Open && (world.arena().isRound() || normal->y < 0);
    if (!open)
        ball.velocity = bounced(ball.velocity, *normal, 0, ball.nominalSpeed);
    return Contact{ball.since, ball.origin, *normal, 0, open ? Surface::Exit : Surface::Wall};
}

std::optional<Contact> meetBrick(const World& world, Ball& ball)
{
    std::optional<Overlap> overlap = blockOverlap(world, ball.origin, ball.since);
    if (!overlap)
        overlap = ringOverlap(world, ball.origin, ball.since);
    if (!overlap)
        return std::nullopt;
    if (overlap->surface == Surface::Ring)
        overlap = clearOfAllRings(world, ball.origin, ball.since, *overlap);
    ball.origin = keptInField(world, ball.origin + overlap->normal * overlap->depth);
    if (dot(ball.velocity, overlap->normal) >= 0)
        return std::nullopt;
    ball.velocity = bounced(ball.velocity, overlap->normal, 0, ball.nominalSpeed);
    return Contact{ball.since,       ball.origin,    overlap->normal, 0,
                   overlap->surface, overlap->brick, overlap->ring};
}

} // namespace

std::optional<Contact> SteppedSolver::move(const World& world, Ball& ball, double until,
                                           std::vector<Vec2>* tested) const
{
    // A step that met a brick may have reached a wall too.
    if (const auto contact = meetWall(world, ball))
        return contact;
    const double start = ball.since;
    if (until <= start)
        return std::nullopt;

    const double stepLength =
        world.ballRadius() * (world.rings().empty() ? stepRadii : stepRadiiWithRings);
    const double longestStep =
        std::max(stepLength / length(ball.velocity),
                 shortestStepSeconds * std::max(world.crowding() / usualCrowding, 1.0));
    const auto steps = m_steps == Steps::OnePerMove
                           ? 1
                           : static_cast<std::int64_t>(std::ceil((until - start) / longestStep));
    const double stepSeconds = (until - start) / static_cast<double>(steps);
    for (std::int64_t step = 1; step <= steps; ++step) {
        ball.origin = keptInField(world, ball.origin + ball.velocity * stepSeconds);
        ball.since = step == steps ? until : start + stepSeconds * static_cast<double>(step);
        if (tested)
            tested->push_back(ball.origin);
        if (const auto contact = meetBrick(world, ball))
            return contact;
        if (const auto contact = meetWall(world, ball))
            return contact;
    }
    return std::nullopt;
}

} // namespace ringbrick
