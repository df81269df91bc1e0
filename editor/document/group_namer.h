#pragma once

#include "engine/level/level.h"
#include <set>

namespace ringbrick {

/// Finds names for new groups.
class GroupNamer {
public:
    explicit GroupNamer(const Groups& groups);

    /// `wanted` if it is free, or else it with the next free number: "arm 2" for "arm".
    std::string take(const std::string& wanted);

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_lastNumbers; ///< By stem, so that many names take no longer each.
};

/// Gives each of the groups of `objects` a new name, like the one that `wanted` has for it or else
/// like its own. Names of other groups stay.
/// Returns the new names by the old.
std::map<std::string, std::string>
renameGroups(Level& objects, GroupNamer& namer,
             const std::map<std::string, std::string>& wanted = {});

} // namespace ringbrick
