#pragma once

#include "engine/game/replay.h"

#include <deque>

namespace ringbrick {

/// Where the moving things are at one instant.
struct Pose {
    double time = 0;
    Paddle paddle;
    std::vector<Vec2> balls;
    std::vector<Vec2> bolts;
    std::vector<FallingItem> items;
};

/// Runs a Game in real time, forwards or back: gathers and records input, and blends poses between
/// ticks.
class PlaySession {
public:
    /// `pack` has one level.
    PlaySession(Pack pack, GameOptions options);
    /// For watching: the recording gives all input.
    explicit PlaySession(const Replay& replay);

    const Game& game() const { return m_game; }
    /// Of the one level.
    const Pack& pack() const { return m_recording.pack; }
    Pose pose() const;
    /// The game so far.
    Replay replay() const;
    bool isWatched() const { return m_lastTick.has_value(); }
    /// The game is over, or the watched recording has run out.
    bool hasEnded() const { return m_game.isOver() || m_game.ticks() == m_lastTick; }

    /// Runs the ticks that a frame of `seconds` is due.
    void advance(double seconds, const TickObserver& observer = {});
    /// Runs one tick.
    void step(const TickObserver& observer = {});
    /// Takes back ticks as if they had never been played, inputs and all.
    void rewind(std::int64_t ticks);

    void pointAt(Vec2 point);
    /// −1 left, +1 right, 0 neither. Keys take over from the pointer until it moves again.
    void steer(int direction);
    void launch() { m_input.launch = true; }
    void setKeepLives(bool keep) { m_input.keepLives = keep && !isWatched(); }
    /// Lets it play in place of the person; an empty one hands back. A watched game keeps its own.
    void setPilot(Pilot pilot);
    bool isPiloted() const { return m_pilot != nullptr; }
    bool keepsLives() const { return m_input.keepLives || m_game.options().endless; }

private:
    void tick(const TickObserver& observer);
    void keepCheckpoint(const Game& game);
    Pose currentPose() const;

    Replay m_recording;
    Game m_game;
    std::deque<Game> m_checkpoints; ///< The latest few, from which a rewind plays forwards.
    FrameClock m_clock;
    Input m_input;
    Pilot m_pilot;
    std::optional<std::int64_t> m_lastTick;
    Pose m_previous;
};

} // namespace ringbrick
