#include "engine/analysis/brick_survey.h"

namespace ringbrick {

BrickSurvey::BrickSurvey(const Level& level, std::span<const Kind> kinds)
    : m_world(level, Boundary::Open), m_bricks(level, kinds), m_paddle(level),
      m_isStepped(level.collision != CollisionMethod::Exact)
{
    m_shapes.reserve(level.brickCount());
    for (int brick = 0; brick < m_world.brickCount(); ++brick) {
        m_place.push_back(static_cast<int>(m_present.size()));
        if (m_world.isSolid(brick)) {
            m_present.push_back(brick);
            m_shapes.emplace_back(m_world, brick, 0);
        }
    }
    m_place.push_back(static_cast<int>(m_present.size()));
}

std::span<const int> BrickSurvey::bricksOf(int ring) const
{
    const auto& [shape, first] = m_world.rings()[ring];
    return bricks().subspan(m_place[first], m_place[first + shape.count] - m_place[first]);
}

std::vector<int> BrickSurvey::blocksNear(int ring, double distance) const
{
    const Bounds area = this->ring(ring).bounds().grown(distance);
    const Vec2 field = m_world.field().size();
    // The grid lists a block once for each of its cells, which only pays for a small ring.
    if (area.size().x * area.size().y > field.x * field.y / 16)
        return {m_present.begin(), m_present.begin() + std::ssize(m_world.blocks())};
    std::vector<int> blocks;
    m_world.grid().search(area, [&](int block) { blocks.push_back(block); });
    std::ranges::sort(blocks);
    blocks.erase(std::ranges::unique(blocks).begin(), blocks.end());
    return blocks;
}

Band BrickSurvey::sweptFrom(Vec2 point, int brick) const
{
    if (const int index = m_world.ringOf(brick); turns(index))
        return bandOf(index).seenFrom(point);
    return {point, std::max(shapeOf(brick).signedDistance(point), 0.0),
            shapeOf(brick).farthestDistance(point)};
}

Bounds BrickSurvey::sweptBounds(int brick) const
{
    const int index = m_world.ringOf(brick);
    return turns(index) ? m_world.body(index).sweptBounds(ring(index).center, ring(index).outer)
                        : shapeOf(brick).bounds();
}

std::pair<double, double> BrickSurvey::sweptDepths(int brick) const
{
    if (m_paddle.isRound()) {
        const Band swept = sweptFrom({}, brick);
        return {swept.inner, swept.outer};
    }
    const Bounds bounds = sweptBounds(brick);
    return {bounds.min.y, bounds.max.y};
}

bool BrickSurvey::comesNear(int brick, const Band& band, double distance) const
{
    const BrickShape& shape = shapeOf(brick);
    // Most blocks are plainly too far.
    if (brick < std::ssize(m_world.blocks()) &&
        band.signedDistance(shape.center()) > shape.reach() + distance)
        return false;
    return band.gapTo(sweptFrom(band.center, brick)) < distance;
}

} // namespace ringbrick
