#include "engine/game/replay.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/random_levels.h"

#include <iostream>

// Plays seeded games on random levels, and fails unless they end on the known hash. Another hash
// means that stored replays no longer verify, so this one never changes.

int main()
{
    using namespace ringbrick;
    using namespace ringbrick::test;
    static_assert(rulesVersion == 1);
    constexpr std::uint64_t knownHash = 5342979228388358670U;

    std::uint64_t hash = 0;
    std::int64_t events = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Random random(seed);
        Level level = randomLevel(random);
        level.chosen.ballSpeed = level.arena.shorterSide() * random.between(0.3, 3);
        level.collision = seed % 4 == 0 ? CollisionMethod::Stepped : CollisionMethod::Exact;
        level.rimSpeed = seed % 3 == 0 ? 1.7 : 1;
        level.dropChance = seed % 2 == 0 ? 0 : 0.7;
        Game game(level, testKinds(), {.seed = seed, .endless = true});
        const double wobble = level.arena.isRound() ? 18 : level.paddleWidth() * 0.7;
        while (game.time() < 40) {
            game.tick(followBall(game, random.between(-wobble, wobble)));
            events += std::ssize(game.events());
        }
        hash = Random(hash ^ game.stateHash()).next();
    }
    std::cout << events << " events, hash " << hash << ", expected " << knownHash << '\n';
    return hash == knownHash ? 0 : 1;
}
