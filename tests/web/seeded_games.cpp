#include "tests/engine/game/seeded_games.h"

#include "engine/web/wasm/bridge.h"

RINGBRICK_EXPORT std::uint64_t seededGames()
{
    return ringbrick::test::hashOfSeededGames();
}
