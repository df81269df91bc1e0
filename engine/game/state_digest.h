#pragma once

#include "engine/game/random.h"
#include "engine/level/items.h"

#include <bit>
#include <span>

namespace ringbrick {

/// Mixes the numbers of a game into the hash that a replay stores. Stored replays must verify for
/// ever, so whatever a later release adds to a game is mixed in only where a game uses it.
class StateDigest {
public:
    explicit StateDigest(std::uint64_t start) : m_hash(start) {}

    template <class... Numbers>
    StateDigest& add(Numbers... numbers)
    {
        ((m_hash =
              Random(m_hash ^ std::bit_cast<std::uint64_t>(static_cast<double>(numbers))).next()),
         ...);
        return *this;
    }

    /// `ticksLeft` has a number for each row of `effectTable`.
    StateDigest& addItems(std::span<const int> ticksLeft)
    {
        for (int item = 0; item < std::ssize(ticksLeft); ++item) {
            if (item < usualItemCount)
                add(ticksLeft[item]);
            else if (ticksLeft[item] > 0)
                add(item, ticksLeft[item]);
        }
        return *this;
    }

    std::uint64_t value() const { return m_hash; }

private:
    std::uint64_t m_hash;
};

} // namespace ringbrick
