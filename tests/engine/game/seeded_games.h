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

} // namespace ringbrick::test
