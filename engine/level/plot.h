#pragma once

#include "engine/level/pack.h"

namespace ringbrick {

/// Whether any group comes after or lasts until another, or the level has a goal.
bool hasPlot(const LevelSettings& level);

/// How a level unfolds as its bricks go: which groups are cleared, there, or gone. It knows nothing
/// of balls, so games, checks and the editor all follow it alike. Copies share what is fixed.
///
/// Groups are numbered from 1 in the order of their names, and bricks by BrickOrder. A level
/// without a plot has only `wholeLevel`.
class Plot {
public:
    /// The group above all others.
    static constexpr int wholeLevel = 0;

    enum class Status : std::uint8_t { Waiting, Present, Vanished };

    /// Each happens to a group at most once.
    struct Turn {
        enum class Type { Cleared, Arrived, Vanished };
        Type type = Type::Cleared;
        int group = wholeLevel;
    };

    /// As the level starts: what has nothing to break is cleared already.
    Plot(const Level& level, const KindIndex& kinds);

    int groupCount() const { return static_cast<int>(m_states.size()); }
    const std::string& nameOf(int group) const { return m_fixed->groups[group].name; }
    int parentOf(int group) const { return m_fixed->groups[group].parent; }
    int groupOf(int brick) const
    {
        return m_fixed->groupOf.empty() ? wholeLevel : m_fixed->groupOf[brick];
    }
    /// Its own, and none for `wholeLevel`.
    std::span<const int> bricksOf(int group) const { return m_fixed->groups[group].bricks; }
    /// The group whose clearing wins.
    int goal() const { return m_fixed->goal; }
    /// Whether another group comes after it, or lasts until it.
    bool isTrigger(int group) const;

    Status statusOf(int group) const { return m_states[group].status; }
    /// Once cleared, a group stays so, whatever grows back.
    bool isCleared(int group) const { return m_states[group].isCleared; }
    /// The bricks that it waits for, standing or yet to appear, its children's included.
    int leftIn(int group) const { return m_states[group].left; }
    bool isWon() const { return isCleared(goal()); }
    bool waitsFor(int brick) const { return m_isAwaited[brick] != 0; }
    /// Whether breaking it helps to clear the goal, or a trigger that is not cleared yet.
    bool isKey(int brick) const;

    /// A brick is gone; all that follows from that happens at once.
    void release(int brick);
    /// A needed brick has grown, or grown back.
    void await(int brick);
    /// All so far, in order.
    std::span<const Turn> turns() const { return std::span(m_turns).first(m_turnCount); }

private:
    struct Node {
        std::string name;
        int parent = wholeLevel;
        std::vector<int> bricks;
        // With all their children.
        std::vector<int> comeAfter;
        std::vector<int> lastUntil;
    };
    struct Fixed {
        std::vector<Node> groups;
        std::vector<int> groupOf; ///< Empty without a plot.
        int goal = wholeLevel;
    };
    struct State {
        int left = 0;
        int waits = 0; ///< For how many groups to be cleared before it arrives.
        Status status = Status::Present;
        bool isCleared = false;
    };

    void setAwaited(int brick, bool isAwaited);
    void clearIfEmpty(int group);
    void addTurn(Turn::Type type, int group) { m_turns.at(m_turnCount++) = {type, group}; }
    void followTurns(std::size_t first);

    std::shared_ptr<const Fixed> m_fixed;
    std::vector<State> m_states;
    std::vector<std::uint8_t> m_isAwaited;
    std::vector<Turn> m_turns; ///< With room for all, since a tick must not allocate.
    std::size_t m_turnCount = 0;
};

} // namespace ringbrick
