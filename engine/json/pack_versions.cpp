// Which version of the format a pack needs.

#include "engine/json/pack_json.h"
#include "engine/level/brick_order.h"
#include "engine/level/fields.h"

namespace ringbrick {

namespace {

template <class Owner>
int versionOfFields(NumberFields<Owner> fields, const Owner& owner)
{
    int version = 1;
    for (const NumberField<Owner>& field : fields)
        version = std::max(version, field.isStored(owner) ? field.sinceVersion : 1);
    return version;
}

int playVersionOfKind(const Kind& kind)
{
    int version = versionOfFields(kindFields(), kind);
    for (const FlagField& flag : kindFlags())
        version = std::max(version, kind.*flag.member ? flag.sinceVersion : 1);
    return version;
}

} // namespace

int playVersionFor(const Level& level)
{
    const auto isBox = [](const Block& block) { return block.shape == BlockShape::Box; };
    return level.groups.empty() && std::ranges::all_of(level.blocks, isBox) ? 1 : 2;
}

int playVersionFor(const Pack& pack, const Level& level)
{
    int version = std::max(playVersionFor(level), versionOfFields(runFields(), pack.info()));
    std::unordered_map<std::string_view, int> ofKinds;
    for (const Kind& kind : pack.kinds)
        ofKinds.emplace(kind.name, playVersionOfKind(kind));
    forEachBrick(
        level, [&](const LevelBrick& brick) { version = std::max(version, ofKinds[brick.kind]); });
    for (const std::string& name : possibleDrops(level, pack.items))
        version = std::max(version, pack.items.contains(name) ? 2 : 1);
    return version;
}

int versionFor(const Level& level)
{
    int version = level.face == Face() ? playVersionFor(level) : 2;
    for (const FieldGroup& group : levelGroups())
        version = std::max(version, versionOfFields(group.fields, level.settings()));
    return version;
}

int versionFor(const Pack& pack)
{
    int version =
        pack.items.empty() && pack.pictures.empty() && pack.face == Face() ? packFormatVersion : 2;
    version = std::max(version, versionOfFields(runFields(), pack.info()));
    for (const Kind& kind : pack.kinds)
        version = std::max(version, playVersionOfKind(kind));
    for (const Level& level : pack.levels)
        version = std::max(version, versionFor(level));
    return version;
}

} // namespace ringbrick
