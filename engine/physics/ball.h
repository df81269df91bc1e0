#pragma once

#include "engine/geometry/shapes.h"

#include <algorithm>

namespace ringbrick {

/// The number of the body that is the walls, and all blocks that stand still.
constexpr int stillBody = -1;

enum class Surface {
    None,
    Wall,
    Exit, ///< The open bottom or rim: the ball is out, and does not bounce.
    Block,
    Ring,
};

struct Contact {
    double time = -infinity;
    Vec2 position;           ///< Of the ball's centre.
    Vec2 normal;             ///< From the surface towards the ball.
    double surfaceSpeed = 0; ///< Along the normal.
    Surface surface = Surface::None;
    int brick = -1;
    int ring = -1;
    /// This brick pinched the ball. The ball now passes through a ring that stays in place, and has
    /// been put out beside a brick that a group carries.
    bool crush = false;
    /// A group's brick has left it no way out. It must be taken out of play, or it passes through.
    bool isTrapped = false;
};

// A ring's body has the ring's number, so each body below also goes by the name that programs
// written for release 1 use.

/// The run of contacts that a ball has had on one spot.
struct Burst {
    int contacts = 0;
    int jams = 0;
    double travel = 0;
    Vec2 lastPosition;
    Vec2 lastNormal;
    int lastBrick = -1;
    union {
        int lastBody = stillBody;
        int lastRing;
    };
    bool twoBodies = false; ///< Not all were with one body.
    int pushingBrick = -1;  ///< The last brick in the run that moved against the ball.
    union {
        int pushingBody = stillBody;
        int pushingRing;
    };
    bool metOutsider = false; ///< It also met something that the world does not have: the paddle.
};

/// A ball in straight flight. Its position is computed from the start of the flight, never summed
/// frame by frame, so that it does not depend on the frame rate.
struct Ball {
    double since = 0; ///< When the flight starts.
    Vec2 origin;
    Vec2 velocity;
    double nominalSpeed = 0; ///< What a bounce restores the speed to.

    // The solver's memory.
    Contact next; ///< Nothing happens before its time, which is −∞ when not yet known.
    Burst burst;
    union {
        int passedBody = stillBody; ///< After a crush, up to `passedUntil`.
        int passedRing;
    };
    double passedUntil = -infinity;

    static Ball launched(double time, Vec2 position, Vec2 velocity)
    {
        return {time, position, velocity, length(velocity)};
    }

    Vec2 positionAt(double time) const { return origin + velocity * std::max(time - since, 0.0); }

    /// Starts a new flight from where the ball is at `time`.
    void redirect(double time, Vec2 newVelocity) { restart(time, positionAt(time), newVelocity); }

    void restart(double time, Vec2 position, Vec2 newVelocity)
    {
        since = std::max(since, time);
        origin = position;
        velocity = newVelocity;
        next.time = -infinity;
    }
};

} // namespace ringbrick
