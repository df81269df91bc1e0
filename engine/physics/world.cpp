#include "engine/physics/world.h"

#include "engine/level/validation.h"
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

World::World(const Level& level, Boundary boundary, std::span<const Body> carriers,
             std::vector<CarriedBlock> carried)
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
    for (const Block& block : level.blocks)
        shapes->blocks.push_back(block.box());
    for (int index = 0; const Ring& ring : level.rings) {
        const RingShape shape = ring.shape(m_arena);
        shapes->rings.push_back({shape, order().numberOf({index++, 0})});
        shapes->bodies.push_back(Body::turning(shape.center, shape.spin));
        shapes->crowding += 10 + ring.count / 16; // It is searched for the ends of an opening.
    }
    shapes->nest = RingNest::of(rings(), m_ballRadius);
    shapes->bodies.insert(shapes->bodies.end(), carriers.begin(), carriers.end());
    if (!carried.empty())
        carry(*shapes, std::move(carried));
    shapes->grid = BlockGrid(sweptBoxes(), m_ballRadius, m_field);
    shapes->crowding += shapes->grid.deepestCell();
}

void World::carry(Shapes& shapes, std::vector<CarriedBlock> carried)
{
    shapes.carried = std::move(carried);
    shapes.placeInCarried.assign(shapes.blocks.size(), -1);
    shapes.sweptBoxes = shapes.blocks;
    for (int place = 0; const auto& [block, shape, body] : shapes.carried) {
        const Bounds swept = shapes.bodies.at(body - stillBody).sweptBounds(shape);
        shapes.placeInCarried.at(block) = place++;
        shapes.sweptBoxes[block] = {swept.center(), swept.size() / 2};
    }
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
