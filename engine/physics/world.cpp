#include "engine/physics/world.h"

#include "engine/level/validation.h"
#include "engine/physics/cargo.h"
#include "engine/physics/level_bodies.h"
#include "engine/physics/ring_nest.h"

namespace ringbrick {
namespace {

Bounds fieldOf(const Arena& arena, Boundary boundary, double ballRadius)
{
    Bounds field = arena.bounds().grown(-ballRadius);
    if (boundary == Boundary::Closed)
        return field;
    if (arena.isRound())
        return arena.bounds().grown(ballRadius);
    field.max.y = arena.height + ballRadius;
    return field;
}

} // namespace

World::World(const Level& level, Boundary boundary)
    : m_arena(level.arena), m_boundary(boundary), m_ballRadius(level.ballRadius()),
      m_field(fieldOf(m_arena, boundary, m_ballRadius))
{
    validateShapes(level);
    const auto shapes = std::make_shared<Shapes>();
    m_shapes = shapes;
    shapes->order = BrickOrder(level);
    m_solid.resize(order().size());
    forEachBrick(level, [this](const LevelBrick& brick) { m_solid[brick.number] = 1; });

    shapes->blocks.reserve(level.blocks.size());
    for (const Block& block : level.blocks) {
        if (block.shape != BlockShape::Box) {
            shapes->outlines.resize(blocks().size());
            shapes->outlines.emplace_back(block.outline());
        }
        shapes->blocks.push_back(block.box());
    }
    const LevelBodies carriers(level);
    for (int index = 0; const Ring& ring : level.rings) {
        const RingShape shape = ring.shape(m_arena);
        const Body& carrier = carriers.ofGroup(ring.group);
        shapes->rings.push_back({shape, order().numberOf({index++, 0})});
        shapes->carriedRings.push_back(carrier.isStill() ? 0 : 1);
        shapes->bodies.push_back(Body::turning(shape.center, shape.spin, carrier));
        shapes->crowding += 10 + ring.count / 16; // It is searched for the ends of an opening.
    }
    shapes->bodies.insert(shapes->bodies.end(), carriers.all().begin(), carriers.all().end());
    for (int block = 0; !carriers.areStill() && block < std::ssize(blocks()); ++block) {
        const int body = carriers.indexOfBlock(block);
        shapes->blockBodies.push_back(body == stillBody ? body
                                                        : static_cast<int>(rings().size()) + body);
    }
    if (std::ranges::count(shapes->carriedRings, 1) == 0)
        shapes->nest = RingNest::of(rings(), m_ballRadius);
    shapes->cargo = Cargo::of(*this);
    shapes->grid = gridOfStillBlocks();
    std::size_t boxesInShape = 1; // A polygon costs a test of a box for every four corners.
    for (const std::optional<ConvexShape>& outline : shapes->outlines)
        boxesInShape = std::max(boxesInShape, outline ? outline->corners().size() / 4 : 0);
    shapes->crowding += static_cast<int>(boxesInShape) * shapes->grid.deepestCell() +
                        (cargo() ? cargo()->crowding() : 0);
}

BlockGrid World::gridOfStillBlocks() const
{
    if (!cargo() && !hasOutlines())
        return {blocks(), m_ballRadius, m_field};
    std::vector<Bounds> reaches(blocks().size());
    for (int block = 0; block < std::ssize(blocks()); ++block) {
        if (bodyOf(block) == stillBody)
            reaches[block] = boundsOf(block).grown(m_ballRadius * (1 + touchDepth));
    }
    return {std::move(reaches), m_ballRadius, m_field};
}

bool World::isCarried(int brick) const
{
    const int body = bodyOf(brick);
    return body != stillBody && (body >= std::ssize(rings()) || isRingCarried(body));
}

Bounds World::boundsOf(int block) const
{
    const ConvexShape* outline = outlineOf(block);
    return outline ? outline->bounds() : blocks()[block].bounds();
}

Separation World::separationFrom(int block, Vec2 point) const
{
    const ConvexShape* outline = outlineOf(block);
    return outline ? outline->separationOf(point) : blocks()[block].separationOf(point);
}

Box World::blockAt(int block, double time) const
{
    const int carrier = bodyOf(block);
    return carrier == stillBody ? blocks()[block]
                                : body(carrier).placementAt(time).of(blocks()[block]);
}

RingShape World::ringAt(int ring, double time) const
{
    RingShape shape = rings()[ring].shape;
    if (!isRingCarried(ring))
        return shape;
    shape.spin = 0; // Its body has that.
    return body(ring).placementAt(time).of(shape);
}

void World::searchCargo(Vec2 center, double radius, double time,
                        const std::function<void(int)>& visit) const
{
    if (cargo())
        cargo()->search(*this, center, radius, time, visit);
}

void World::closeAt(std::optional<double> depth)
{
    Arena arena = m_arena;
    double& size = arena.isRound() ? arena.radius : arena.height;
    size = depth.value_or(size);
    m_boundary = depth ? Boundary::Closed : Boundary::Open;
    m_field = fieldOf(arena, m_boundary, m_ballRadius);
}

} // namespace ringbrick
