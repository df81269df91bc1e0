#pragma once

#include "engine/level/level.h"

// Poses worked out as the manual words them, with the C library's trigonometry. Only the corners
// of a smooth path are taken from the engine.

namespace ringbrick::test {

/// A brick's chain of motions, from the outermost in.
class CheckedPose {
public:
    /// `place` is a block's among its group's own.
    CheckedPose(const Level& level, const std::string& group, int place);

    /// Where `point` is at `time`, in the coordinates that the brick is drawn in.
    Vec2 asDrawn(Vec2 point, double time) const;
    /// No part of a brick that is drawn within `reach` of the origin is ever faster.
    double topSpeed(double reach) const;

private:
    struct Stage {
        Motion motion;
        std::vector<PathPoint> route; ///< One period of a path, with the way back.
        double routeLength = 0;
        double movingSeconds = 0;
    };

    static Vec2 offsetOnRoute(const Stage& stage, double seconds);

    std::vector<Stage> m_stages;
};

} // namespace ringbrick::test
