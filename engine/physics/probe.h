#pragma once

#include "engine/geometry/advancement.h"
#include "engine/geometry/impact.h"

#include <algorithm>

namespace ringbrick {

/// One step of conservative advancement, seen from a body. It is shown the body's bricks, and then
/// tells which of them the ball meets now, or else how long it can fly without meeting any.
class Probe {
public:
    struct Touch {
        int brick = -1;
        double gap = infinity;
        Vec2 normal;
    };

    /// `ball` is as the body sees it. `topSpeed` and `bend` bound its flight for `step` seconds,
    /// and `speed` is its true one.
    Probe(const FlyingDisc& ball, double speed, double topSpeed, double bend, double step)
        : m_ball(ball), m_arrived(arrivalDistance * ball.radius), m_sliding(slidingShare * speed),
          m_topSpeed(topSpeed), m_bend(bend), m_step(step)
    {
    }

    const FlyingDisc& ball() const { return m_ball; }
    double step() const { return m_step; }
    /// Null when the ball meets nothing now.
    const Touch* met() const;

    /// Whether the ball stays off an area for the present step.
    bool staysOff(const Bounds& area) const;
    /// Shows it a convex brick, or a part of one. Returns the gap.
    double meet(int brick, const Separation& apart);
    /// Likewise for a ConvexShape, which the ball may skim by `seamDepth`.
    double meetOutline(int brick, Separation apart);
    /// Shows it a ring, whose slots are the bricks from `firstBrick` on. Returns a distance that
    /// the gap is no less than.
    double meet(const RingShape& ring, std::span<const std::uint8_t> solid, int firstBrick);

private:
    /// Says whether the ball is sunk in, and so passes out of the brick.
    bool noteGap(int brick, double gap, Vec2 normal);
    void keepOpen(double gap, double opening, double bend);
    void stayToOneSide(Vec2 fromCenter, double radius, bool outside);
    void meetEnds(const RingShape& ring, std::span<const std::uint8_t> solid, int firstBrick,
                  RingShape::Place place);

    FlyingDisc m_ball;
    double m_arrived;
    double m_sliding;
    double m_topSpeed;
    double m_bend;
    double m_step;
    Touch m_closing;
    Touch m_grazed;
};

} // namespace ringbrick
