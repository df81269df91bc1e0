#include "engine/json/pack_limits.h"

#include "engine/geometry/angle.h"
#include "engine/geometry/tidy.h"
#include "engine/level/groups.h"
#include "engine/level/items.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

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
    m_bricksInLevel = m_ringsInLevel = m_groupsInLevel = m_pathPointsInLevel = 0;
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

std::optional<Message> PackTally::addGroups(std::size_t count)
{
    return past(m_groupsInLevel += count, limits::groupsInLevel,
                Message::tr("the level has more groups than the limit of %1"));
}

std::optional<Message> PackTally::addPathPoints(std::size_t count)
{
    if (auto fault = past(count, limits::pointsInPath,
                          Message::tr("the path has more points than the limit of %1")))
        return fault;
    return past(m_pathPointsInLevel += count, limits::pathPointsInLevel,
                Message::tr("the level's paths have more points than the limit of %1"));
}

std::optional<Message> nameFault(std::string_view name)
{
    return past(name.size(), limits::nameBytes,
                Message::tr("a kind's or a drop's name is longer than the limit of %1 bytes"));
}

std::optional<Message> groupNameFault(std::string_view name)
{
    if (trimmed(name).empty())
        return Message::tr("a group needs a name");
    return past(name.size(), limits::nameBytes,
                Message::tr("a group's name is longer than the limit of %1 bytes"));
}

std::optional<Message> nestingFault(const Groups& groups, std::string_view name)
{
    if (depthOf(groups, name, limits::groupDepth))
        return std::nullopt;
    if (!depthOf(groups, name, static_cast<int>(groups.size())))
        return Message::tr("the parents of the group %1 go round in a circle").arg(inQuotes(name));
    return Message::tr("the group %1 is nested deeper than the limit of %2")
        .arg(inQuotes(name), limits::groupDepth);
}

std::optional<Message> itemCountFault(std::size_t count)
{
    return past(count, limits::ownItems, Message::tr("there are more items than the limit of %1"));
}

std::optional<Message> markFault(std::string_view mark)
{
    return past(mark.size(), limits::markBytes,
                Message::tr("an item's mark is longer than the limit of %1 bytes"));
}

std::optional<Message> pictureFault(const Picture& picture)
{
    return past(picture.bytes(), limits::pictureBytes,
                Message::tr("the picture is larger than the limit of 2 MiB"));
}

std::optional<Message> picturesFault(const Pictures& pictures)
{
    std::size_t bytes = 0;
    for (const auto& [name, picture] : pictures) {
        bytes += picture.bytes();
        if (auto fault = past(name.size(), limits::nameBytes,
                              Message::tr("a picture's name is longer than the limit of %1 bytes")))
            return fault;
    }
    if (auto fault = past(pictures.size(), limits::pictures,
                          Message::tr("there are more pictures than the limit of %1")))
        return fault;
    return past(bytes, limits::pictureBytesInPack,
                Message::tr("the pictures together are larger than the limit of 8 MiB"));
}

std::optional<Message> motionFault(const Motion& motion)
{
    const double turnRate = std::abs(motion.angle) * motion.rate() * radiansPerDegree;
    if (motion.type == MotionType::Swing && turnRate > limits::highestSpin)
        return Message::tr("it would swing at %1 degrees a second, which is above the limit of %2")
            .arg(std::ceil(turnRate), limits::highestSpin);
    if (motion.turns())
        return std::nullopt;
    const double seconds = motion.period - motion.pausedSeconds();
    if (seconds < limits::shortestPeriod)
        return Message::
            tr("the pauses add up to %1 seconds, which leaves no time to move in a period of %2")
                .arg(tidied(motion.pausedSeconds()), motion.period);
    if (motion.pathLength() > limits::largestLength)
        return Message::tr("the path is longer than the limit of %1").arg(limits::largestLength);
    return std::nullopt;
}

std::optional<Message> speedFault(const Body& body, const Arena& arena)
{
    const double speed = body.distortionIn(Range::of(arena.bounds())).addedSpeed;
    const double highest =
        limits::highestGroupSpeed * std::max(arena.bounds().size().x, arena.bounds().size().y);
    if (speed <= highest)
        return std::nullopt;
    return Message::tr("it would move at %1 a second, which is above the limit of %2 in this arena")
        .arg(std::ceil(speed), highest);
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
    note(itemCountFault(pack.items.size()));
    for (const auto& [name, item] : pack.items) {
        note(nameFault(name));
        note(markFault(item.mark));
    }
    note(picturesFault(pack.pictures));
    for (const Level& level : pack.levels) {
        note(tally.addLevel());
        note(tally.addRings(level.rings.size()));
        note(tally.addBricks(level.brickCount()));
        note(tally.addGroups(level.groups.size()));
        for (auto entry = level.groups.begin(); entry != level.groups.end() && !first; ++entry) {
            note(groupNameFault(entry->first));
            note(nestingFault(level.groups, entry->first));
            if (const std::optional<Motion>& motion = entry->second.motion) {
                note(tally.addPathPoints(motion->points.size()));
                note(motionFault(*motion));
            }
        }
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
