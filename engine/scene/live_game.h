#pragma once

#include "engine/scene/slow_moment.h"
#include "engine/scene/sprites.h"
#include "engine/scene/tally.h"

namespace ringbrick {

/// A game as a person meets it: it pauses and rewinds, shows its effects, and lingers at its end.
/// The desktop and the browser each give it their clock and input.
class LiveGame {
public:
    explicit LiveGame(PlaySession session)
        : m_session(std::move(session)), m_tally(game()), m_edition(m_session.edition())
    {
    }

    const Game& game() const { return m_session.game(); }
    PlaySession& session() { return m_session; }
    const PlaySession& session() const { return m_session; }
    Scene scene(const Look& look) const;
    const Tally& tally() const { return m_tally; }

    /// For a frame that took that many real seconds. Reduced motion leaves out the slow moment.
    void advance(double seconds, const TickObserver& observer, const Look& look = {});
    /// Pauses, and runs one tick.
    void step(const TickObserver& observer);
    /// Goes back to that tick, or in a watched game also ahead.
    void seek(std::int64_t tick);
    /// Call after the session was revised.
    void followRevision();
    /// What Space or a click does in a game that is under way: it resumes, or launches.
    void act();

    bool isPaused() const { return m_paused; }
    /// A game that has ended stays as it is.
    void setPaused(bool paused);
    bool isRewinding() const { return m_rewinding; }
    /// Runs the game backwards, also from a pause or its end.
    void setRewinding(bool rewinding) { m_rewinding = rewinding; }
    /// Game seconds per real second, up to 1.
    void setPace(double pace) { m_pace = pace; }

    /// Whether the next frame would be the same as this one.
    bool isStill() const;
    /// Whether it is time to show the level's name.
    bool isOpening() const;
    /// Whether the game has ended, and its result has been shown for a moment.
    bool canContinue() const;
    /// Rises from 0 to 1 once the game has ended, so that the last brick is seen to go.
    double resultOpacity() const;

private:
    TickObserver withEffects(const TickObserver& observer);
    void rewind(std::int64_t ticks);

    PlaySession m_session;
    Effects m_effects;
    Tally m_tally;
    SlowMoment m_slowMoment;
    int m_edition; ///< Of the level that the effects belong to.
    double m_pace = 1;
    double m_overtime = 0; ///< Seconds since the game ended, while its last effects play.
    bool m_paused = false;
    bool m_rewinding = false;
};

} // namespace ringbrick
