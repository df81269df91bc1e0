#pragma once

#include "engine/level/pack.h"
#include "engine/level/quantity.h"
#include "engine/level/translatable.h"

#include <array>

// What tuning may change in a level, which is never where its bricks are or what they are.

namespace ringbrick {

enum class Dial { Speed, Paddle, Motion, Drops, Lives };

struct DialInfo {
    Dial dial;
    std::string_view name;
    const char* label = nullptr;
};

constexpr std::array<DialInfo, 5> dialTable = {{
    {Dial::Speed, "speed", translatable("Dial", "Ball speed")},
    {Dial::Paddle, "paddle", translatable("Dial", "Paddle width")},
    {Dial::Motion, "motion", translatable("Dial", "Pace of motion")},
    {Dial::Drops, "drops", translatable("Dial", "Random drops")},
    {Dial::Lives, "lives", translatable("Dial", "Lives")},
}};

/// How far each dial is turned from where the designer left it: from −1, which should be the
/// easiest, to 1.
struct Turns {
    double speed = 0;
    double paddle = 0;
    double motion = 0;
    double drops = 0;
    std::optional<int> lives;
};

/// With numbers that a designer might have typed, and within the limits of a file.
Level turned(const Pack& pack, Level level, const Turns& turns);

bool hasMotion(const Level& level);

/// A number that tuning has changed.
struct Adjustment {
    std::string_view key;
    const char* label = nullptr; ///< In the context "Dial".
    Unit unit = Unit::Count;
    double before = 0;
    double after = 0;
};

std::vector<Adjustment> adjustments(const Pack& pack, const Level& level, const Turns& turns);

} // namespace ringbrick
