#include "engine/game/replay.h"
#include "tests/engine/game/seeded_games.h"

#include <iostream>
#include <set>

// Fails unless the seeded games end on the known hashes. Another hash means that stored replays no
// longer verify, so these never change.

int main()
{
    using namespace ringbrick::test;
    static_assert(ringbrick::rulesVersion == 1);
    const auto holds = [](const char* name, std::uint64_t hash, std::uint64_t known) {
        std::cout << name << ' ' << hash << ", expected " << known << '\n';
        return hash == known;
    };
    const bool still = holds("hash", hashOfStillGames(), 5342979228388358670U);
    const bool moving = holds("in motion", hashOfMovingGames(), 9510243844508506107U);
    const bool shaped = holds("with shapes", hashOfShapedGames(), 11736067446722692672U);
    std::set<ringbrick::EventType> seen;
    const auto note = [&](const ringbrick::Game& game) {
        for (const ringbrick::Event& event : game.events())
            seen.insert(event.type);
    };
    const bool plotted = holds("with plots", hashOfGamesWithPlots(note), 8496225753116248636U);
    // All but a win and a loss, since the games are endless.
    const bool coversAll =
        seen.size() + 2 == static_cast<std::size_t>(ringbrick::EventType::ExtraLife) + 1;
    std::cout << seen.size() << " types of event occur with plots\n";
    return still && moving && shaped && plotted && coversAll ? 0 : 1;
}
