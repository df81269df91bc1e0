#include "engine/scene/effects.h"

#include "engine/physics/brick_shape.h"

namespace ringbrick {
namespace {

/// Bounds a frame's work when thousands of bricks go at once.
constexpr std::size_t mostEvents = 96;

} // namespace

void Effects::observe(const Game& game)
{
    const double now = game.time();
    for (const Event& event : game.events().last(std::min(game.events().size(), mostEvents))) {
        PastEvent past{now, event};
        if (event.brick >= 0) {
            const BrickShape shape(game.world(), event.brick, now);
            past = {now,
                    event,
                    game.bricks().kindOf(event.brick).color,
                    shape.center(),
                    shape.reach(),
                    shape.thickness()};
            if (const int ring = game.world().ringOf(event.brick);
                ring >= 0 && game.world().rings()[ring].shape.isDisc())
                past.brickCenter = game.world().ringAt(ring, now).center;
        }
        m_events.push_back(past);
    }
    for (const PlayBall& ball : game.balls()) {
        if (!ball.heldAt)
            m_trail.push_back({now, ball.flight.positionAt(now), ball.flight.velocity});
    }
    while (!m_events.empty() &&
           (m_events.size() > mostEvents || m_events.front().time < now - eventSeconds))
        m_events.pop_front();
    while (!m_trail.empty() && m_trail.front().time < now - trailSeconds)
        m_trail.pop_front();
}

void Effects::forgetAfter(double time)
{
    std::erase_if(m_events, [time](const PastEvent& past) { return past.time > time; });
    std::erase_if(m_trail, [time](const Footprint& print) { return print.time > time; });
}

} // namespace ringbrick
