#pragma once

#include "engine/json/object_reader.h"
#include "engine/json/pack_limits.h"

namespace ringbrick {

/// The names of a level's groups, as other places in its file may spell them.
class GroupNameReader {
public:
    explicit GroupNameReader(const Groups& groups);

    /// The group's own spelling; empty for an empty text. Throws FileError for an unknown one.
    std::string read(JsonValue value) const;

private:
    std::multimap<std::string, std::string> m_byLooseForm;
};

/// Throws FileError.
Groups readGroups(JsonValue value, const Arena& arena, PackTally& tally, Warnings& warnings);

/// With their names alone, since one may name another that stands after it.
Groups blankGroupsIn(JsonValue value, PackTally& tally);

} // namespace ringbrick
