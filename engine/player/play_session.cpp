#include "engine/player/play_session.h"

namespace ringbrick {

PlaySession::PlaySession(Pack pack, GameOptions options)
    : m_recording{std::move(pack), options}, m_game(m_recording.start()), m_previous(currentPose())
{
}

Replay PlaySession::replay() const
{
    Replay replay = m_recording;
    replay.result = GameResult::of(m_game);
    return replay;
}

void PlaySession::advance(double seconds)
{
    for (int due = m_clock.ticksFor(seconds); due > 0 && !m_game.isOver(); --due) {
        if (due == 1)
            m_previous = currentPose();
        m_recording.record(m_input);
        m_game.tick(m_input);
        m_input.launch = false;
    }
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
    if (m_game.isOver())
        return pose;
    const double back = 1 - m_clock.blend();
    pose.time += (m_previous.time - pose.time) * back;
    for (const Ball& bolt : m_game.bolts())
        pose.bolts.push_back(bolt.positionAt(pose.time));
    for (const FallingItem& item : m_game.items())
        pose.items.push_back(
            {item.item, item.position + item.velocity * (pose.time - m_game.time())});
    pose.paddle.move(pose.paddle.changeTowards(m_previous.paddle.position()) * back);
    if (m_game.phase() == Phase::Serving) {
        pose.balls = {pose.paddle.servePoint()};
    } else if (pose.balls.size() == m_previous.balls.size()) {
        for (std::size_t index = 0; index < pose.balls.size(); ++index)
            pose.balls[index] =
                pose.balls[index] + (m_previous.balls[index] - pose.balls[index]) * back;
    }
    return pose;
}

} // namespace ringbrick
