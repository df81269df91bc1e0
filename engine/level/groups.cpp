#include "engine/level/groups.h"

#include <algorithm>

namespace ringbrick {

bool isWithin(const Groups& groups, std::string_view name, std::string_view outer)
{
    return anyGroupAround(groups, name,
                          [=](std::string_view each, const Group&) { return each == outer; });
}

bool moves(const Groups& groups, std::string_view name)
{
    return anyGroupAround(groups, name, [](std::string_view, const Group& group) {
        return group.motion.has_value();
    });
}

bool comesLater(const Groups& groups, std::string_view name)
{
    return anyGroupAround(
        groups, name, [](std::string_view, const Group& group) { return !group.after.empty(); });
}

bool countsPlaces(const Groups& groups, std::string_view name)
{
    const auto found = groups.find(name);
    if (found == groups.end())
        return false;
    const Group& group = found->second;
    return group.curve || (group.motion && group.motion->spread != 0);
}

void dropLooseLinks(LevelSettings& level)
{
    forEachLink(level, [&](std::string& name) {
        if (!level.groups.contains(name))
            name.clear();
    });
}

int motionCount(const Groups& groups)
{
    return static_cast<int>(std::ranges::count_if(
        groups, [](const auto& entry) { return entry.second.motion.has_value(); }));
}

std::optional<int> depthOf(const Groups& groups, std::string_view name, int most)
{
    int depth = 0;
    const bool isTooDeep = anyGroupAround(
        groups, name, [&](std::string_view, const Group&) { return ++depth > most; });
    return isTooDeep ? std::nullopt : std::optional(depth);
}

std::vector<int> placesInGroups(const Level& level)
{
    std::map<std::string_view, int> counts;
    std::vector<int> places;
    places.reserve(level.blocks.size());
    for (const Block& block : level.blocks)
        places.push_back((counts[block.group] += block.skip + 1) - 1);
    return places;
}

Level startedAt(Level level, double time)
{
    for (Ring& ring : level.rings)
        ring.phase += ring.spin * time;
    for (auto& [name, group] : level.groups) {
        if (group.motion)
            group.motion->phase += group.motion->rate() * time;
    }
    return level;
}

} // namespace ringbrick
