#pragma once

#include "engine/level/pack.h"
#include "engine/physics/body.h"
#include "engine/text/message.h"

// What every reader, and the editor, holds a pack to.

namespace ringbrick {

/// Adds up a pack as it is read. Each function says which limit is now passed, if one is.
class PackTally {
public:
    std::optional<Message> addKinds(std::size_t count);
    std::optional<Message> addLevel();
    // To the last level.
    std::optional<Message> addBricks(std::size_t count);
    std::optional<Message> addRings(std::size_t count);
    std::optional<Message> addGroups(std::size_t count);
    std::optional<Message> addPathPoints(std::size_t count);

private:
    std::size_t m_kinds = 0;
    std::size_t m_levels = 0;
    std::size_t m_bricksInPack = 0;
    std::size_t m_bricksInLevel = 0;
    std::size_t m_ringsInLevel = 0;
    std::size_t m_groupsInLevel = 0;
    std::size_t m_pathPointsInLevel = 0;
};

/// Why that cannot be a kind's or a drop's name, if it cannot.
std::optional<Message> nameFault(std::string_view name);
std::optional<Message> groupNameFault(std::string_view name);
std::optional<Message> nestingFault(const Groups& groups, std::string_view name);
std::optional<Message> itemCountFault(std::size_t count);
std::optional<Message> markFault(std::string_view mark);
std::optional<Message> pictureFault(const Picture& picture);
/// Of their number, their names and their size together.
std::optional<Message> picturesFault(const Pictures& pictures);
/// Of what the limits of its single numbers do not cover.
std::optional<Message> motionFault(const Motion& motion);
/// Of a group's body, with all that carries it.
std::optional<Message> speedFault(const Body& body, const Arena& arena);

/// The usual items are keywords; any other name is kept as it is spelt.
std::string dropName(std::string_view text);

/// The first of these limits that a whole pack is past, but for speed, which is dear to work out.
std::optional<Message> limitPassedBy(const Pack& pack);

/// For a pack that would take `bytes` in its file.
std::optional<Message> sizeFault(std::size_t bytes);

} // namespace ringbrick
