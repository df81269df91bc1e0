#pragma once

#include "editor/document/selection.h"
#include "editor/document/stages.h"
#include "engine/physics/level_bodies.h"
#include <set>

namespace ringbrick {

using GroupNames = std::set<std::string>;

/// What a level's groups hold, and how they move. Make it anew whenever the level changes.
class GroupIndex {
public:
    /// What is absent in `stage` counts as hidden.
    explicit GroupIndex(const Level& level, const Stage& stage = {});

    const LevelBodies& bodies() const { return m_bodies; }

    // The empty name stands for the top, which has children but no members.
    const std::vector<std::string>& childrenOf(std::string_view name) const
    {
        return entry(name).children;
    }
    const Selection& ownMembersOf(std::string_view name) const { return entry(name).own; }
    /// With those of its children.
    Selection membersOf(std::string_view name) const;
    int countOf(std::string_view name) const { return entry(name).count; }
    /// Of its members, as they are drawn.
    const Bounds& boundsOf(std::string_view name) const { return entry(name).bounds; }
    /// The group, and all that are inside it.
    GroupNames familyOf(const std::string& name) const;

    // By its own flag or that of a group around it. A hidden group is locked too.
    bool isHidden(std::string_view name) const { return entry(name).isHidden; }
    bool isLocked(std::string_view name) const { return entry(name).isLocked; }

    /// The groups that go along with `objects` when those are moved or copied: each of which they
    /// are the whole, short of any around the one that they stand for.
    GroupNames carriedBy(const Selection& objects) const;
    /// The innermost group that holds them all and is not carried by them; empty for none.
    std::string groupAround(const Selection& objects) const;
    /// `wanted` without what is locked, and standing for a group if it is all of one.
    Selection settled(Selection wanted) const;

private:
    struct Entry {
        std::vector<std::string> children;
        Selection own;
        int count = 0;
        int unlockedCount = 0;
        Bounds bounds;
        bool isHidden = false;
        bool isLocked = false;
    };

    const Entry& entry(std::string_view name) const;
    void complete(const std::string& name, const Entry& parent, const Stage& stage);
    /// How many of `objects` each group holds, its children's included.
    std::map<std::string_view, int> countsOf(const Selection& objects) const;

    const Level* m_level;
    LevelBodies m_bodies;
    std::map<std::string, Entry, std::less<>> m_entries;
};

} // namespace ringbrick
