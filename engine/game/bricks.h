#pragma once

#include "engine/level/items.h"
#include "engine/level/pack.h"
#include "engine/physics/world.h"

namespace ringbrick {

/// What each brick of a game is, and how it has fared. Bricks are numbered by BrickOrder.
class Bricks {
public:
    /// What has become of a brick's kind. The later two break at one hit, and keep only its name,
    /// colour, picture and score.
    enum class Form : std::uint8_t { AsDesigned, Plain, Explosive };

    enum class Entry : std::uint8_t {
        Made,    ///< It stands, or was broken.
        Awaited, ///< Its group has not arrived, or a ball is in its way.
        Dormant, ///< A place that a brick may grow in.
        Vanished,
    };

    struct State {
        int hitsLeft = 0; ///< 0 while it does not stand, and for an empty slot.
        bool hidden = false;
        bool brokenBefore = false;
        double lastChange = 0; ///< When it was last hit, or regained a hit.
        Form form = Form::AsDesigned;
        Entry entry = Entry::Made;
        int turnTick = -1; ///< When it last arrived, grew or vanished in sight; −1 if it has not.

        bool operator==(const State&) const = default;
    };

    Bricks(const Level& level, std::span<const Kind> kinds, ItemSet items = ItemSet());

    /// False for an empty slot.
    bool exists(int brick) const { return m_fixed->bricks[brick].kind >= 0; }
    /// In its present form. For a brick that the level has, broken or not.
    const Kind& kindOf(int brick) const
    {
        return m_fixed->kinds[m_fixed->bricks[brick].kind + static_cast<int>(m_states[brick].form)];
    }
    const ItemSet& items() const { return m_fixed->items; }
    /// In items().
    std::optional<int> dropSortOf(int brick) const { return m_fixed->bricks[brick].drop; }
    std::optional<Item> dropOf(int brick) const
    {
        const std::optional<int> sort = dropSortOf(brick);
        return sort ? std::optional(items()[*sort].effect) : std::nullopt;
    }
    /// Of a portal; −1 if it has none.
    int partnerOf(int brick) const { return m_fixed->partners.at(brick); }
    std::span<const int> regenerating() const { return m_fixed->regenerating; }

    const State& operator[](int brick) const { return m_states[brick]; }
    State& operator[](int brick) { return m_states[brick]; }
    std::span<const State> states() const { return m_states; }

private:
    struct Description {
        int kind = -1; ///< −1 for an empty slot.
        std::optional<int> drop;
    };
    /// Shared by copies.
    struct Fixed {
        ItemSet items;
        std::vector<Kind> kinds; ///< Those in use, each in every Form.
        std::vector<Description> bricks;
        std::vector<int> regenerating;
        std::map<int, int> partners;
    };

    std::shared_ptr<const Fixed> m_fixed;
    std::vector<State> m_states;
};

} // namespace ringbrick
