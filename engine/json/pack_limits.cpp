#include "engine/json/pack_limits.h"

#include "engine/level/items.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

std::optional<Message> past(std::size_t count, std::size_t limit, const Message& message)
{
    return count > limit ? std::optional(message.arg(limit)) : std::nullopt;
}

} // namespace

std::optional<Message> PackTally::addKinds(std::size_t count)
{
    return past(m_kinds += count, limits::kinds,
                Message::tr("there are more kinds than the limit of %1"));
}

std::optional<Message> PackTally::addLevel()
{
    m_bricksInLevel = m_ringsInLevel = 0;
    return past(++m_levels, limits::levels,
                Message::tr("there are more levels than the limit of %1"));
}

std::optional<Message> PackTally::addBricks(std::size_t count)
{
    m_bricksInPack += count;
    if (auto fault = past(m_bricksInLevel += count, limits::bricksInLevel,
                          Message::tr("the level has more bricks than the limit of %1")))
        return fault;
    return past(m_bricksInPack, limits::bricksInPack,
                Message::tr("the pack has more bricks than the limit of %1"));
}

std::optional<Message> PackTally::addRings(std::size_t count)
{
    return past(m_ringsInLevel += count, limits::ringsInLevel,
                Message::tr("the level has more rings than the limit of %1"));
}

std::optional<Message> nameFault(std::string_view name)
{
    return past(name.size(), limits::nameBytes,
                Message::tr("a kind's or a drop's name is longer than the limit of %1 bytes"));
}

std::string dropName(std::string_view text)
{
    const ItemInfo* usual = findItem(looseForm(text));
    return std::string(usual ? usual->name : trimmed(text));
}

std::optional<Message> limitPassedBy(const Pack& pack)
{
    PackTally tally;
    std::optional<Message> first;
    const auto note = [&first](const std::optional<Message>& fault) {
        first = first ? first : fault;
    };
    note(tally.addKinds(pack.kinds.size()));
    for (const Kind& kind : pack.kinds)
        note(nameFault(kind.name));
    for (const Level& level : pack.levels) {
        note(tally.addLevel());
        note(tally.addRings(level.rings.size()));
        note(tally.addBricks(level.brickCount()));
    }
    return first;
}

std::optional<Message> sizeFault(std::size_t bytes)
{
    return past(
        bytes, limits::fileBytes,
        Message::tr(
            "the pack would be larger than the limit of 64 MiB; move some levels to another pack"));
}

} // namespace ringbrick
