#include "engine/physics/cargo.h"

#include "engine/physics/brick_shape.h"
#include "engine/physics/probe.h"

namespace ringbrick {

namespace {

/// Bounds one search. A slow ball beside a busy body is looked at again when the time comes.
constexpr int mostSteps = 200;
/// Of a time: about the least that can be added to it.
constexpr double timeGrain = 0x1p-52;
/// A surface that moves along its normal by less than this share of its speed moves along itself.
constexpr double lengthwiseShare = 1e-9;

/// When a flight's centre is in `area`; the first is the greater if it never is.
std::pair<double, double> timesIn(const Bounds& area, const FlyingDisc& flight, double limit)
{
    double from = 0;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double toMin = area.min.*axis - flight.position.*axis;
        const double toMax = area.max.*axis - flight.position.*axis;
        if (const double velocity = flight.velocity.*axis; velocity != 0) {
            from = std::max(from, std::min(toMin / velocity, toMax / velocity));
            limit = std::min(limit, std::max(toMin / velocity, toMax / velocity));
        } else if (toMin > 0 || toMax < 0) {
            from = infinity;
        }
    }
    return {from, limit};
}

} // namespace

std::shared_ptr<const Cargo> Cargo::of(const World& world)
{
    const auto cargo = std::make_shared<Cargo>();
    std::map<int, std::vector<Node>> leavesByBody;
    for (int block = 0; block < std::ssize(world.blocks()); ++block) {
        if (world.bodyOf(block) != stillBody)
            leavesByBody[world.bodyOf(block)].push_back({world.boundsOf(block), block});
    }
    for (auto& [body, leaves] : leavesByBody) {
        const int root = cargo->addTree(leaves);
        cargo->addLoad(world, body, root, Range::of(cargo->m_nodes[root].bounds));
    }
    for (int index = 0; index < std::ssize(world.rings()); ++index) {
        if (const WorldRing& ring = world.rings()[index]; world.isRingCarried(index))
            cargo->addLoad(world, index, -1, Range::ofDisc(ring.shape.center, ring.shape.outer));
    }
    if (cargo->m_loads.empty())
        return nullptr;
    std::vector<Bounds> reaches;
    for (const Load& load : cargo->m_loads)
        reaches.push_back(load.reach);
    cargo->m_grid = BlockGrid(std::move(reaches), world.ballRadius(), world.field());
    // A step of the search costs a few tests of a box, and it takes a few.
    cargo->m_crowding = 10 * cargo->m_grid.deepestCell();
    return cargo;
}

void Cargo::addLoad(const World& world, int body, int root, const Range& drawn)
{
    const Bounds reach =
        world.body(body).rangeOf(drawn).box.grown(world.ballRadius() * (1 + touchDepth));
    m_loads.push_back({reach, world.body(body).distortionIn(Range::of(reach)), body, root});
    m_topSpeed = std::max(m_topSpeed, m_loads.back().distortion.addedSpeed);
}

int Cargo::addTree(std::span<Node> leaves)
{
    const int index = static_cast<int>(m_nodes.size());
    if (leaves.size() == 1) {
        m_nodes.push_back(leaves.front());
        return index;
    }
    Bounds bounds;
    for (const Node& leaf : leaves)
        bounds = bounds.united(leaf.bounds);
    m_nodes.push_back({bounds});
    // A full sort with no ties, so that every standard library builds the same tree.
    const auto axis = bounds.size().x > bounds.size().y ? &Vec2::x : &Vec2::y;
    std::ranges::sort(leaves, {}, [axis](const Node& leaf) {
        return std::pair(leaf.bounds.center().*axis, leaf.block);
    });
    addTree(leaves.first(leaves.size() / 2));
    const int second = addTree(leaves.subspan(leaves.size() / 2));
    m_nodes[index].secondChild = second;
    return index;
}

/// Returns a distance that the gap to all of the tree is no less than.
double Cargo::showTree(const World& world, int node, Probe& probe) const
{
    const auto& [bounds, block, secondChild] = m_nodes[node];
    const FlyingDisc& ball = probe.ball();
    const Vec2 before = bounds.min - ball.position;
    const Vec2 past = ball.position - bounds.max;
    const double gap = std::max({before.x, before.y, past.x, past.y}) - ball.radius;
    if (block >= 0 && !world.isSolid(block))
        return infinity;
    if (probe.staysOff(bounds))
        return gap;
    if (block >= 0) {
        const Separation apart = world.separationFrom(block, ball.position);
        return world.outlineOf(block) ? probe.meetOutline(block, apart) : probe.meet(block, apart);
    }
    // The nearer child shortens the step most, which may spare the other.
    const Vec2 first = m_nodes[node + 1].bounds.center();
    const Vec2 second = m_nodes[secondChild].bounds.center();
    const bool isFirstNearer = dot(second - first, ball.position - (first + second) / 2) < 0;
    const double nearer = showTree(world, isFirstNearer ? node + 1 : secondChild, probe);
    return std::min(nearer, showTree(world, isFirstNearer ? secondChild : node + 1, probe));
}

// The bound on the bend holds only until the body turns a corner. The bound on the speed always
// does, and carries the search over the corner.
std::optional<Cargo::Meeting> Cargo::meet(const World& world, int load, const FlyingDisc& flight,
                                          double start, double limit) const
{
    const auto& [reach, distortion, body, root] = m_loads[load];
    const auto [from, to] = timesIn(reach, flight, limit);
    if (from > to || (root >= 0 && m_nodes[root].block >= 0 && !world.isSolid(m_nodes[root].block)))
        return std::nullopt;
    const double speed = length(flight.velocity);
    assert(speed > 0);
    const double topSpeed = speed + distortion.addedSpeed;
    const double leastStep =
        std::max(arrivalDistance * flight.radius / topSpeed, (start + to) * timeGrain);
    double time = from;
    for (int steps = 0; time <= to; ++steps) {
        if (steps == mostSteps)
            return Meeting{{time}};
        const BodyState state = world.body(body).stateAt(start + time);
        const Vec2 position = flight.at(time);
        const Vec2 carried = state.velocityAt(position);
        Probe probe({state.placement.asDrawn(position),
                     unrotated(flight.velocity - carried, state.placement.axis), flight.radius},
                    speed, topSpeed, distortion.bendAt(speed),
                    std::min(to - time + 2 * leastStep, std::max(state.smoothFor, 0.0)));
        const WorldRing* ring = root < 0 ? &world.rings()[body] : nullptr;
        const double gap = ring ? probe.meet(ring->shape, world.solidSlots(*ring), ring->firstBrick)
                                : showTree(world, root, probe);
        if (const Probe::Touch* touch = probe.met()) {
            const Vec2 normal = rotated(touch->normal, state.placement.axis);
            const double surfaceSpeed = dot(carried, normal);
            const bool isLengthwise =
                square(surfaceSpeed) <= square(lengthwiseShare) * dot(carried, carried);
            return Meeting{{time, normal, isLengthwise ? 0 : surfaceSpeed}, touch->brick};
        }
        time += std::max({probe.step(), gap / topSpeed, leastStep});
    }
    return std::nullopt;
}

void Cargo::searchTree(int node, const Bounds& area, const std::function<void(int)>& visit) const
{
    const auto& [bounds, block, secondChild] = m_nodes[node];
    if (!bounds.touches(area))
        return;
    if (block >= 0) {
        visit(block);
    } else {
        searchTree(node + 1, area, visit);
        searchTree(secondChild, area, visit);
    }
}

void Cargo::search(const World& world, Vec2 center, double radius, double time,
                   const std::function<void(int)>& visit) const
{
    const Bounds area = Bounds::around(center, {radius, radius});
    m_grid.search(area, [&](int index) {
        const Load& load = m_loads[index];
        if (!load.reach.touches(area))
            return;
        const Vec2 drawn = world.body(load.body).placementAt(time).asDrawn(center);
        if (load.root >= 0) {
            searchTree(load.root, Bounds::around(drawn, {radius, radius}), visit);
            return;
        }
        const WorldRing& ring = world.rings()[load.body];
        forEachSlotNear(ring.shape, drawn, radius, 0,
                        [&](int slot) { visit(ring.firstBrick + slot); });
    });
}

} // namespace ringbrick
