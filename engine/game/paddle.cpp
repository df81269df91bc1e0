#include "engine/game/paddle.h"

namespace ringbrick {

Paddle::Paddle(const LevelSettings& level)
    : m_arena(level.arena), m_ballRadius(level.ballRadius()), m_steering(level.steering()),
      m_levelWidth(level.paddleWidth())
{
    m_back = isRound() ? m_arena.radius : m_arena.height - 2 * level.paddleHeight();
    m_front = m_back - level.paddleHeight();
    m_position = isRound() ? 90 : m_arena.width / 2;
    setWidthShare(1);
}

void Paddle::setWidthShare(double share)
{
    m_widthShare = share;
    const double width = m_levelWidth * share;
    m_halfWidth = isRound() ? std::min(width / 2 / m_arena.radius / radiansPerDegree, 180.0)
                            : std::min(width, m_arena.width) / 2;
    move(changeTowards(m_position)); // Off a wall that it has grown into.
}

void Paddle::move(double change)
{
    m_position = isRound() ? wrapped180(m_position + change) : m_position + change;
}

Box Paddle::box() const
{
    return {{m_position, (m_front + m_back) / 2}, {m_halfWidth, (m_back - m_front) / 2}};
}

RingShape Paddle::arc() const
{
    return {.inner = m_front,
            .outer = m_back,
            .count = 1,
            .phase = m_position - 180,
            .gap = 360 - 2 * m_halfWidth};
}

Vec2 Paddle::pointOnFront(double offset) const
{
    const double place = m_position + std::clamp(offset, -m_halfWidth, m_halfWidth);
    const double depth = m_front - m_ballRadius;
    if (isRound())
        return direction(place) * depth;
    return {std::clamp(place, m_ballRadius, m_arena.width - m_ballRadius), depth};
}

Vec2 Paddle::nearestPoint(Vec2 point) const
{
    return isRound() ? arc().nearestPoint(m_position, point) : box().nearestPoint(point);
}

double Paddle::positionFor(Vec2 point) const
{
    return isRound() ? angleOf(point) : point.x;
}

double Paddle::changeTowards(double target) const
{
    if (isRound())
        return wrapped180(target - m_position);
    return std::clamp(target, m_halfWidth, m_arena.width - m_halfWidth) - m_position;
}

double Paddle::changeFor(double distance) const
{
    if (isRound())
        return std::clamp(-distance / m_arena.radius / radiansPerDegree, -90.0, 90.0);
    return changeTowards(m_position + distance);
}

double Paddle::roomBefore(Vec2 point, double change) const
{
    if (!isInLane(point))
        return infinity;
    const double offset = change > 0 ? offsetOf(point) : -offsetOf(point);
    // A ball over the paddle, not beside it, is not in its way.
    if (std::abs(offset) < m_halfWidth)
        return infinity;
    const double ahead = offset < 0 && isRound() ? offset + 360 : offset;
    return ahead < 0 ? infinity : std::max(ahead - m_halfWidth - reachAt(depthOf(point)), 0.0);
}

bool Paddle::isInLane(Vec2 point) const
{
    const double depth = depthOf(point);
    const double reach = m_ballRadius * (1 - touchDepth / 2);
    return depth > m_front - reach && depth < m_back + reach;
}

std::optional<Impact> Paddle::impact(const FlyingDisc& disc, double limit) const
{
    // Depth is greatest at one end of a straight flight.
    if (std::max(depthOf(disc.position), depthOf(disc.at(limit))) < m_front - m_ballRadius)
        return std::nullopt;
    static constexpr std::array<std::uint8_t, 1> solid = {1};
    return isRound() ? impactWithRing(disc, arc(), solid, limit)
                     : impactWithBox(disc, box(), limit);
}

Vec2 Paddle::normalAt(Vec2 point) const
{
    return normalized(point - nearestPoint(point), -outwardAt(point));
}

Vec2 Paddle::outwardAt(Vec2 point) const
{
    return isRound() ? normalized(point) : Vec2{0, 1};
}

Vec2 Paddle::returnDirection(Vec2 point) const
{
    const double offset = std::clamp(offsetOf(point) / halfSpan(), -1.0, 1.0);
    // Position grows to the right in a rect arena, but to the left at the bottom of a round one.
    return rotated(-outwardAt(point), direction((isRound() ? -offset : offset) * m_steering));
}

double Paddle::offsetOf(Vec2 point) const
{
    return isRound() ? wrapped180(angleOf(point) - m_position) : point.x - m_position;
}

double Paddle::reachAt(double depth) const
{
    if (!isRound())
        return std::sqrt(square(m_ballRadius) - square(depth - std::clamp(depth, m_front, m_back)));
    return arc().overhang(depth, m_ballRadius);
}

} // namespace ringbrick
