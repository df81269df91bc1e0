#include "engine/formats/tiled/own_names.h"

#include "engine/formats/tiled/levels.h"
#include "engine/level/fields.h"

namespace ringbrick::tiled {

namespace {

constexpr std::string_view ownPrefix = "own.";

/// So is a name that only looks escaped, or it could not be told from one that is.
bool isReserved(std::string_view name, PropertyOwner owner)
{
    while (name.starts_with(ownPrefix))
        name.remove_prefix(ownPrefix.size());
    if (owner == PropertyOwner::Map)
        return name == packKey || name == scaleKey;
    if (name == groupKey || name == skipKey)
        return true;
    if (owner == PropertyOwner::Block)
        return name == dropKey || name == capsuleKey;
    if (!name.starts_with(ringPrefix))
        return false;
    name.remove_prefix(ringPrefix.size());
    return name == "kind" || name == "x" || name == "y" ||
           std::ranges::count(ringFields(), name, &FieldText::key) > 0;
}

} // namespace

Properties escaped(const Properties& own, PropertyOwner owner)
{
    Properties all;
    for (const auto& [name, value] : own)
        all[isReserved(name, owner) ? std::string(ownPrefix) + name : name] = value;
    return all;
}

Properties unescaped(const Properties& rest, PropertyOwner owner)
{
    Properties own;
    for (const auto& [name, value] : rest)
        own[name.starts_with(ownPrefix) && isReserved(name, owner) ? name.substr(ownPrefix.size())
                                                                   : name] = value;
    return own;
}

} // namespace ringbrick::tiled
