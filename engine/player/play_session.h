#pragma once

#include "engine/game/replay.h"

namespace ringbrick {

/// Where the moving things are at one instant.
struct Pose {
    double time = 0;
    Paddle paddle;
    std::vector<Vec2> balls;
    std::vector<Vec2> bolts;
    std::vector<FallingItem> items;
};

/// Runs a Game in real time: gathers and records input, and blends poses between ticks.
class PlaySession {
public:
    /// `pack` has one level.
    PlaySession(Pack pack, GameOptions options);

    const Game& game() const { return m_game; }
    Pose pose() const;
    /// The game so far.
    Replay replay() const;

    /// Runs the ticks that a frame of `seconds` is due.
    void advance(double seconds);

    void pointAt(Vec2 point);
    /// −1 left, +1 right, 0 neither. Keys take over from the pointer until it moves again.
    void steer(int direction);
    void launch() { m_input.launch = true; }

private:
    Pose currentPose() const;

    Replay m_recording;
    Game m_game;
    FrameClock m_clock;
    Input m_input;
    Pose m_previous;
};

} // namespace ringbrick
