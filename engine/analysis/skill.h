#pragma once

#include "engine/level/translatable.h"

#include <array>
#include <string_view>

namespace ringbrick {

/// How well a bot plays.
struct Skill {
    std::string_view name;
    const char* label = nullptr;
    double reaction = 0; ///< Seconds from a bounce until it acts on it.
    /// The standard deviation of where it puts the paddle, as seconds of the ball's flight.
    double error = 0;
    double overshoot = 0;        ///< A further deviation, as a share of the way that it moves.
    double widthsPerSecond = 0;  ///< Its top speed across a rect arena.
    double degreesPerSecond = 0; ///< And round a round one.
    int wallsForeseen = 0;       ///< Bounces that it sees coming.
    int bricksForeseen = 0;
    int shotsWeighed = 0; ///< Before each return; with none it does not aim.
    int shotLength = 0;   ///< In bounces.
    bool fetchesItems = false;

    bool operator==(const Skill&) const = default;
};

constexpr std::array<Skill, 3> skills = {{
    {"novice", translatable("Skill", "Novice"), 0.28, 0.048, 0.11, 0.9, 330, 1, 0, 0, 0, false},
    {"average", translatable("Skill", "Average"), 0.2, 0.04, 0.09, 1.4, 480, 2, 0, 3, 1, true},
    {"expert", translatable("Skill", "Expert"), 0.12, 0.005, 0.01, 2.5, 800, 4, 1, 21, 6, true},
}};

constexpr Skill usualSkill = skills[1];

} // namespace ringbrick
