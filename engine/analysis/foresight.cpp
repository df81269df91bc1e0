#include "engine/analysis/foresight.h"

namespace ringbrick {

namespace {

constexpr double longestForesight = 60; ///< Seconds.
/// Between two bounces. Portals that face each other would go on for ever.
constexpr int mostPortals = 3;

// Of a hit on a brick, where one on the goal has 1.
constexpr double keyWorth = 0.8;
constexpr double neededWorth = 0.25; ///< It must go, but opens nothing.
constexpr double spareWorth = 0.02;
/// What is left of a brick's worth for each that must be broken on the way to it.
constexpr double diggingShare = 0.6;
constexpr int deepestDigging = 3;

bool gives(const Game& game, int brick)
{
    const Kind& kind = game.bricks().kindOf(brick);
    return !kind.indestructible || (kind.soft && game.modifiers().pierces);
}

double worthOfBrick(const Plot& plot, int brick)
{
    if (!plot.waitsFor(brick))
        return spareWorth;
    if (plot.groupCount() == 1)
        return 1;
    if (!plot.isKey(brick))
        return plot.goal() == Plot::wholeLevel ? neededWorth : spareWorth;
    for (int group = plot.groupOf(brick); group != Plot::wholeLevel; group = plot.parentOf(group)) {
        if (group == plot.goal())
            return 1;
    }
    return keyWorth;
}

/// Of the brick, or of a better one that it hides. `velocity` is the ball's before the contact.
double worthOfHit(const Game& game, Contact contact, Vec2 velocity)
{
    double best = worthOfBrick(game.plot(), contact.brick);
    if (best >= diggingShare)
        return best;
    World world = game.world();
    double share = diggingShare;
    for (int depth = 0; depth < deepestDigging && share > best; ++depth) {
        world.remove(contact.brick);
        Ball ball = Ball::launched(contact.time, contact.position, velocity);
        const std::optional<Contact> next = nextBounce(game, world, ball);
        if (!next || next->brick < 0 || !gives(game, next->brick))
            break;
        contact = *next;
        best = std::max(best, share * worthOfBrick(game.plot(), contact.brick));
        share *= diggingShare;
    }
    return best;
}

} // namespace

double secondsToPaddle(const Game& game, Vec2 position, Vec2 velocity, double radius)
{
    const double depth = game.paddle().frontDepth() - radius;
    if (game.paddle().isRound())
        return length(position) < depth || dot(position, velocity) < 0
                   ? exitFromCircle({position, velocity}, depth).time
                   : 0;
    return velocity.y > 0 ? std::max(depth - position.y, 0.0) / velocity.y : infinity;
}

std::optional<Contact> nextBounce(const Game& game, const World& world, Ball& ball)
{
    for (int portals = 0;; ++portals) {
        const Vec2 velocity = ball.velocity;
        const double seconds = secondsToPaddle(game, ball.origin, velocity, world.ballRadius());
        const double until = ball.since + std::min(seconds, longestForesight);
        const auto contact = Solver::of(CollisionMethod::Exact).advance(world, ball, until);
        if (!contact || contact->surface == Surface::Exit) {
            ball.redirect(until, ball.velocity);
            return std::nullopt;
        }
        const std::optional<Vec2> exit =
            portals < mostPortals ? game.portalExit(world, *contact, normalized(velocity))
                                  : std::nullopt;
        if (!exit)
            return contact;
        ball = Ball::launched(contact->time, *exit, velocity);
    }
}

bool scattersAt(const Game& game, const Contact& contact)
{
    return game.modifiers().scatters ||
           (contact.brick >= 0 && game.bricks().kindOf(contact.brick).scatters);
}

double worthOfFlight(const Game& game, Ball ball, int bounces)
{
    for (int bounce = 1; bounce <= bounces; ++bounce) {
        const Vec2 velocity = ball.velocity;
        const auto contact = nextBounce(game, game.world(), ball);
        if (!contact)
            break;
        if (contact->brick >= 0 && gives(game, contact->brick))
            return worthOfHit(game, *contact, velocity) / bounce;
        if (scattersAt(game, *contact))
            break;
    }
    return 0;
}

bool isWanted(const FallingItem& item)
{
    if (item.item == Item::Wide || item.item == Item::Narrow)
        return item.amount > 1;
    if (item.item == Item::Slow || item.item == Item::Fast)
        return item.amount < 1;
    return !infoOf(item.item).isHarmful && item.item != effectNamed("none");
}

} // namespace ringbrick
