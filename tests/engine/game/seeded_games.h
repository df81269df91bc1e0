#pragma once

#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/random_levels.h"

namespace ringbrick::test {

/// Plays seeded games on levels that `makeLevel` draws.
inline std::uint64_t hashOfSeededGames(Level (&makeLevel)(Random&), double seconds)
{
    std::uint64_t hash = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Random random(seed);
        Level level = makeLevel(random);
        level.chosen.ballSpeed = level.arena.shorterSide() * random.between(0.3, 3);
        level.collision = seed % 4 == 0 ? CollisionMethod::Stepped : CollisionMethod::Exact;
        level.rimSpeed = seed % 3 == 0 ? 1.7 : 1;
        level.dropChance = seed % 2 == 0 ? 0 : 0.7;
        Game game(level, testKinds(), {.seed = seed, .endless = true});
        const double wobble = level.arena.isRound() ? 18 : level.paddleWidth() * 0.7;
        while (game.time() < seconds)
            game.tick(followBall(game, random.between(-wobble, wobble)));
        hash = Random(hash ^ game.stateHash()).next();
    }
    return hash;
}

inline std::uint64_t hashOfStillGames()
{
    return hashOfSeededGames(randomLevel, 40);
}

/// These games are shorter, since a build without optimisation plays them slowly.
inline std::uint64_t hashOfMovingGames()
{
    return hashOfSeededGames(randomMovingLevel, 8);
}

inline std::uint64_t hashOfShapedGames()
{
    return hashOfSeededGames(randomMovingShapedLevel, 6);
}

/// A moving level with a plot, bricks of every behaviour, and an item of every effect.
inline Pack randomPackWithPlot(Random& random)
{
    Pack pack{{.extraLifeEvery = 700}, testKinds()};
    pack.kinds.insert(pack.kinds.end(),
                      {{.name = "spare", .optional = true},
                       {.name = "clay", .soft = true},
                       {.name = "chaos", .hits = 2, .scatters = true},
                       {.name = "seed", .grows = true},
                       {.name = "door", .portal = true},
                       {.name = "troll", .regenerates = 0.5, .staysBroken = true, .healsTo = 3},
                       {.name = "mine", .explosive = true, .blastReach = 3},
                       {.name = "spring", .indestructible = true, .bumper = 2}});
    Level level = randomMovingShapedLevel(random);
    level.chosen.ballSpeed = level.arena.shorterSide() * random.between(1, 3);
    level.dropChance = 0.8;
    for (const ItemInfo& info : effectTable) {
        const std::string name = "own " + std::string(info.name);
        pack.items[name] = {.effect = info.item, .seconds = random.below(4)};
        level.dropWeights[name] = 1;
    }
    // The key is one wide block, so that it is soon cleared.
    level.groups["key"] = {};
    level.groups["wave"] = {.after = "key"};
    level.groups["gate"] = {.until = "key"};
    level.goal = "wave";
    const auto anyKind = [&] {
        return pack.kinds[random.below(static_cast<int>(pack.kinds.size()))].name;
    };
    for (Block& block : level.blocks) {
        block.kind = anyKind();
        if (random.below(4) == 0)
            block.group = random.below(2) == 0 ? "wave" : "gate";
    }
    for (Ring& ring : level.rings)
        ring.kind = anyKind();
    const Bounds bounds = level.arena.bounds();
    const Vec2 size = bounds.size();
    level.blocks.push_back(
        blockIn("key", {bounds.center().x - size.x / 4, bounds.center().y + size.y / 5, size.x / 2,
                        size.y / 50, "red"}));
    pack.levels = {std::move(level)};
    return pack;
}

/// `observe` sees each game after each tick.
template <class Observe>
std::uint64_t hashOfGamesWithPlots(const Observe& observe)
{
    std::uint64_t hash = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Random random(seed);
        const Pack pack = randomPackWithPlot(random);
        const Level& level = pack.levels[0];
        Game game(pack, level, {.seed = seed, .endless = true, .earlierScore = 300});
        const double wobble = level.arena.isRound() ? 18 : level.paddleWidth() * 0.7;
        for (std::size_t tick = 0; game.time() < 8; ++tick) {
            // Too few of those that fall are caught in so short a game.
            if (tick % 100 == 99)
                game.giveDrop(
                    "own " +
                    std::string(effectTable[(seed * 9 + tick / 100) % effectTable.size()].name));
            game.tick(followBall(game, random.between(-wobble, wobble)));
            observe(game);
        }
        hash = Random(hash ^ game.stateHash()).next();
    }
    return hash;
}

} // namespace ringbrick::test
