#include "engine/physics/world.h"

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
      m_field(fieldOf(m_arena, boundary, m_ballRadius)), m_solid(level.blocks.size(), 1)
{
    auto shapes = std::make_shared<Shapes>();
    shapes->blocks.reserve(level.blocks.size());
    for (const Block& block : level.blocks)
        shapes->blocks.push_back(block.box());
    shapes->grid = BlockGrid(shapes->blocks, m_ballRadius, m_field);
    shapes->crowding += shapes->grid.deepestCell();
    for (const Ring& ring : level.rings) {
        shapes->crowding += 10 + ring.count / 16; // It is searched for the ends of an opening.
        shapes->rings.push_back({ring.shape(m_arena), brickCount()});
        for (int slot = 0; slot < ring.count; ++slot)
            m_solid.push_back(ring.brickAt(slot) ? 1 : 0);
    }
    m_shapes = std::move(shapes);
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
