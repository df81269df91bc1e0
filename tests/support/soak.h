#pragma once

#include "engine/game/game.h"
#include "tests/support/random_levels.h"

#include <set>

namespace ringbrick::test {

using LevelMaker = Level (*)(Random&);

struct SoakReport {
    std::int64_t levels = 0;
    std::int64_t contacts = 0;
    std::int64_t movingContacts = 0;
    std::int64_t crushes = 0;
    std::int64_t traps = 0;
    double deepestOverlap = 0; ///< In radii, as are the gaps.
    double widestContactGap = 0;
    double largestSpeedError = 0; ///< As a share of the nominal speed.
    std::string fault;            ///< The first, with its seed; empty when there was none.
};

/// Flies a ball through one random level after another, from `firstSeed` on, until it has had
/// `contacts` contacts, and checks every flight and contact against distance_check.h.
SoakReport soak(std::uint64_t firstSeed, std::int64_t contacts,
                CollisionMethod method = CollisionMethod::Exact,
                LevelMaker makeLevel = randomLevel);

/// The same on levels whose groups move, against pose_check.h too.
SoakReport soakInMotion(std::uint64_t firstSeed, std::int64_t contacts,
                        CollisionMethod method = CollisionMethod::Exact,
                        LevelMaker makeLevel = randomMovingLevel);

struct GameSoakReport {
    std::int64_t games = 0;
    std::int64_t ticks = 0;
    std::int64_t appearances = 0; ///< Of bricks that came, grew or grew back.
    std::int64_t rewinds = 0;
    std::map<EventType, std::int64_t> events;
    std::set<Item> effectsCaught;
    std::string fault; ///< The first, with its seed and tick; empty when there was none.
};

/// Lets a bot play that many packs of random_packs.h, from `firstSeed` on. Each tick is checked
/// against distance_check.h, pose_check.h and plot_check.h, and each game is rewound and replayed.
GameSoakReport soakGames(std::uint64_t firstSeed, int games);

} // namespace ringbrick::test
