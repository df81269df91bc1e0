#include "editor/document/group_namer.h"
#include "engine/level/groups.h"

#include <utility>

namespace ringbrick {

GroupNamer::GroupNamer(const Groups& groups)
{
    for (const auto& [name, group] : groups)
        m_taken.insert(m_taken.end(), name);
}

std::string GroupNamer::take(const std::string& wanted)
{
    const std::size_t beforeDigits = wanted.find_last_not_of("0123456789");
    const bool isNumbered = beforeDigits != std::string::npos && wanted[beforeDigits] == ' ';
    const std::string stem = isNumbered ? wanted.substr(0, beforeDigits) : wanted;
    int& number = m_lastNumbers.try_emplace(stem, 1).first->second;
    std::string name = wanted;
    while (!m_taken.insert(name).second)
        name = stem + ' ' + std::to_string(++number);
    return name;
}

std::map<std::string, std::string> renameGroups(Level& objects, GroupNamer& namer,
                                                const std::map<std::string, std::string>& wanted)
{
    std::map<std::string, std::string> names;
    for (const auto& [name, group] : objects.groups)
        names[name] = namer.take(wanted.contains(name) ? wanted.at(name) : name);
    const auto rename = [&names](std::string& name) {
        if (const auto found = names.find(name); found != names.end())
            name = found->second;
    };
    for (auto& [name, group] : std::exchange(objects.groups, {})) {
        rename(group.parent);
        objects.groups[names.at(name)] = std::move(group);
    }
    forEachLink(objects, rename);
    for (Block& block : objects.blocks)
        rename(block.group);
    for (Ring& ring : objects.rings)
        rename(ring.group);
    return names;
}

} // namespace ringbrick
