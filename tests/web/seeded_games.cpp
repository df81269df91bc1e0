#include "tests/engine/game/seeded_games.h"

#include "engine/web/wasm/bridge.h"

RINGBRICK_EXPORT(seededGames) std::uint64_t seededGames()
{
    return ringbrick::test::hashOfStillGames();
}

RINGBRICK_EXPORT(seededGamesInMotion) std::uint64_t seededGamesInMotion()
{
    return ringbrick::test::hashOfMovingGames();
}

RINGBRICK_EXPORT(seededGamesWithShapes) std::uint64_t seededGamesWithShapes()
{
    return ringbrick::test::hashOfShapedGames();
}

RINGBRICK_EXPORT(seededGamesWithPlots) std::uint64_t seededGamesWithPlots()
{
    return ringbrick::test::hashOfGamesWithPlots([](const ringbrick::Game&) {});
}
