// What each effect does: a unit for each row of `effectTable`, with the functions of EffectCode
// that it needs.

#include "engine/game/item_effects.h"

#include "engine/level/limits.h"
#include "engine/physics/brick_shape.h"

#include <utility>

namespace ringbrick {

namespace {

constexpr double splitDegrees = 25;
/// In heights of the arena a second.
constexpr double boltSpeed = 1.5;
/// Sideways, over the speed of falling.
constexpr double magnetPace = 1.5;

int idleTicksOfMagnet(const Game& game)
{
    return game.items().empty() ? std::numeric_limits<int>::max() : 0;
}

void attract(std::vector<FallingItem>& items, const Paddle& paddle, bool harmful)
{
    for (FallingItem& item : items) {
        if (infoOf(item.item).isHarmful != harmful || !paddle.isInFront(item.position))
            continue;
        double step = magnetPace * length(item.velocity) / ticksPerSecond;
        if (paddle.isRound())
            step /= std::max(length(item.position), step) * radiansPerDegree;
        const double change = std::clamp(-paddle.offsetOf(item.position), -step, step);
        if (paddle.isRound()) {
            item.position = rotated(item.position, direction(change));
            item.velocity = rotated(item.velocity, direction(change));
        } else {
            item.position.x += change;
        }
    }
}

} // namespace

template <Item>
struct ItemEffect;

template <>
struct ItemEffect<effectNamed("points")> {
    static void act(Game& game, double amount)
    {
        game.addScore(static_cast<std::int64_t>(amount), game.m_paddle.servePoint());
    }
};

template <>
struct ItemEffect<effectNamed("life")> {
    static void act(Game& game, double amount) { game.gainLives(static_cast<int>(amount)); }
};

template <>
struct ItemEffect<effectNamed("wide")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.widthShare *= amount; }
};

template <>
struct ItemEffect<effectNamed("narrow")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.widthShare *= amount; }
};

template <>
struct ItemEffect<effectNamed("slow")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.speedShare *= amount; }
};

template <>
struct ItemEffect<effectNamed("fast")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.speedShare *= amount; }
};

template <>
struct ItemEffect<effectNamed("multiball")> {
    static void act(Game& game, double amount)
    {
        const std::size_t count = game.m_balls.size();
        for (std::size_t index = 0; index < count; ++index) {
            // To either side in turn, and ever wider.
            for (int twins = 0; twins + 1 < amount && game.m_balls.size() < mostBalls; ++twins) {
                const int step = twins / 2 + 1;
                PlayBall twin = game.m_balls[index];
                twin.id = game.m_ballsSoFar++;
                const Vec2 position = twin.flight.positionAt(game.time());
                const Vec2 velocity =
                    std::exchange(twin.heldAt, std::nullopt)
                        ? -game.m_paddle.outwardAt(position) * twin.flight.nominalSpeed
                        : twin.flight.velocity;
                const double widest = std::min(splitDegrees, 4 * splitDegrees / amount);
                twin.flight.redirect(
                    game.time(),
                    rotated(velocity, direction((twins % 2 == 0 ? -step : step) * widest)));
                game.m_balls.push_back(twin);
            }
        }
    }
};

template <>
struct ItemEffect<effectNamed("sticky")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.longestHold = amount; }
};

template <>
struct ItemEffect<effectNamed("pierce")> {
    static void modify(Modifiers& modifiers, double) { modifiers.pierces = true; }
};

template <>
struct ItemEffect<effectNamed("bomb")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.blastReach = amount; }
};

template <>
struct ItemEffect<effectNamed("laser")> {
    static int ticksBetweenShots(double amount)
    {
        return static_cast<int>(ticksPerSecond / std::clamp(amount, 0.1, 1.0 * ticksPerSecond));
    }

    static int idleTicks(const Game& game, double amount)
    {
        return (game.ticksLeftOf(Item::Laser) - 1) % ticksBetweenShots(amount);
    }

    static void run(Game& game, double amount)
    {
        if (game.ticksLeftOf(Item::Laser) % ticksBetweenShots(amount) != 0 ||
            game.m_bolts.size() + 2 > mostBolts)
            return;
        const double speed = boltSpeed * game.m_world.arena().bounds().size().y;
        for (const double end : {-infinity, infinity}) {
            const Vec2 muzzle = game.m_paddle.pointOnFront(end);
            game.m_bolts.push_back(
                Ball::launched(game.time(), muzzle, game.m_paddle.outwardAt(muzzle) * -speed));
        }
    }
};

template <>
struct ItemEffect<effectNamed("shield")> {
    static void modify(Modifiers& modifiers, double) { modifiers.hasShield = true; }
};

template <>
struct ItemEffect<effectNamed("random")> {
    static void act(Game& game, double)
    {
        const int sort = game.m_random.below(static_cast<int>(Item::Random));
        // A pack may have given a usual name to this very effect.
        if (game.itemSet()[sort].effect != Item::Random)
            game.giveSort(sort);
    }
};

template <>
struct ItemEffect<effectNamed("none")> {};

template <>
struct ItemEffect<effectNamed("extraBall")> {
    static void act(Game& game, double amount)
    {
        for (int served = game.m_phase == Phase::Serving ? -1 : 0;
             served < amount && game.m_balls.size() < mostBalls; ++served)
            game.serve();
    }
};

template <>
struct ItemEffect<effectNamed("gold")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.coin = amount; }
};

template <>
struct ItemEffect<effectNamed("magnet")> {
    static void run(Game& game, double) { attract(game.m_items, game.m_paddle, false); }
    static int idleTicks(const Game& game, double) { return idleTicksOfMagnet(game); }
};

template <>
struct ItemEffect<effectNamed("collect")> {
    static void act(Game& game, double)
    {
        std::erase_if(game.m_items,
                      [](const FallingItem& item) { return infoOf(item.item).isHarmful; });
        while (!game.m_items.empty() && !game.isOver()) {
            const FallingItem item = game.m_items.back();
            game.m_items.pop_back();
            game.take(item);
        }
    }
};

template <>
struct ItemEffect<effectNamed("extend")> {
    static void act(Game& game, double amount)
    {
        for (int& ticks : game.m_itemTicks) {
            if (ticks > 0 && ticks < Game::lastingTicks / 4)
                ticks += static_cast<int>(amount * ticksPerSecond);
        }
    }
};

template <>
struct ItemEffect<effectNamed("reveal")> {
    static void act(Game& game, double)
    {
        for (int brick = 0; brick < game.m_world.brickCount(); ++brick)
            game.m_bricks[brick].hidden = false;
    }
};

template <>
struct ItemEffect<effectNamed("soften")> {
    static void act(Game& game, double)
    {
        for (int brick = 0; brick < game.m_world.brickCount(); ++brick) {
            if (!game.m_world.isSolid(brick))
                continue;
            const Kind& kind = game.m_bricks.kindOf(brick);
            if (kind.soft || (!kind.indestructible && kind.mostHits() > 1))
                game.transform(brick,
                               kind.explosive ? Bricks::Form::Explosive : Bricks::Form::Plain);
        }
    }
};

template <>
struct ItemEffect<effectNamed("kindle")> {
    static void act(Game& game, double)
    {
        const World& world = game.m_world;
        const auto canKindle = [&](int brick) {
            return world.isSolid(brick) && !game.m_bricks.kindOf(brick).explosive &&
                   !game.m_bricks.kindOf(brick).indestructible;
        };
        // Those that it has just lit pass nothing on. The count bounds the work among stacked
        // bricks.
        int tests = 2'000'000;
        for (int brick = 0; brick < world.brickCount() && tests > 0; ++brick) {
            const Bricks::State& state = game.m_bricks[brick];
            if (!world.isSolid(brick) || !game.m_bricks.kindOf(brick).explosive ||
                (state.form == Bricks::Form::Explosive && state.lastChange == game.time()))
                continue;
            const BrickShape shape(world, brick, game.time());
            forEachBrickNear(
                world, shape, shape.thickness() * blastShare, game.time(),
                [&](int other) { return --tests > 0 && canKindle(other); },
                [&](int other) { game.transform(other, Bricks::Form::Explosive); });
        }
    }
};

template <>
struct ItemEffect<effectNamed("win")> {
    static void act(Game& game, double) { game.finish(Phase::Won, game.m_paddle.servePoint()); }
};

template <>
struct ItemEffect<effectNamed("cancel")> {
    static void act(Game& game, double) { game.m_itemTicks = {}; }
};

template <>
struct ItemEffect<effectNamed("freeze")> {
    static void modify(Modifiers& modifiers, double) { modifiers.isFrozen = true; }
};

template <>
struct ItemEffect<effectNamed("ghost")> {
    static void modify(Modifiers& modifiers, double) { modifiers.isGhostly = true; }
};

template <>
struct ItemEffect<effectNamed("darkness")> {
    static void modify(Modifiers& modifiers, double) { modifiers.isDark = true; }
};

template <>
struct ItemEffect<effectNamed("scatter")> {
    static void modify(Modifiers& modifiers, double) { modifiers.scatters = true; }
};

template <>
struct ItemEffect<effectNamed("weak")> {
    static void modify(Modifiers& modifiers, double amount) { modifiers.harmlessChance = amount; }
};

template <>
struct ItemEffect<effectNamed("badMagnet")> {
    static void run(Game& game, double) { attract(game.m_items, game.m_paddle, true); }
    static int idleTicks(const Game& game, double) { return idleTicksOfMagnet(game); }
};

template <>
struct ItemEffect<effectNamed("loseLife")> {
    static void act(Game& game, double)
    {
        if (game.isOver())
            return;
        for (const PlayBall& ball : game.m_balls)
            game.report(EventType::BallLost, ball,
                        {.position = ball.flight.positionAt(game.time())});
        game.m_balls.clear();
        game.loseLife(game.m_paddle.servePoint());
    }
};

namespace {

template <class Effect>
constexpr EffectCode codeIn()
{
    static_assert(std::is_empty_v<Effect>, "each row of effectTable needs a unit");
    EffectCode code;
    if constexpr (requires { &Effect::act; })
        code.act = &Effect::act;
    if constexpr (requires { &Effect::modify; })
        code.modify = &Effect::modify;
    if constexpr (requires { &Effect::run; })
        code.run = &Effect::run;
    if constexpr (requires { &Effect::idleTicks; })
        code.idleTicks = &Effect::idleTicks;
    return code;
}

constexpr auto effectCodes = []<std::size_t... Row>(std::index_sequence<Row...>) {
    return std::array{codeIn<ItemEffect<effectTable[Row].item>>()...};
}(std::make_index_sequence<effectTable.size()>());

} // namespace

const EffectCode& codeOf(Item effect)
{
    return effectCodes.at(static_cast<std::size_t>(effect));
}

} // namespace ringbrick
