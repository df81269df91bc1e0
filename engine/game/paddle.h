#pragma once

#include "engine/geometry/impact.h"
#include "engine/level/level.h"

namespace ringbrick {

/// The shape and place of a paddle: a box that slides along the bottom of a rect arena, or a
/// sector that travels round the rim. Its position is its middle's x, or its middle's angle.
class Paddle {
public:
    explicit Paddle(const LevelSettings& level);

    bool isRound() const { return m_arena.isRound(); }
    double position() const { return m_position; }
    void move(double change);
    /// Of the level's width.
    double widthShare() const { return m_widthShare; }
    void setWidthShare(double share);
    /// How far from its middle, in units of position, it still returns a ball.
    double halfSpan() const { return m_halfWidth + reachAt(m_front); }

    Box box() const;       ///< In a rect arena.
    RingShape arc() const; ///< In a round arena: a ring of one slot.
    Vec2 servePoint() const { return pointOnFront(0); }
    /// Where a ball rests on the paddle, `offset` from its middle or else at the nearer end.
    Vec2 pointOnFront(double offset) const;
    /// How far a point is from the paddle's middle, in units of position.
    double offsetOf(Vec2 point) const;
    Vec2 nearestPoint(Vec2 point) const;
    /// A y, or a distance from the centre.
    double backDepth() const { return m_back; }
    double frontDepth() const { return m_front; }

    /// The position that puts the paddle in line with `point`.
    double positionFor(Vec2 point) const;
    /// The change that reaches `target` the short way, as far as the walls allow.
    double changeTowards(double target) const;
    /// The change that covers `distance` towards the right, as seen with the paddle at the bottom.
    double changeFor(double distance) const;
    /// How far the paddle can move in the direction of `change` before it touches a ball at
    /// `point`.
    double roomBefore(Vec2 point, double change) const;

    /// Whether a ball at `point` is level with the paddle, so that moving sideways could touch it.
    bool isInLane(Vec2 point) const;
    std::optional<Impact> impact(const FlyingDisc& disc, double limit) const;
    /// From the paddle's nearest point towards `point`.
    Vec2 normalAt(Vec2 point) const;

    /// The direction in which a ball at `point` gets past the paddle.
    Vec2 outwardAt(Vec2 point) const;
    /// Whether a ball's centre is on the playing side of the paddle's front.
    bool isInFront(Vec2 point) const { return depthOf(point) < m_front; }
    /// Where a ball that touches at `point` is sent.
    Vec2 returnDirection(Vec2 point) const;

private:
    /// How far out a point is: its y, or its distance from the centre.
    double depthOf(Vec2 point) const { return isRound() ? length(point) : point.y; }
    /// How far beyond its end, in units of position, the paddle touches a ball at `depth`.
    double reachAt(double depth) const;

    Arena m_arena;
    double m_ballRadius;
    double m_steering;
    double m_levelWidth;
    double m_widthShare = 1;
    double m_front = 0;
    double m_back = 0;
    double m_halfWidth = 0; ///< In units of position.
    double m_position = 0;
};

} // namespace ringbrick
