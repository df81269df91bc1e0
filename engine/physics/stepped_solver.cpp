#include "engine/physics/stepped_solver.h"

#include "engine/geometry/angle.h"
#include "engine/physics/bounce.h"
#include "engine/physics/brick_shape.h"
#include "engine/physics/cargo.h"

namespace ringbrick {
namespace {

constexpr double stepRadii = 0.8;
constexpr double stepRadiiWithRings = 0.6;
/// Of the ball and the fastest brick together. A squeeze then shows before a wall can be passed.
constexpr double stepRadiiWithCargo = 0.4;
constexpr double squeezedShare = 0.75;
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

// What is `inline` here runs at every step, where a call would cost as much as the work.

inline std::optional<Overlap> boxOverlap(const Box& box, int block, Vec2 point, double radius)
{
    const Vec2 local = box.toLocal(point);
    const Vec2 beyond{std::abs(local.x) - box.half.x, std::abs(local.y) - box.half.y};
    if (square(std::max(beyond.x, 0.0)) + square(std::max(beyond.y, 0.0)) >= square(radius))
        return std::nullopt;
    const Vec2 face = beyond.x > beyond.y ? Vec2{std::copysign(1.0, local.x), 0}
                                          : Vec2{0, std::copysign(1.0, local.y)};
    return Overlap{rotated(face, box.axis), radius - std::max(beyond.x, beyond.y), Surface::Block,
                   block};
}

/// With the nearest block. A shape's corner pushes aslant, so at a seam the side must come first.
std::optional<Overlap> overlapAmongShapes(const World& world, Vec2 point, double radius)
{
    Separation nearest{radius};
    int found = -1;
    for (const int block : world.grid().blocksNear(point)) {
        if (!world.isSolid(block) || !boxOverlap(world.blocks()[block], block, point, radius))
            continue;
        if (const Separation apart = world.separationFrom(block, point);
            apart.distance < nearest.distance) {
            nearest = apart;
            found = block;
        }
    }
    if (found < 0)
        return std::nullopt;
    if (!world.outlineOf(found))
        return boxOverlap(world.blocks()[found], found, point, radius);
    return Overlap{nearest.normal, radius - nearest.distance, Surface::Block, found};
}

/// It takes each block for its box, so among shapes it only tells where to look closer.
std::optional<Overlap> blockOverlap(const World& world, Vec2 point, double radius)
{
    for (const int block : world.grid().blocksNear(point)) {
        if (!world.isSolid(block))
            continue;
        if (const auto overlap = boxOverlap(world.blocks()[block], block, point, radius))
            return overlap;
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

inline bool isInBand(const RingShape& ring, Vec2 point, double radius)
{
    const double distance = length(point - ring.center);
    return distance > ring.inner - radius && distance < ring.outer + radius;
}

/// `shape` is where the ring is at `time`.
std::optional<Overlap> bandOverlap(const World& world, int index, const RingShape& shape,
                                   Vec2 point, double radius, double time)
{
    if (!isInBand(shape, point, radius))
        return std::nullopt;
    const WorldRing& ring = world.rings()[index];
    const double distance = length(point - shape.center);
    const double belowOuter = shape.outer + radius - distance;
    const double aboveInner = distance - (shape.inner - radius);
    const double slack = distance > 0 ? radius / distance / radiansPerDegree : 180;
    const auto slot =
        coveringSlot(shape, world.solidSlots(ring), shape.placeOf(point, time), slack);
    if (!slot)
        return std::nullopt;
    const Vec2 outward = normalized(point - shape.center);
    const bool intoHole = aboveInner < belowOuter && shape.inner > radius;
    return Overlap{intoHole ? -outward : outward, intoHole ? aboveInner : belowOuter, Surface::Ring,
                   ring.firstBrick + *slot, index};
}

/// With a ring that stays in place.
std::optional<Overlap> ringOverlap(const World& world, Vec2 point, double radius, double time)
{
    for (int index = 0; index < std::ssize(world.rings()); ++index) {
        const RingShape& ring = world.rings()[index].shape;
        if (!isInBand(ring, point, radius) || world.isRingCarried(index))
            continue;
        if (const auto overlap = bandOverlap(world, index, ring, point, radius, time))
            return overlap;
    }
    return std::nullopt;
}

/// With the brick of the cargo that is nearest to the ball's centre.
std::optional<Overlap> cargoOverlap(const World& world, Vec2 point, double radius, double time)
{
    std::pair<double, int> nearest{radius, -1};
    world.searchCargo(point, radius, time, [&](int brick) {
        if (world.isSolid(brick))
            nearest =
                std::min(nearest, {BrickShape(world, brick, time).signedDistance(point), brick});
    });
    const int brick = nearest.second;
    if (brick < 0)
        return std::nullopt;
    if (const int ring = world.ringOf(brick); ring >= 0)
        return bandOverlap(world, ring, world.ringAt(ring, time), point, radius, time);
    if (!world.outlineOf(brick))
        return boxOverlap(world.blockAt(brick, time), brick, point, radius);
    const Placement placement = world.body(world.bodyOf(brick)).placementAt(time);
    const Separation apart = world.separationFrom(brick, placement.asDrawn(point));
    return Overlap{rotated(apart.normal, placement.axis), radius - apart.distance, Surface::Block,
                   brick};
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
            const auto next = ringOverlap(
                world, point + way * (depth + touchDepth * radius * crossed), radius, time);
            if (!next)
                return depth;
            const RingShape& ring = world.rings()[next->ring].shape;
            depth += dot(next->normal, way) > 0
                         ? next->depth + touchDepth * radius * crossed
                         : ring.outer - ring.inner + 2 * radius - next->depth;
        }
        return infinity;
    };
    if (!ringOverlap(world, point + overlap.normal * (overlap.depth + touchDepth * radius), radius,
                     time))
        return overlap;
    const double forwards = depthAlong(overlap.normal);
    const double backwards = depthAlong(-overlap.normal);
    if (std::min(forwards, backwards) < infinity) {
        overlap.depth = std::min(forwards, backwards);
        overlap.normal = backwards < forwards ? -overlap.normal : overlap.normal;
    }
    return overlap;
}

/// The normal of a wall that the ball is at and heads into.
inline std::optional<Vec2> wallAhead(const World& world, Vec2 point, Vec2 velocity)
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

Contact meetWall(const World& world, Ball& ball, Vec2 normal)
{
    const bool open =
        world.boundary() == Boundary::Open && (world.arena().isRound() || normal.y < 0);
    if (!open)
        ball.velocity = bounced(ball.velocity, normal, 0, ball.nominalSpeed);
    return Contact{ball.since, ball.origin, normal, 0, open ? Surface::Exit : Surface::Wall};
}

/// Whether even a smaller ball finds no room there, as it is pushed from one thing to another.
bool isSqueezed(const World& world, Vec2 point, double time)
{
    constexpr int pushes = 4;
    const double radius = squeezedShare * world.ballRadius();
    for (int push = 0; push < pushes; ++push) {
        std::optional<Overlap> overlap = world.hasOutlines()
                                             ? overlapAmongShapes(world, point, radius)
                                             : blockOverlap(world, point, radius);
        overlap = overlap ? overlap : ringOverlap(world, point, radius, time);
        overlap = overlap ? overlap : cargoOverlap(world, point, radius, time);
        if (!overlap)
            return false;
        point = world.keptInField(point + overlap->normal * (overlap->depth + touchDepth * radius));
    }
    return true;
}

std::optional<Contact> meetCargo(const World& world, Ball& ball)
{
    const std::optional<Overlap> overlap =
        cargoOverlap(world, ball.origin, world.ballRadius(), ball.since);
    if (!overlap)
        return std::nullopt;
    ball.origin = world.keptInField(ball.origin + overlap->normal * overlap->depth);
    const double surfaceSpeed =
        dot(world.body(world.bodyOf(overlap->brick)).velocityAt(ball.origin, ball.since),
            overlap->normal);
    const bool isTrapped = isSqueezed(world, ball.origin, ball.since);
    if (dot(ball.velocity, overlap->normal) < surfaceSpeed)
        ball.velocity = bounced(ball.velocity, overlap->normal, surfaceSpeed, ball.nominalSpeed);
    else if (!isTrapped)
        return std::nullopt;
    return Contact{ball.since,     ball.origin,   overlap->normal, surfaceSpeed, overlap->surface,
                   overlap->brick, overlap->ring, isTrapped,       isTrapped};
}

std::optional<Contact> meetBrick(const World& world, Ball& ball)
{
    std::optional<Overlap> overlap = blockOverlap(world, ball.origin, world.ballRadius());
    if (overlap && world.hasOutlines())
        overlap = overlapAmongShapes(world, ball.origin, world.ballRadius());
    if (!overlap && !world.rings().empty())
        overlap = ringOverlap(world, ball.origin, world.ballRadius(), ball.since);
    if (!overlap)
        return std::nullopt;
    if (overlap->surface == Surface::Ring)
        overlap = clearOfAllRings(world, ball.origin, ball.since, *overlap);
    ball.origin = world.keptInField(ball.origin + overlap->normal * overlap->depth);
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
    if (const auto normal = wallAhead(world, ball.origin, ball.velocity))
        return meetWall(world, ball, *normal);
    const double start = ball.since;
    if (until <= start)
        return std::nullopt;

    const Cargo* cargo = world.cargo();
    const double usualRadii = world.rings().empty() ? stepRadii : stepRadiiWithRings;
    const double stepLength = world.ballRadius() * (cargo ? stepRadiiWithCargo : usualRadii);
    const double longestStep =
        std::max(stepLength / (length(ball.velocity) + (cargo ? cargo->topSpeed() : 0)),
                 shortestStepSeconds * std::max(world.crowding() / usualCrowding, 1.0));
    const auto steps = m_steps == Steps::OnePerMove
                           ? 1
                           : static_cast<std::int64_t>(std::ceil((until - start) / longestStep));
    const double stepSeconds = (until - start) / static_cast<double>(steps);
    for (std::int64_t step = 1; step <= steps; ++step) {
        ball.origin = world.keptInField(ball.origin + ball.velocity * stepSeconds);
        ball.since = step == steps ? until : start + stepSeconds * static_cast<double>(step);
        if (tested)
            tested->push_back(ball.origin);
        if (const auto contact = cargo ? meetCargo(world, ball) : std::nullopt)
            return contact;
        if (const auto contact = meetBrick(world, ball))
            return contact;
        if (const auto normal = wallAhead(world, ball.origin, ball.velocity))
            return meetWall(world, ball, *normal);
    }
    return std::nullopt;
}

} // namespace ringbrick
