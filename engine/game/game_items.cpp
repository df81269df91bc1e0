// How items drop, fall, are caught and wear off. What each does is in item_effects.cpp.

#include "engine/game/game.h"
#include "engine/game/item_effects.h"

namespace ringbrick {

namespace {

/// In heights of the arena a second.
constexpr double fallSpeed = 0.25;
// Of what items that last for a life add up to.
constexpr double leastStackedShare = 0.25;
constexpr double mostStackedShare = 4;

/// By the level's weights, or any usual item alike without them.
int drawSort(const std::map<std::string, double>& weights, const ItemSet& items, Random& random)
{
    double total = 0;
    for (const auto& [name, weight] : weights)
        total += weight;
    if (total == 0)
        return random.below(usualItemCount);
    double rest = random.between(0, total);
    std::string_view drawn;
    for (const auto& [name, weight] : weights) {
        if (weight > 0 && rest >= 0)
            drawn = name;
        rest -= weight;
    }
    return items.sortOf(drawn);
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
    std::optional<int> sort = m_bricks.dropSortOf(brick);
    if (!sort && settings().dropChance > 0 && m_random.between(0, 1) < settings().dropChance)
        sort = drawSort(settings().dropWeights, itemSet(), m_random);
    if ((!sort && !m_modifiers.coin) || m_items.size() == mostFallingItems)
        return;
    const Vec2 position = centerOf(brick);
    const Vec2 velocity = m_paddle.outwardAt(position) * itemSpeedIn(m_world.arena());
    if (sort)
        m_items.push_back(
            {itemSet()[*sort].effect, position, velocity, *sort, itemSet()[*sort].amount});
    else
        m_items.push_back(
            {Item::Points, position, velocity, static_cast<int>(Item::Points), *m_modifiers.coin});
}

void Game::give(Item item)
{
    const int number = static_cast<int>(item);
    apply(item, {number < usualItemCount ? number : -1, infoOf(item).amount.usual},
          infoOf(item).seconds);
}

void Game::giveSort(int sort)
{
    apply(itemSet()[sort].effect, {sort, itemSet()[sort].amount}, itemSet()[sort].seconds);
}

void Game::take(const FallingItem& item)
{
    const std::size_t event = m_events.size();
    const std::int64_t before = m_score;
    m_events.push_back({.type = EventType::ItemCaught,
                        .position = item.position,
                        .item = item.item,
                        .itemSort = item.sort});
    apply(item.item, {item.sort, item.amount}, itemSet()[item.sort].seconds);
    // What it collected has events of its own.
    if (m_events.back().type != EventType::ItemCaught || event + 1 == m_events.size())
        m_events[event].points = m_score - before;
}

void Game::apply(Item effect, Dose dose, double seconds)
{
    const ItemInfo& info = infoOf(effect);
    if (info.seconds > 0) {
        const bool lasts = seconds <= 0;
        if (lasts && info.cancels) {
            // Opposites that last for a life are factors on each other, and on themselves.
            for (const Item other : {effect, *info.cancels}) {
                if (isLasting(other))
                    dose.amount =
                        std::clamp(dose.amount * m_doses[static_cast<std::size_t>(other)].amount,
                                   std::min(leastStackedShare, dose.amount),
                                   std::max(mostStackedShare, dose.amount));
            }
        }
        m_doses[static_cast<std::size_t>(effect)] = dose;
        m_itemTicks[static_cast<std::size_t>(effect)] =
            lasts ? lastingTicks
                  : static_cast<int>(
                        std::clamp(std::round(seconds * ticksPerSecond), 1.0, lastingTicks / 4.0));
        if (info.cancels)
            m_itemTicks[static_cast<std::size_t>(*info.cancels)] = 0;
    }
    if (const auto act = codeOf(effect).act)
        act(*this, dose.amount);
    updateModifiers();
}

void Game::updateModifiers()
{
    m_modifiers = {};
    m_isAnyInForce = false;
    for (std::size_t row = 0; row < effectTable.size(); ++row) {
        if (m_itemTicks[row] == 0)
            continue;
        m_isAnyInForce = true;
        if (const auto modify = codeOf(effectTable[row].item).modify)
            modify(m_modifiers, m_doses[row].amount);
    }
}

void Game::runItems()
{
    if (m_isAnyInForce) {
        bool hasAnyEnded = false;
        for (int& ticks : m_itemTicks) {
            hasAnyEnded = hasAnyEnded || ticks == 1;
            ticks = std::max(ticks - 1, 0);
        }
        if (hasAnyEnded)
            updateModifiers();
    }
    if (!m_items.empty())
        moveItems();
    fitToItems();
    for (std::size_t row = 0; m_isAnyInForce && row < effectTable.size(); ++row) {
        if (const auto run = m_itemTicks[row] > 0 ? codeOf(effectTable[row].item).run : nullptr)
            run(*this, m_doses[row].amount);
    }
    runBolts();
}

void Game::moveItems()
{
    const double radius = itemRadius();
    for (FallingItem& item : m_items)
        item.position = item.position + item.velocity / ticksPerSecond;
    const auto isCaught = [&](const FallingItem& item) {
        return !m_isPaddleAway &&
               length(m_paddle.nearestPoint(item.position) - item.position) <= radius;
    };
    // One at a time, since an effect may change those that still fall.
    while (!isOver()) {
        const auto caught = std::ranges::find_if(m_items, isCaught);
        if (caught == m_items.end())
            break;
        const FallingItem item = *caught;
        m_items.erase(caught);
        take(item);
    }
    std::erase_if(m_items, [&](const FallingItem& item) {
        return !m_world.arena().contains(item.position, -radius);
    });
}

void Game::fitToItems()
{
    if (m_modifiers.hasShield != (m_world.boundary() == Boundary::Closed)) {
        // Level with the paddle's back, so that no ball gets behind it.
        m_world.closeAt(m_modifiers.hasShield ? std::optional(m_paddle.backDepth()) : std::nullopt);
        replanFlights();
    }

    const double share = m_modifiers.widthShare;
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

void Game::runBolts()
{
    std::size_t kept = 0;
    for (Ball bolt : m_bolts) {
        const auto contact = Solver::of(CollisionMethod::Exact).advance(m_world, bolt, time());
        if (!contact)
            m_bolts[kept++] = bolt;
        else if (contact->brick >= 0 && !isOver())
            strike(*contact, -1, Force::Hit);
    }
    m_bolts.resize(kept);
}

void Game::endItems()
{
    m_itemTicks = {};
    m_items.clear();
    m_bolts.clear();
    updateModifiers();
    fitToItems();
}

} // namespace ringbrick
