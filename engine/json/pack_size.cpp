#include "engine/json/pack_size.h"

#include "engine/level/fields.h"

#include <cmath>

namespace ringbrick {
namespace {

/// A key of ours with a number, an indent and the punctuation round them.
constexpr std::size_t perKey = 56;

/// A control character takes six bytes.
std::size_t bytesAtMost(const std::string& text)
{
    return perKey + 6 * text.size();
}

std::size_t bytesAtMost(const Properties& properties)
{
    std::size_t bytes = 0;
    for (const auto& [name, value] : properties) {
        const auto* text = std::get_if<std::string>(&value);
        bytes += bytesAtMost(name) + (text ? bytesAtMost(*text) : 0);
    }
    return bytes;
}

} // namespace

// Blocks are most of a pack, so this one is close.
std::size_t bytesAtMost(const Block& block)
{
    constexpr std::size_t bareLine = 50;
    std::size_t bytes = bareLine + 6 * block.kind.size() + bytesAtMost(block.properties);
    for (const double value : {block.x, block.y, block.w, block.h})
        bytes += std::abs(value) < 1e5 && static_cast<int>(value) == value ? 6 : 26;
    return bytes + (block.angle == 0 ? 0 : perKey) +
           (block.drop.empty() ? 0 : bytesAtMost(block.drop));
}

std::size_t bytesAtMost(const Ring& ring)
{
    std::size_t bytes =
        (ringFields().size() + 3) * perKey + bytesAtMost(ring.kind) + bytesAtMost(ring.properties);
    for (const auto& [slot, brick] : ring.overrides)
        bytes += brick ? bytesAtMost(brick->kind) + bytesAtMost(brick->drop) : perKey;
    return bytes;
}

std::size_t bytesAtMost(const Kind& kind)
{
    return (kindFields().size() + kindFlags().size() + 1) * perKey + bytesAtMost(kind.name) +
           bytesAtMost(kind.properties);
}

std::size_t bytesAtMost(const LevelSettings& settings)
{
    std::size_t bytes = bytesAtMost(settings.name) + bytesAtMost(settings.author) +
                        bytesAtMost(settings.properties);
    for (const FieldGroup& group : levelGroups())
        bytes += (group.fields.size() + 1) * perKey;
    for (const auto& [name, weight] : settings.dropWeights)
        bytes += bytesAtMost(name);
    return bytes;
}

std::size_t bytesAtMost(const Level& level)
{
    std::size_t bytes = bytesAtMost(level.settings());
    for (const Block& block : level.blocks)
        bytes += bytesAtMost(block);
    for (const Ring& ring : level.rings)
        bytes += bytesAtMost(ring);
    return bytes;
}

std::size_t bytesAtMost(const PackInfo& info)
{
    return 4 * perKey + bytesAtMost(info.name) + bytesAtMost(info.author) +
           bytesAtMost(info.properties);
}

std::size_t bytesAtMost(const Pack& pack)
{
    std::size_t bytes = bytesAtMost(pack.info());
    for (const Kind& kind : pack.kinds)
        bytes += bytesAtMost(kind);
    for (const Level& level : pack.levels)
        bytes += bytesAtMost(level);
    return bytes;
}

} // namespace ringbrick
