#include "engine/level/plot.h"

#include "engine/level/groups.h"

#include <cassert>

namespace ringbrick {

bool hasPlot(const LevelSettings& level)
{
    return !level.goal.empty() || std::ranges::any_of(level.groups, [](const auto& entry) {
        return !entry.second.after.empty() || !entry.second.until.empty();
    });
}

Plot::Plot(const Level& level, const KindIndex& kinds)
{
    const auto fixed = std::make_shared<Fixed>();
    m_fixed = fixed;
    std::vector<Node>& nodes = fixed->groups;
    const BrickOrder order(level);
    std::map<std::string_view, int> numbers{{"", wholeLevel}};
    nodes.emplace_back();
    if (hasPlot(level)) {
        for (const auto& [name, group] : level.groups) {
            numbers[name] = static_cast<int>(nodes.size());
            nodes.push_back({name});
        }
        fixed->goal = numbers.at(level.goal);
        fixed->groupOf.resize(order.size());
    }
    m_states.resize(nodes.size());
    m_turns.resize(3 * nodes.size());
    m_isAwaited.resize(order.size());
    for (int index = 1; index < groupCount(); ++index) {
        nodes[index].parent = numbers.at(level.groups.at(nodes[index].name).parent);
        anyGroupAround(level.groups, nodes[index].name, [&](std::string_view, const Group& around) {
            if (!around.after.empty()) {
                nodes[numbers.at(around.after)].comeAfter.push_back(index);
                ++m_states[index].waits;
                m_states[index].status = Status::Waiting;
            }
            if (!around.until.empty())
                nodes[numbers.at(around.until)].lastUntil.push_back(index);
            return false;
        });
    }
    const Kind* kind = nullptr; // Neighbours are mostly alike.
    forEachBrick(level, [&](const LevelBrick& brick) {
        if (groupCount() > 1) {
            const int group = numbers.at(ringbrick::groupOf(level, order[brick.number]));
            fixed->groupOf[brick.number] = group;
            if (group != wholeLevel)
                nodes[group].bricks.push_back(brick.number);
        }
        if (!kind || kind->name != brick.kind)
            kind = &kinds.at(brick.kind);
        setAwaited(brick.number, kind->isNeeded());
    });
    for (int group = 0; group < groupCount(); ++group)
        clearIfEmpty(group);
    followTurns(0);
}

bool Plot::isTrigger(int group) const
{
    const Node& node = m_fixed->groups[group];
    return !node.comeAfter.empty() || !node.lastUntil.empty();
}

bool Plot::isKey(int brick) const
{
    if (!waitsFor(brick))
        return false;
    for (int group = groupOf(brick); group != wholeLevel; group = parentOf(group)) {
        if (!isCleared(group) && (group == goal() || isTrigger(group)))
            return true;
    }
    return false;
}

void Plot::release(int brick)
{
    const std::size_t first = m_turnCount;
    setAwaited(brick, false);
    followTurns(first);
}

void Plot::await(int brick)
{
    assert(statusOf(groupOf(brick)) == Status::Present);
    setAwaited(brick, true);
}

void Plot::setAwaited(int brick, bool isAwaited)
{
    if (waitsFor(brick) == isAwaited)
        return;
    m_isAwaited[brick] = isAwaited ? 1 : 0;
    for (int group = groupOf(brick);; group = parentOf(group)) {
        m_states[group].left += isAwaited ? 1 : -1;
        assert(leftIn(group) >= 0);
        clearIfEmpty(group);
        if (group == wholeLevel)
            return;
    }
}

void Plot::clearIfEmpty(int group)
{
    if (leftIn(group) > 0 || isCleared(group))
        return;
    m_states[group].isCleared = true;
    addTurn(Turn::Type::Cleared, group);
}

// A group that vanishes may clear others, whose turns join the end of the list. That ends, since no
// turn comes twice.
void Plot::followTurns(std::size_t first)
{
    for (std::size_t index = first; index < m_turnCount; ++index) {
        if (m_turns[index].type != Turn::Type::Cleared)
            continue;
        const Node& cleared = m_fixed->groups[m_turns[index].group];
        for (const int group : cleared.lastUntil) {
            if (statusOf(group) == Status::Vanished)
                continue;
            m_states[group].status = Status::Vanished;
            addTurn(Turn::Type::Vanished, group);
            for (const int brick : bricksOf(group))
                setAwaited(brick, false);
        }
        for (const int group : cleared.comeAfter) {
            if (--m_states[group].waits > 0 || statusOf(group) != Status::Waiting)
                continue;
            m_states[group].status = Status::Present;
            addTurn(Turn::Type::Arrived, group);
        }
    }
}

} // namespace ringbrick
