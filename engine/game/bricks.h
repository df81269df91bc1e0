#pragma once

#include "engine/level/items.h"
#include "engine/level/pack.h"
#include "engine/physics/world.h"

namespace ringbrick {

/// An explosion reaches this share of its brick's thickness: the bricks next to it, and no further.
constexpr double blastShare = 0.75;

/// What each brick of a game is, and how it has fared. Bricks are numbered by BrickOrder.
class Bricks {
public:
    struct State {
        int hitsLeft = 0; ///< 0 once broken, and for an empty slot.
        bool hidden = false;
        bool brokenBefore = false;
        double lastChange = 0; ///< When it was last hit, or regained a hit.

        bool operator==(const State&) const = default;
    };

    Bricks(const Level& level, std::span<const Kind> kinds);

    /// False for an empty slot.
    bool exists(int brick) const { return m_fixed->bricks[brick].kind >= 0; }
    /// For a brick that the level has, broken or not.
    const Kind& kindOf(int brick) const { return m_fixed->kinds[m_fixed->bricks[brick].kind]; }
    std::optional<Item> dropOf(int brick) const { return m_fixed->bricks[brick].drop; }
    std::span<const int> regenerating() const { return m_fixed->regenerating; }

    const State& operator[](int brick) const { return m_states[brick]; }
    State& operator[](int brick) { return m_states[brick]; }
    std::span<const State> states() const { return m_states; }

private:
    struct Description {
        int kind = -1; ///< −1 for an empty slot.
        std::optional<Item> drop;
    };

    /// Shared by copies.
    struct Fixed {
        std::vector<Kind> kinds;
        std::vector<Description> bricks;
        std::vector<int> regenerating;
    };

    std::shared_ptr<const Fixed> m_fixed;
    std::vector<State> m_states;
};

} // namespace ringbrick
