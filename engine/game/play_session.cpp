#include "engine/game/play_session.h"

namespace ringbrick {

namespace {

constexpr int ticksPerCheckpoint = 2 * ticksPerSecond;
constexpr std::size_t mostCheckpoints = 30;

} // namespace

PlaySession::PlaySession(Pack pack, GameOptions options)
    : m_recording{std::move(pack), options}, m_game(m_recording.start()), m_previous(currentPose())
{
}

PlaySession::PlaySession(const Replay& replay) : PlaySession(replay.pack, replay.options)
{
    m_pilot = replay.pilot();
    m_lastTick = replay.ticks();
}

Replay PlaySession::replay() const
{
    Replay replay = m_recording;
    replay.result = GameResult::of(m_game);
    return replay;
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
    m_recording.record(input);
    m_game.tick(input);
    keepCheckpoint(m_game);
    if (observer)
        observer(m_game);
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
    m_recording.truncate(target);
    m_game = m_checkpoints.empty() ? m_recording.start() : m_checkpoints.back();
    m_recording.resume(m_game, [this](const Game& game) { keepCheckpoint(game); });
    m_input.launch = false;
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
