#include "engine/analysis/bot.h"

#include "engine/analysis/foresight.h"

#include <utility>

namespace ringbrick {
namespace {

constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
constexpr double serveSeconds = 0.6;
constexpr double lookAgainSeconds = 0.5;
/// How far along the paddle it dares to meet the ball, less what its errors need.
constexpr double boldestOffset = 0.9;
constexpr int ticksBetweenFidgets = ticksPerSecond / 10;
constexpr double fidgetShare = 0.02; ///< Of half the paddle.
// In ticks that are played at once.
constexpr std::int64_t longestCoast = std::int64_t{60} * ticksPerSecond;
constexpr int longestMove = 128;

/// Close to the normal distribution, from the four basic operations alone.
double bell(Random& random)
{
    double sum = 0;
    for (int draw = 0; draw < 6; ++draw)
        sum += random.between(-1, 1);
    return sum / std::numbers::sqrt2;
}

} // namespace

Input Bot::operator()(const Game& game)
{
    const std::int64_t tick = game.ticks();
    if (std::exchange(m_expectedTick, tick + 1) != tick) {
        m_goal = m_hand = game.paddle().position();
        m_thinkTick = tick;
        m_launchTick = never;
        m_planned = {};
    }
    if (!game.events().empty())
        thinkAt(game, m_skill.reaction);
    if (tick >= m_thinkTick)
        think(game);

    if (m_hand != m_goal)
        moveHand(game);
    const bool launch = tick >= m_launchTick;
    if (launch)
        m_launchTick = never;
    return {.target = target(game), .launch = launch};
}

void Bot::playOn(Game& game, std::int64_t mostTicks, bool keepLives)
{
    Input input = (*this)(game);
    const std::int64_t tick = game.ticks();
    const std::int64_t idleTicks =
        std::min({m_thinkTick - tick, m_launchTick - tick, mostTicks, longestCoast});
    const double travel = std::abs(game.paddle().changeTowards(m_hand)) + std::abs(m_goal - m_hand);
    int ticks =
        input.launch || idleTicks < 2 ? 0 : game.quietTicks(static_cast<int>(idleTicks), travel);
    if (ticks < 2) {
        input.keepLives = keepLives;
        game.tick(input);
        return;
    }
    std::array<double, longestMove> targets; // NOLINT(*-member-init): only those set are read.
    targets[0] = m_hand;
    int count = 1;
    for (; count < ticks && m_hand != m_goal; ++count) {
        moveHand(game);
        targets[count] = m_hand;
        ticks = count + 1 == longestMove ? longestMove : ticks;
    }
    game.coast(ticks, std::span(targets).first(count));
    m_expectedTick = game.ticks();
}

void Bot::moveHand(const Game& game)
{
    const double way = game.paddle().isRound() ? wrapped180(m_goal - m_hand) : m_goal - m_hand;
    const double step = speed(game) / ticksPerSecond;
    m_hand = std::abs(way) <= step ? m_goal : m_hand + std::copysign(step, way);
}

double Bot::target(const Game& game) const
{
    if (!game.modifiers().isGhostly || game.ticks() % ticksBetweenFidgets != 0)
        return m_hand;
    const Paddle& paddle = game.paddle();
    const double step = fidgetShare * paddle.halfSpan();
    if (std::abs(paddle.changeTowards(m_hand)) >= step)
        return m_hand;
    // Away from the nearer wall, which might leave it no room.
    return paddle.position() +
           std::copysign(step, game.world().arena().center().x - paddle.position());
}

void Bot::thinkAt(const Game& game, double delay)
{
    m_thinkTick =
        std::min(m_thinkTick, game.ticks() + 1 + static_cast<std::int64_t>(delay * ticksPerSecond));
}

double Bot::speed(const Game& game) const
{
    return game.paddle().isRound() ? m_skill.degreesPerSecond
                                   : m_skill.widthsPerSecond * game.world().arena().width;
}

double Bot::secondsBetween(const Game& game, double from, double to) const
{
    const double way = std::abs(game.paddle().isRound() ? wrapped180(to - from) : to - from);
    return std::max(way - game.paddle().halfSpan() / 2, 0.0) / speed(game);
}

void Bot::think(const Game& game)
{
    m_thinkTick = never;
    const Paddle& paddle = game.paddle();
    const Arena& arena = game.world().arena();
    const bool isServing = game.phase() == Phase::Serving;
    const auto isHeld = [](const PlayBall& ball) { return ball.heldAt.has_value(); };
    if (m_launchTick == never && (isServing || std::ranges::any_of(game.balls(), isHeld))) {
        m_launchTick =
            game.ticks() + (isServing ? static_cast<int>(serveSeconds * ticksPerSecond) : 0);
        if (isServing)
            m_goal = paddle.isRound() ? m_hand + m_random.between(-150, 150)
                                      : arena.width * m_random.between(0.1, 0.9);
    }

    // The first ball that it can get to in time; failing that, the one that is nearest to it.
    std::optional<Arrival> next;
    std::tuple<bool, bool, double> nextRank;
    for (const PlayBall& ball : game.balls()) {
        if (ball.heldAt || !paddle.isInFront(ball.flight.positionAt(game.time())))
            continue;
        const Arrival arrival = foresee(game, ball);
        const double lateness = game.time() +
                                secondsBetween(game, m_hand, paddle.positionFor(arrival.point)) -
                                arrival.time;
        const bool isLate = arrival.isCertain && lateness > 0;
        const std::tuple rank(isLate, !arrival.isCertain, isLate ? lateness : arrival.time);
        if (!next || rank < nextRank) {
            next = arrival;
            nextRank = rank;
        }
    }
    if (!next) {
        thinkAt(game, lookAgainSeconds);
        return;
    }
    if (game.balls().size() > 1 || !game.items().empty())
        thinkAt(game, m_skill.reaction);
    if (const std::optional<double> item = itemWorthFetching(game, *next))
        m_goal = *item;
    else if (next->isCertain)
        m_goal = placeFor(game, *next);
    else
        m_goal = paddle.isRound() ? paddle.positionFor(next->point)
                                  : (next->point.x + arena.width / 2) / 2;
}

Bot::Arrival Bot::foresee(const Game& game, const PlayBall& ball) const
{
    Ball flight =
        Ball::launched(game.time(), ball.flight.positionAt(game.time()), ball.flight.velocity);
    int walls = 0;
    int bricks = 0;
    while (const auto contact = nextBounce(game, game.world(), flight)) {
        const double kick = contact->brick < 0 ? 1 : game.bricks().kindOf(contact->brick).bumper;
        if ((contact->brick < 0 ? ++walls > m_skill.wallsForeseen
                                : ++bricks > m_skill.bricksForeseen) ||
            kick != 1 || scattersAt(game, *contact)) {
            // It cannot be back before it has flown straight from there.
            const double seconds = secondsToPaddle(
                game, flight.origin, game.paddle().outwardAt(flight.origin) * flight.nominalSpeed,
                game.world().ballRadius());
            return {ball.id, flight.since + seconds / kick, flight.origin};
        }
    }
    return {ball.id, flight.since, flight.origin, flight.nominalSpeed, true};
}

std::optional<double> Bot::itemWorthFetching(const Game& game, const Arrival& next) const
{
    const Paddle& paddle = game.paddle();
    for (const FallingItem& item :
         m_skill.fetchesItems ? game.items() : std::span<const FallingItem>()) {
        const double seconds =
            secondsToPaddle(game, item.position, item.velocity, game.itemRadius());
        const double place = paddle.positionFor(item.position + item.velocity * seconds);
        const double backAt = game.time() + seconds + 2 * m_skill.reaction +
                              secondsBetween(game, place, paddle.positionFor(next.point));
        if (isWanted(item) && seconds > 0 && secondsBetween(game, m_hand, place) < seconds &&
            backAt < next.time)
            return place;
    }
    return std::nullopt;
}

double Bot::placeFor(const Game& game, const Arrival& arrival)
{
    if (arrival.ball == m_planned.ball &&
        length(arrival.point - m_planned.point) < game.world().ballRadius() &&
        game.time() < m_planned.time && game.paddle().widthShare() == m_plannedWidth)
        return m_plannedPlace;
    const Paddle& paddle = game.paddle();
    const double perLength = paddle.isRound() ? 1 / (length(arrival.point) * radiansPerDegree) : 1;
    const double spread =
        length({m_skill.error * arrival.speed * perLength,
                m_skill.overshoot * paddle.changeTowards(paddle.positionFor(arrival.point))});
    const double offset =
        bestOffset(game, arrival, std::max(boldestOffset * paddle.halfSpan() - 2.2 * spread, 0.0));
    m_planned = arrival;
    m_plannedWidth = paddle.widthShare();
    m_plannedPlace = paddle.positionFor(arrival.point) - offset + spread * bell(m_random);
    return m_plannedPlace;
}

double Bot::bestOffset(const Game& game, const Arrival& arrival, double widest)
{
    double best = 0;
    double bestWorth = -1;
    int bounces = m_skill.shotLength;
    // The shots are spread evenly, but differently each time, and tried in a scattered order.
    const double first = m_random.between(0, 1);
    for (int shot = 0; shot < m_skill.shotsWeighed && bestWorth < 1; ++shot) {
        const double share = first + shot * std::numbers::phi;
        const double offset = widest * (2 * (share - std::floor(share)) - 1);
        Paddle paddle = game.paddle();
        paddle.move(paddle.changeTowards(paddle.positionFor(arrival.point) - offset));
        const Ball ball = Ball::launched(arrival.time, arrival.point,
                                         paddle.returnDirection(arrival.point) * arrival.speed);
        if (const double worth = worthOfFlight(game, ball, bounces); worth > bestWorth) {
            best = offset;
            bestWorth = worth;
        }
        // A hit that late is worth no more than the best, so no shot is followed so far.
        while (bounces > 0 && 1.0 / bounces <= bestWorth)
            --bounces;
    }
    return best;
}

} // namespace ringbrick
