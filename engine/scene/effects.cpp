#include "engine/scene/effects.h"

#include "engine/physics/brick_shape.h"

namespace ringbrick {
namespace {

/// Bounds a frame's work when thousands of bricks go at once.
constexpr std::size_t mostEvents = 96;

bool hasOwnReaches(const Game& game)
{
    for (int brick = 0; brick < game.world().brickCount(); ++brick) {
        if (game.bricks().exists(brick) && game.bricks().kindOf(brick).blastReach != blastShare)
            return true;
    }
    return std::ranges::any_of(game.itemSet().all(), [](const ItemSort& item) {
        return item.effect == Item::Bomb && item.amount != blastShare;
    });
}

} // namespace

double Effects::blastRadiusOf(const Game& game, const PastEvent& past)
{
    if (!m_hasOwnReaches)
        m_hasOwnReaches = hasOwnReaches(game);
    const Kind& kind = game.bricks().kindOf(past.event.brick);
    const double reach =
        std::max(kind.explosive ? kind.blastReach : 0, game.modifiers().blastReach);
    // The blast has its brick's shape, so the ring lies between that shape's two sizes.
    const double brick = (past.brickReach + past.brickThickness / 2) / 2;
    return *m_hasOwnReaches ? brick + reach * past.brickThickness : 0;
}

void Effects::observe(const Game& game)
{
    const double now = game.time();
    m_popUps.observe(game);
    if (!game.modifiers().isDark)
        m_darkSince = now;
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
            if (event.type == EventType::Explosion)
                past.blastRadius = blastRadiusOf(game, past);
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
    m_popUps.forgetAfter(time);
}

} // namespace ringbrick
