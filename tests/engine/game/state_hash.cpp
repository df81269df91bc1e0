#include "engine/game/replay.h"
#include "tests/engine/game/seeded_games.h"

#include <iostream>

// Fails unless the seeded games end on the known hash. Another hash means that stored replays no
// longer verify, so this one never changes.

int main()
{
    static_assert(ringbrick::rulesVersion == 1);
    constexpr std::uint64_t knownHash = 5342979228388358670U;

    const std::uint64_t hash = ringbrick::test::hashOfSeededGames();
    std::cout << "hash " << hash << ", expected " << knownHash << '\n';
    return hash == knownHash ? 0 : 1;
}
