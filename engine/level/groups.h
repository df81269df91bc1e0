#pragma once

#include "engine/level/brick_order.h"
#include <string_view>

namespace ringbrick {

/// Whether `test(name, group)` holds for the named group or one above it, which are asked from the
/// inside out. The parents must not go round in a circle.
template <class Test>
bool anyGroupAround(const Groups& groups, std::string_view name, const Test& test)
{
    for (auto group = groups.find(name); group != groups.end();
         group = groups.find(group->second.parent)) {
        if (test(group->first, group->second))
            return true;
    }
    return false;
}

/// Whether `name` is `outer`, or a group inside it.
bool isWithin(const Groups& groups, std::string_view name, std::string_view outer);
/// Whether it, or a group above it, has a motion.
bool moves(const Groups& groups, std::string_view name);

/// Whether it, or a group above it, comes after another.
bool comesLater(const Groups& groups, std::string_view name);

/// Whether its blocks' places matter, as those of a wave, a train or a curve do.
bool countsPlaces(const Groups& groups, std::string_view name);

/// Calls `visit` with each name of a group that the plot holds, which it may change: every `after`
/// and `until`, and the goal.
template <class Visit>
void forEachLink(LevelSettings& level, const Visit& visit)
{
    visit(level.goal);
    for (auto& [name, group] : level.groups) {
        visit(group.after);
        visit(group.until);
    }
}

/// Forgets those that name a group which is not there.
void dropLooseLinks(LevelSettings& level);

int motionCount(const Groups& groups);
/// How many groups it takes to get from this one to the top, itself included; nothing if that is
/// more than `most`, as it is in a circle.
std::optional<int> depthOf(const Groups& groups, std::string_view name, int most);

inline const std::string& groupOf(const Level& level, BrickRef brick)
{
    return brick.isBlock() ? level.blocks[brick.index].group : level.rings[brick.index].group;
}

/// For each block, its place from 0 among its group's own blocks.
std::vector<int> placesInGroups(const Level& level);

/// A level that starts as this one stands after that many seconds.
Level startedAt(Level level, double time);

} // namespace ringbrick
