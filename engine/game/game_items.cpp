#include "engine/game/game.h"

#include "engine/physics/brick_shape.h"

#include <utility>

// Items: how they drop, fall and are caught, and what those do that act on more than the ball.

namespace ringbrick {
namespace {

constexpr int itemPoints = 500;
constexpr int mostLives = 999;
constexpr double wideShare = 1.5;
constexpr double narrowShare = 0.65;
constexpr double splitDegrees = 25;
constexpr int ticksBetweenBolts = 40;
// In heights of the arena a second.
constexpr double fallSpeed = 0.25;
constexpr double boltSpeed = 1.5;

/// By the level's weights, or any item alike without them.
Item drawItem(const std::map<std::string, double>& weights, Random& random)
{
    double total = 0;
    for (const auto& [name, weight] : weights)
        total += weight;
    if (total == 0)
        return itemTable[random.below(usualItemCount)].item;
    double rest = random.between(0, total);
    Item drawn = Item::Points;
    for (const auto& [name, weight] : weights) {
        if (weight > 0 && rest >= 0)
            drawn = itemNamed(name);
        rest -= weight;
    }
    return drawn;
}

} // namespace

double itemRadiusIn(const Arena& arena)
{
    return arena.shorterSide() / 42;
}

double itemSpeedIn(const Arena& arena)
{
    // In a round arena the way out is half as long.
    return fallSpeed * (arena.isRound() ? arena.radius : arena.height);
}

double Game::itemRadius() const
{
    return itemRadiusIn(m_world.arena());
}

void Game::maybeDrop(int brick)
{
    std::optional<Item> item = m_bricks.dropOf(brick);
    if (!item && settings().dropChance > 0 && m_random.between(0, 1) < settings().dropChance)
        item = drawItem(settings().dropWeights, m_random);
    if (!item || m_items.size() == mostFallingItems)
        return;
    const Vec2 position = BrickShape(m_world, brick, time()).center();
    m_items.push_back(
        {*item, position, m_paddle.outwardAt(position) * itemSpeedIn(m_world.arena())});
}

void Game::give(Item item)
{
    if (item == Item::Random)
        item = itemTable[m_random.below(static_cast<int>(Item::Random))].item;
    const ItemInfo& info = infoOf(item);
    m_itemTicks[static_cast<std::size_t>(item)] = info.seconds * ticksPerSecond;
    if (info.cancels)
        m_itemTicks[static_cast<std::size_t>(*info.cancels)] = 0;
    if (item == Item::Points)
        m_score += itemPoints;
    else if (item == Item::Life)
        m_lives = std::min(m_lives + 1, mostLives);
    else if (item == Item::Multiball)
        splitBalls();
}

void Game::splitBalls()
{
    const std::size_t count = m_balls.size();
    for (std::size_t index = 0; index < count; ++index) {
        for (const double degrees : {-splitDegrees, splitDegrees}) {
            if (m_balls.size() >= mostBalls)
                return;
            PlayBall twin = m_balls[index];
            twin.id = m_ballsSoFar++;
            const Vec2 position = twin.flight.positionAt(time());
            const Vec2 velocity = std::exchange(twin.heldAt, std::nullopt)
                                      ? -m_paddle.outwardAt(position) * twin.flight.nominalSpeed
                                      : twin.flight.velocity;
            twin.flight.redirect(time(), rotated(velocity, direction(degrees)));
            m_balls.push_back(twin);
        }
    }
}

void Game::runItems()
{
    for (int& ticks : m_itemTicks)
        ticks = std::max(ticks - 1, 0);
    if (!m_items.empty()) {
        const double radius = itemRadius();
        std::size_t kept = 0;
        for (FallingItem item : m_items) {
            item.position = item.position + item.velocity / ticksPerSecond;
            if (length(m_paddle.nearestPoint(item.position) - item.position) <= radius) {
                m_events.push_back(
                    {.type = EventType::ItemCaught, .position = item.position, .item = item.item});
                give(item.item);
            } else if (m_world.arena().contains(item.position, -radius)) {
                m_items[kept++] = item;
            }
        }
        m_items.resize(kept);
    }
    fitToItems();
    runLaser();
}

void Game::fitToItems()
{
    if (has(Item::Shield) != (m_world.boundary() == Boundary::Closed)) {
        // Level with the paddle's back, so that no ball gets behind it.
        m_world.closeAt(has(Item::Shield) ? std::optional(m_paddle.backDepth()) : std::nullopt);
        replanFlights();
    }

    const double share = (has(Item::Wide) ? wideShare : 1) * (has(Item::Narrow) ? narrowShare : 1);
    if (share == m_paddle.widthShare())
        return;
    Paddle resized = m_paddle;
    resized.setWidthShare(share);
    // Growing waits for a ball beside the paddle to pass.
    const auto isInTheWay = [&](const PlayBall& ball) {
        const Vec2 position = ball.flight.positionAt(time());
        return !ball.heldAt && resized.isInLane(position) &&
               length(resized.nearestPoint(position) - position) < m_world.ballRadius();
    };
    if (share < m_paddle.widthShare() || std::ranges::none_of(m_balls, isInTheWay))
        m_paddle = resized;
}

void Game::runLaser()
{
    if (has(Item::Laser) && ticksLeftOf(Item::Laser) % ticksBetweenBolts == 0 &&
        m_bolts.size() + 2 <= mostBolts) {
        for (const double end : {-infinity, infinity}) {
            const Vec2 muzzle = m_paddle.pointOnFront(end);
            m_bolts.push_back(Ball::launched(time(), muzzle,
                                             m_paddle.outwardAt(muzzle) *
                                                 (-boltSpeed * m_world.arena().bounds().size().y)));
        }
    }
    std::size_t kept = 0;
    for (Ball bolt : m_bolts) {
        const auto contact = Solver::of(CollisionMethod::Exact).advance(m_world, bolt, time());
        if (!contact)
            m_bolts[kept++] = bolt;
        else if (contact->brick >= 0 && !isOver())
            strike(*contact, -1, false);
    }
    m_bolts.resize(kept);
}

void Game::endItems()
{
    m_itemTicks = {};
    m_items.clear();
    m_bolts.clear();
    fitToItems();
}

} // namespace ringbrick
