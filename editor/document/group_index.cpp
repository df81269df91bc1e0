#include "editor/document/group_index.h"

#include "engine/level/groups.h"

namespace ringbrick {

GroupIndex::GroupIndex(const Level& level, const Stage& stage) : m_level(&level), m_bodies(level)
{
    if (level.groups.empty())
        return;
    for (const auto& [name, group] : level.groups) {
        m_entries.try_emplace(name);
        m_entries[group.parent].children.push_back(name);
    }
    for (int index = 0; index < std::ssize(level.blocks); ++index) {
        if (!level.blocks[index].group.empty())
            m_entries[level.blocks[index].group].own.blocks.push_back(index);
    }
    for (int index = 0; index < std::ssize(level.rings); ++index) {
        if (!level.rings[index].group.empty())
            m_entries[level.rings[index].group].own.rings.push_back(index);
    }
    for (const std::string& name : childrenOf(""))
        complete(name, entry(""), stage);
}

const GroupIndex::Entry& GroupIndex::entry(std::string_view name) const
{
    static const Entry none;
    const auto found = m_entries.find(name);
    return found == m_entries.end() ? none : found->second;
}

void GroupIndex::complete(const std::string& name, const Entry& parent, const Stage& stage)
{
    const Group& group = m_level->groups.at(name);
    Entry& own = m_entries.at(name);
    own.isHidden = parent.isHidden || group.hiddenInEditor || stage.absent.contains(name);
    own.isLocked = parent.isLocked || group.locked || own.isHidden;
    own.count = own.own.size();
    own.unlockedCount = own.isLocked ? 0 : own.count;
    own.bounds = own.own.boundsIn(*m_level);
    for (const std::string& child : own.children) {
        complete(child, own, stage);
        own.count += countOf(child);
        own.unlockedCount += entry(child).unlockedCount;
        own.bounds = own.bounds.united(boundsOf(child));
    }
}

GroupNames GroupIndex::familyOf(const std::string& name) const
{
    GroupNames family = {name};
    for (const std::string& child : childrenOf(name))
        family.merge(familyOf(child));
    return family;
}

Selection GroupIndex::membersOf(std::string_view name) const
{
    Selection members{.group = std::string(name)};
    for (const std::string& each : familyOf(members.group)) {
        std::ranges::copy(ownMembersOf(each).blocks, std::back_inserter(members.blocks));
        std::ranges::copy(ownMembersOf(each).rings, std::back_inserter(members.rings));
    }
    std::ranges::sort(members.blocks);
    std::ranges::sort(members.rings);
    return members;
}

std::map<std::string_view, int> GroupIndex::countsOf(const Selection& objects) const
{
    std::map<std::string_view, int> counts;
    const auto count = [&counts](std::string_view name, const Group& /*group*/) {
        ++counts[name];
        return false;
    };
    for (const int index : objects.blocks)
        anyGroupAround(m_level->groups, m_level->blocks[index].group, count);
    for (const int index : objects.rings)
        anyGroupAround(m_level->groups, m_level->rings[index].group, count);
    return counts;
}

GroupNames GroupIndex::carriedBy(const Selection& objects) const
{
    GroupNames carried;
    if (!objects.group.empty())
        return isLocked(objects.group) ? carried : familyOf(objects.group);
    for (const auto& [name, count] : countsOf(objects)) {
        if (count == countOf(name) && !carried.contains(std::string(name)))
            carried.merge(familyOf(std::string(name)));
    }
    return carried;
}

std::string GroupIndex::groupAround(const Selection& objects) const
{
    if (!objects.group.empty())
        return m_level->groups.at(objects.group).parent;
    std::string_view innermost;
    for (const auto& [name, count] : countsOf(objects)) {
        if (count == objects.size() && count < countOf(name) &&
            (innermost.empty() || isWithin(m_level->groups, name, innermost)))
            innermost = name;
    }
    return std::string(innermost);
}

Selection GroupIndex::settled(Selection wanted) const
{
    const Groups& groups = m_level->groups;
    if (const auto named = groups.find(wanted.group); named != groups.end()) {
        if (isLocked(wanted.group))
            return {.group = wanted.group};
        if (wanted.size() == countOf(wanted.group) &&
            countsOf(wanted)[wanted.group] == wanted.size()) {
            const std::optional<Motion>& motion = named->second.motion;
            if (!motion || wanted.point >= std::ssize(motion->points))
                wanted.point.reset();
            return wanted;
        }
    }
    Selection found{std::move(wanted.blocks), std::move(wanted.rings)};
    if (groups.empty())
        return found;
    std::erase_if(found.blocks, [&](int index) { return isLocked(m_level->blocks[index].group); });
    std::erase_if(found.rings, [&](int index) { return isLocked(m_level->rings[index].group); });
    // A motion must not be left behind for the sake of a locked child, so that comes along.
    for (const auto& [name, count] : countsOf(found)) {
        if (count == entry(name).unlockedCount && count < countOf(name) &&
            !ownMembersOf(name).isEmpty() && groups.find(name)->second.motion)
            found = found.united(membersOf(name));
    }
    for (const auto& [name, count] : countsOf(found)) {
        if (count == found.size() && count == countOf(name) &&
            (found.group.empty() || isWithin(groups, found.group, name)))
            found.group = name;
    }
    return found;
}

} // namespace ringbrick
