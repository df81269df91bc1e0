#include "engine/game/play_session.h"

#include <cassert>

namespace ringbrick {

namespace {

constexpr int ticksPerCheckpoint = 2 * ticksPerSecond;
constexpr std::size_t mostCheckpoints = 30;

} // namespace

PlaySession::PlaySession(Pack pack, GameOptions options) : PlaySession(std::move(pack), options, {})
{
}

PlaySession::PlaySession(Pack pack, GameOptions options, std::function<void(Game&)> opening)
    : m_run{{std::move(pack), options}, std::move(opening)}, m_game(m_run.start()),
      m_previous(currentPose())
{
}

PlaySession::PlaySession(const Replay& replay) : PlaySession(replay.pack, replay.options)
{
    m_pilot = replay.pilot();
    m_lastTick = replay.ticks();
}

PlaySession::PlaySession(const TestRun& run) : PlaySession(run.recording)
{
    m_run.opening = run.opening;
    m_run.revisions = run.revisions;
    catchUp();
}

const Revision* PlaySession::revisionBefore(std::int64_t tick) const
{
    const auto next = std::ranges::lower_bound(m_run.revisions, tick, {}, &Revision::tick);
    return next == m_run.revisions.begin() ? nullptr : &*std::prev(next);
}

const Pack& PlaySession::packBefore(std::int64_t tick) const
{
    const Revision* revision = revisionBefore(tick);
    return revision ? *revision->pack : m_run.recording.pack;
}

int PlaySession::edition() const
{
    const Revision* revision = revisionBefore(m_game.ticks() + 1);
    return revision ? revision->edition : m_firstEdition;
}

Replay PlaySession::replay() const
{
    Replay replay = m_run.recording;
    replay.result = GameResult::of(m_game);
    return replay;
}

TestRun PlaySession::run() const
{
    TestRun run = m_run;
    std::erase_if(run.revisions,
                  [this](const Revision& revision) { return revision.tick >= m_game.ticks(); });
    Game end = m_checkpoints.empty() ? run.start() : m_checkpoints.back();
    run.resume(end);
    run.recording.result = GameResult::of(end);
    return run;
}

void PlaySession::advance(double seconds, const TickObserver& observer)
{
    for (int due = m_clock.ticksFor(seconds); due > 0 && !hasEnded(); --due) {
        if (due == 1)
            m_previous = currentPose();
        tick(observer);
    }
}

void PlaySession::step(const TickObserver& observer)
{
    if (!hasEnded())
        tick(observer);
    m_previous = currentPose();
}

void PlaySession::tick(const TickObserver& observer)
{
    Input input = m_pilot ? m_pilot(m_game) : m_input;
    input.keepLives = input.keepLives || m_input.keepLives;
    m_input.launch = false;
    m_run.recording.record(input);
    m_game.tick(input);
    keepCheckpoint(m_game);
    if (observer)
        observer(m_game);
    m_run.revise(m_game);
}

void PlaySession::keepCheckpoint(const Game& game)
{
    if (game.ticks() % ticksPerCheckpoint != 0)
        return;
    m_checkpoints.push_back(game);
    if (m_checkpoints.size() > mostCheckpoints)
        m_checkpoints.pop_front();
}

void PlaySession::rewind(std::int64_t ticks)
{
    const std::int64_t target = std::max<std::int64_t>(m_game.ticks() - ticks, 0);
    if (target == m_game.ticks())
        return;
    while (!m_checkpoints.empty() && m_checkpoints.back().ticks() > target)
        m_checkpoints.pop_back();
    m_run.recording.truncate(target);
    for (Revision& revision : m_run.revisions)
        revision.tick = isWatched() ? revision.tick : std::min(revision.tick, target);
    m_input.launch = false;
    catchUp();
}

void PlaySession::revise(Pack pack, const std::function<bool(const Pack&, const Pack&)>& playsAlike)
{
    assert(!isWatched());
    const std::int64_t now = m_game.ticks();
    std::erase_if(m_run.revisions, [now](const Revision& each) { return each.tick == now; });
    if (const Pack& before = packBefore(now); pack != before) {
        const bool changesPlay = !playsAlike(before, pack);
        const auto fresh =
            std::make_shared<const Game>(pack, pack.levels.front(), m_run.recording.options);
        m_run.revisions.push_back({now, ++m_editions, std::make_shared<const Pack>(std::move(pack)),
                                   changesPlay, [fresh, changesPlay](Game& game) {
                                       changesPlay ? game.takeLevelOf(*fresh)
                                                   : game.takeLookOf(*fresh);
                                   }});
    }
    catchUp();
}

void PlaySession::catchUp()
{
    // Until a ball is in play, the level might as well have been so from the start.
    if (!m_run.revisions.empty() && !isWatched() && !hasBegun()) {
        // Moved in, since assigning a copy would add its own code to every web page.
        m_run.recording.pack = Pack(*m_run.revisions.back().pack);
        m_firstEdition = m_run.revisions.back().edition;
        m_run.revisions.clear();
        m_checkpoints.clear();
    }
    m_game = m_checkpoints.empty() ? m_run.start() : m_checkpoints.back();
    m_run.resume(m_game, [this](const Game& game) { keepCheckpoint(game); });
    m_run.recording.truncate(m_game.ticks()); // That level may be won at once.
    m_previous = currentPose();
}

void PlaySession::setPilot(Pilot pilot)
{
    if (!isWatched())
        m_pilot = std::move(pilot);
}

void PlaySession::pointAt(Vec2 point)
{
    m_input.target = m_game.paddle().positionFor(point);
}

void PlaySession::steer(int direction)
{
    m_input.steer = direction;
    if (direction != 0)
        m_input.target.reset();
}

Pose PlaySession::currentPose() const
{
    Pose pose{m_game.time(), m_game.paddle(), {}};
    if (m_game.phase() == Phase::Serving)
        pose.balls.push_back(m_game.paddle().servePoint());
    for (const PlayBall& ball : m_game.balls())
        pose.balls.push_back(ball.flight.positionAt(m_game.time()));
    return pose;
}

Pose PlaySession::pose() const
{
    Pose pose = currentPose();
    if (hasEnded())
        return pose;
    const double back = 1 - m_clock.blend();
    pose.time += (m_previous.time - pose.time) * back;
    for (const Ball& bolt : m_game.bolts())
        pose.bolts.push_back(bolt.positionAt(pose.time));
    for (FallingItem item : m_game.items()) {
        item.position = item.position + item.velocity * (pose.time - m_game.time());
        pose.items.push_back(item);
    }
    pose.paddle.move(pose.paddle.changeTowards(m_previous.paddle.position()) * back);
    if (m_game.phase() == Phase::Serving) {
        pose.balls = {pose.paddle.servePoint()};
    } else if (pose.balls.size() == m_previous.balls.size() &&
               std::ranges::count(m_game.events(), EventType::PortalOut, &Event::type) == 0) {
        for (std::size_t index = 0; index < pose.balls.size(); ++index)
            pose.balls[index] =
                pose.balls[index] + (m_previous.balls[index] - pose.balls[index]) * back;
    }
    return pose;
}

} // namespace ringbrick
