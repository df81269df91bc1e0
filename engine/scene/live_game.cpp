#include "engine/scene/live_game.h"

#include <cmath>
#include <utility>

namespace ringbrick {
namespace {

constexpr double rewindPace = 2;
constexpr double openingSeconds = 1.5;
/// So that a click meant for the ball does not skip the result.
constexpr double secondsBeforeContinuing = 0.3;

} // namespace

Scene LiveGame::scene(const Look& look) const
{
    const Pose pose = m_session.pose();
    return {game(), pose, m_effects, pose.time + m_overtime, look};
}

void LiveGame::advance(double seconds, const TickObserver& observer, const Look& look)
{
    const double played = m_pace * std::min(seconds, FrameClock::longestFrame);
    if (m_rewinding) {
        rewind(std::max(std::lround(played * rewindPace * ticksPerSecond), 1L));
    } else if (m_session.hasEnded()) {
        m_overtime += played;
    } else if (!m_paused) {
        const double share = look.reducedMotion ? 1 : m_slowMoment.paceFor(game(), seconds);
        m_session.advance(played * share, withEffects(observer));
    }
    followRevision();
}

void LiveGame::rewind(std::int64_t ticks)
{
    m_session.rewind(ticks);
    m_effects.forgetAfter(game().time());
    m_tally.rewindTo(game());
    m_slowMoment = {};
    m_overtime = 0;
}

void LiveGame::seek(std::int64_t tick)
{
    if (tick < game().ticks())
        rewind(game().ticks() - tick);
    const TickObserver nobody = [](const Game&) {};
    while (m_session.isWatched() && game().ticks() < tick && !m_session.hasEnded())
        m_session.step(withEffects(nobody));
    followRevision();
}

void LiveGame::followRevision()
{
    if (std::exchange(m_edition, m_session.edition()) == m_session.edition())
        return;
    // Both know bricks by their numbers, which may have changed.
    m_effects = {};
    m_slowMoment = {};
    m_tally.rewindTo(game());
}

void LiveGame::step(const TickObserver& observer)
{
    m_paused = true;
    m_session.step(withEffects(observer));
    followRevision();
}

TickObserver LiveGame::withEffects(const TickObserver& observer)
{
    return [this, &observer](const Game& now) {
        m_effects.observe(now);
        m_tally.observe(now);
        observer(now);
    };
}

void LiveGame::act()
{
    if (m_paused)
        setPaused(false);
    else
        m_session.launch();
}

void LiveGame::setPaused(bool paused)
{
    if (!m_session.hasEnded())
        m_paused = paused;
}

bool LiveGame::isStill() const
{
    return !m_rewinding && (m_session.hasEnded() ? m_overtime >= Effects::eventSeconds : m_paused);
}

bool LiveGame::isOpening() const
{
    return game().time() < openingSeconds && game().phase() == Phase::Serving &&
           game().lives() == game().settings().lives;
}

bool LiveGame::canContinue() const
{
    return m_overtime >= secondsBeforeContinuing * m_pace;
}

double LiveGame::resultOpacity() const
{
    return std::min(m_overtime / (secondsBeforeContinuing * m_pace), 1.0);
}

} // namespace ringbrick
