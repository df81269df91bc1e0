#pragma once

#include "engine/game/replay.h"
#include "engine/game/test_run.h"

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
    /// With something done to the game before its first tick, as a TestRun's `opening`.
    PlaySession(Pack pack, GameOptions options, std::function<void(Game&)> opening);
    /// For watching: the recording gives all input.
    explicit PlaySession(const Replay& replay);
    explicit PlaySession(const TestRun& run);

    const Game& game() const { return m_game; }
    /// Of the one level, as it is now.
    const Pack& pack() const { return packBefore(m_game.ticks() + 1); }
    /// Changes whenever pack() does.
    int edition() const;
    Pose pose() const;
    /// The game so far. It leaves out any opening and revisions, and then does not verify.
    Replay replay() const;
    /// The game so far, without the revisions that no tick has followed.
    TestRun run() const;
    /// Whether a ball has been in play.
    bool hasBegun() const { return m_run.hasBegun(); }
    bool isWatched() const { return m_lastTick.has_value(); }
    /// Of a watched recording.
    std::optional<std::int64_t> lastTick() const { return m_lastTick; }
    /// The game is over, or the watched recording has run out.
    bool hasEnded() const { return m_game.isOver() || m_game.ticks() == m_lastTick; }

    /// Runs the ticks that a frame of `seconds` is due.
    void advance(double seconds, const TickObserver& observer = {});
    /// Runs one tick.
    void step(const TickObserver& observer = {});
    /// Takes back ticks as if they had never been played, inputs and all. The level stays as it was
    /// last revised, but in a watched game.
    void rewind(std::int64_t ticks);
    /// Goes on in an edited level with the same arena. That replaces the revisions since the last
    /// tick, so they leave no trace. `playsAlike` tells whether two packs differ only in looks.
    void revise(Pack pack, const std::function<bool(const Pack&, const Pack&)>& playsAlike);

    void pointAt(Vec2 point);
    /// The paddle stays where it is until the pointer moves again.
    void letGo() { m_input.target.reset(); }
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
    /// Plays the recording from the last checkpoint to its end.
    void catchUp();
    /// Null when there is none.
    const Revision* revisionBefore(std::int64_t tick) const;
    const Pack& packBefore(std::int64_t tick) const;
    Pose currentPose() const;

    TestRun m_run;
    Game m_game;
    /// The latest few, from which a rewind plays forwards. They lack the revisions of their tick.
    std::deque<Game> m_checkpoints;
    int m_firstEdition = 0;
    int m_editions = 0;
    FrameClock m_clock;
    Input m_input;
    Pilot m_pilot;
    std::optional<std::int64_t> m_lastTick;
    Pose m_previous;
};

} // namespace ringbrick
