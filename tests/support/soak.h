#pragma once

#include "tests/support/random_levels.h"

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

} // namespace ringbrick::test
