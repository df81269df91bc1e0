#pragma once

#include "engine/game/game.h"

#include <set>

namespace ringbrick::test {

/// A level's plot as the manual words it, worked out afresh from the names after each event. It
/// shares no code with Plot, which it is there to check.
class CheckedPlot {
public:
    /// `level` has the places to grow in too, which are `dormant`. Both must outlive this.
    CheckedPlot(const Level& level, std::span<const Kind> kinds, std::span<const int> dormant);

    void follow(std::span<const Event> events);

    bool isWon() const { return m_cleared.contains(m_level.goal); }
    /// Whether it has come and is neither broken nor gone, so that only a ball can keep it out.
    bool shouldStand(int brick) const;

private:
    struct Brick {
        std::vector<std::string> groups; ///< Its own, and all above it.
        bool isNeeded = false;
        bool grows = false;
        bool isWhole = false;
    };

    bool hasVanished(const Brick& brick) const;
    void settle();

    const Level& m_level;
    std::vector<Brick> m_bricks;
    std::set<std::string> m_cleared; ///< The empty name is the whole level's.
};

} // namespace ringbrick::test
