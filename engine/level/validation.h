#pragma once

#include "engine/level/pack.h"

#include <stdexcept>

namespace ringbrick {

/// A level or a kind that cannot be played. Readers and the editor never make one, so it comes from
/// a program that builds its own. The text names the place and the cause.
class InvalidLevel : public std::out_of_range {
public:
    InvalidLevel(const std::string& place, const std::string& cause)
        : std::out_of_range(place + ": " + cause)
    {
    }
};

// Worlds and games call these, which throw InvalidLevel. They refuse only what has no meaning: the
// limits of a file do not bind a program.

/// The arena, ball, paddle and rules, the groups, and the shape of every brick.
void validateShapes(const Level& level);

/// That every brick's kind is there, and can be played.
void validateKinds(const Level& level, const KindIndex& kinds);

} // namespace ringbrick
