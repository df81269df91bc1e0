#include "engine/json/pack_json.h"

#include "engine/json/group_reader.h"
#include "engine/json/item_reader.h"
#include "engine/json/object_reader.h"
#include "engine/json/pack_limits.h"
#include "engine/json/picture_reader.h"
#include "engine/json/shape_reader.h"
#include "engine/level/limits.h"
#include "engine/level/motion_fields.h"

#include <set>

namespace ringbrick {
namespace {

class PackReader {
public:
    explicit PackReader(Warnings& warnings) : m_warnings(warnings) {}

    Pack read(JsonValue value)
    {
        ObjectReader object(value, m_warnings);
        m_version = object.readHeader(packFormatName, newestPackVersion);
        object.find("$schema"); // For text editors; it says nothing about the pack.
        m_pack.info() = {object.text("name"), object.text("author"), readProperties(object)};
        readKnown(object, runFields(), m_pack.info());
        if (const auto items = findSinceVersion2(object, "items"))
            m_pack.items = readItems(*items, m_warnings);
        if (const auto pictures = findSinceVersion2(object, "pictures"))
            m_pack.pictures = readPictures(*pictures);
        m_pack.face = readFace(object);
        if (const auto kinds = object.find("kinds"))
            readKinds(*kinds);
        m_kinds = KindIndex(m_pack.kinds);

        const JsonValue levels = readArray(object.require("levels"), limits::levels,
                                           Message::tr("%1 levels are more than the limit of %2"));
        if (levels.size() == 0)
            levels.fail(Message::tr("a pack needs at least one level"));
        for (const JsonValue level : levels)
            m_pack.levels.push_back(readLevel(level));
        object.warnOfUnknownKeys();
        return std::move(m_pack);
    }

private:
    void readKinds(JsonValue kinds)
    {
        refuse(kinds, m_tally.addKinds(readObject(kinds).size()));
        for (const JsonValue value : kinds) {
            if (value.key().empty())
                value.fail(Message::tr("a kind needs a name"));
            refuse(value, nameFault(value.key()));
            ObjectReader object(value, m_warnings);
            Kind kind{std::string(value.key()), readColor(object.require("color"))};
            readKnown(object, kindFields(), kind);
            readKnown(object, kindFlags(), kind);
            kind.indestructible = kind.isWall();
            if (const auto picture = findSinceVersion2(object, "picture"))
                kind.picture = readPictureName(*picture, m_pack.pictures);
            kind.properties = readProperties(object);
            object.warnOfUnknownKeys();
            m_namesByLooseForm.emplace(looseForm(kind.name), kind.name);
            m_pack.kinds.push_back(std::move(kind));
        }
    }

    /// The palette's spelling of a kind's name.
    std::string readKindName(JsonValue value)
    {
        std::string name = readText(value);
        if (m_kinds.find(name))
            return name;
        if (const auto [alike, end] = m_namesByLooseForm.equal_range(looseForm(name));
            alike != end && std::next(alike) == end)
            return alike->second;
        if (m_pack.kinds.empty())
            value.fail(
                Message::tr("unknown kind %1; the pack has no \"kinds\"").arg(inQuotes(name)));
        const auto nearest = std::ranges::min_element(
            m_pack.kinds, {}, [&](const Kind& kind) { return editDistance(kind.name, name); });
        value.fail(Message::tr("unknown kind %1; the nearest in \"kinds\" is %2")
                       .arg(inQuotes(name), inQuotes(nearest->name)));
    }

    /// Release 1 passed over such a key with a warning, so a file of its version still opens.
    std::optional<JsonValue> findSinceVersion2(ObjectReader& object, std::string_view key) const
    {
        const std::optional<JsonValue> value = object.find(key);
        if (value && m_version < 2)
            object.warn(*value,
                        Message::tr("ignored, as it needs \"version\": 2 at the top of the file"));
        return m_version < 2 ? std::nullopt : value;
    }

    /// Those of the fields that the file's version has.
    template <class Field, class Owner>
    void readKnown(ObjectReader& object, std::span<const Field> fields, Owner& owner) const
    {
        for (const Field& field : fields) {
            if (field.sinceVersion == 1 || findSinceVersion2(object, field.key))
                object.read(std::span(&field, 1), owner);
        }
    }

    Face readFace(ObjectReader& object) const
    {
        Face face;
        if (const auto theme = findSinceVersion2(object, "theme"))
            face.theme = readKeyword(*theme, themes());
        if (const auto backdrop = findSinceVersion2(object, "backdrop"))
            face.backdrop = readPictureName(*backdrop, m_pack.pictures);
        return face;
    }

    std::string readDrop(ObjectReader& brick) const
    {
        const auto value = brick.find("drop");
        if (!value)
            return {};
        std::string name = dropNameAmong(m_pack.items, readText(*value));
        refuse(*value, nameFault(name));
        return name;
    }

    std::string readGroupName(ObjectReader& brick) const
    {
        const auto value = findSinceVersion2(brick, "group");
        return value ? m_groupNames.read(*value) : "";
    }

    Level readLevel(JsonValue value)
    {
        ObjectReader object(value, m_warnings);
        Level level;
        level.name = object.text("name");
        level.author = object.text("author");
        for (const FieldGroup& group : levelGroups())
            readSettings(object, group, level);
        if (const auto method = object.find("collision"))
            level.collision = readKeyword(*method, collisionMethods());
        if (const auto background = object.find("background"))
            level.background = readColor(*background);
        if (const auto weights = object.find("drops")) {
            for (const JsonValue weight : readObject(*weights)) {
                refuse(weight, nameFault(weight.key()));
                if (!level.dropWeights
                         .emplace(dropNameAmong(m_pack.items, weight.key()),
                                  readNumber(weight, dropWeightQuantity()))
                         .second)
                    weights->fail(Message::tr("duplicate key %1").arg(inQuotes(weight.key())));
            }
        }
        level.face = readFace(object);
        level.properties = readProperties(object);
        refuse(value, m_tally.addLevel());
        if (const auto groups = findSinceVersion2(object, "groups"))
            level.groups = readGroups(*groups, level.arena, m_tally, m_warnings);
        m_groupNames = GroupNameReader(level.groups);
        if (const auto goal = findSinceVersion2(object, "goal"))
            level.goal = m_groupNames.read(*goal);
        if (const auto blocks = object.find("blocks")) {
            readArray(*blocks, limits::bricksInLevel,
                      Message::tr("%1 blocks are more than the limit of %2"));
            refuse(*blocks, m_tally.addBricks(blocks->size()));
            level.blocks.reserve(blocks->size());
            for (const JsonValue block : *blocks)
                level.blocks.push_back(readBlock(block));
        }
        if (const auto rings = object.find("rings")) {
            readArray(*rings, limits::ringsInLevel,
                      Message::tr("%1 rings are more than the limit of %2"));
            for (const JsonValue ring : *rings) {
                level.rings.push_back(readRing(ring));
                refuse(ring, m_tally.addBricks(level.rings.back().brickCount()));
            }
        }
        object.warnOfUnknownKeys();
        return level;
    }

    void readSettings(ObjectReader& levelObject, const FieldGroup& group, LevelSettings& level)
    {
        if (group.key.empty()) {
            readFields(levelObject, group.fields, level);
            return;
        }
        const bool isArena = group.key == "arena";
        const auto value = isArena ? levelObject.require(group.key) : levelObject.find(group.key);
        if (!value)
            return;
        ObjectReader object(*value, m_warnings);
        if (isArena)
            level.arena.shape = readKeyword(object.require("shape"), arenaShapes());
        readFields(object, group.fields, level);
        object.warnOfUnknownKeys();

        const double side = level.arena.shorterSide();
        if (level.ballRadius() > side * limits::ballRadiusShare)
            object.require("radius").fail(
                Message::tr("the limit in this arena is %1").arg(side * limits::ballRadiusShare));
        if (level.paddleHeight() > side * limits::paddleHeightShare)
            object.require("height").fail(
                Message::tr("the limit in this arena is %1").arg(side * limits::paddleHeightShare));
    }

    void readFields(ObjectReader& object, NumberFields<LevelSettings> fields,
                    LevelSettings& level) const
    {
        for (const auto& field : fields) {
            if (field.sinceVersion > 1 && !findSinceVersion2(object, field.key))
                continue;
            if (field.appliesTo(level.arena.shape))
                object.read(field, level);
            else if (const auto value = object.find(field.key))
                object.warn(*value, Message::tr("ignored in a %1 arena")
                                        .arg(keywordOf(level.arena.shape, arenaShapes())));
        }
    }

    Block readBlock(JsonValue value)
    {
        ObjectReader object(value, m_warnings);
        Block block;
        object.read(blockFields(), block);
        block.kind = readKindName(object.require("kind"));
        if (const auto shape = findSinceVersion2(object, "shape"))
            readShape(*shape, object, block);
        block.drop = readDrop(object);
        block.group = readGroupName(object);
        if (const auto skip = block.group.empty() ? std::nullopt : object.find("skip"))
            block.skip = static_cast<int>(readNumber(*skip, skipQuantity()));
        block.properties = readProperties(object);
        object.warnOfUnknownKeys();
        return block;
    }

    Ring readRing(JsonValue value)
    {
        ObjectReader object(value, m_warnings);
        Ring ring;
        object.read(ringFields(), ring);
        if (ring.inner >= ring.outer)
            object.require("inner").fail(Message::tr("%1 must be less than \"outer\", which is %2")
                                             .arg(ring.inner, ring.outer));
        if (const double pitch = 360.0 / ring.count; ring.gap >= pitch)
            object.require("gap").fail(
                Message::tr("%1 leaves no brick; it must be less than 360 / count, which is %2")
                    .arg(ring.gap, pitch));
        ring.kind = readKindName(object.require("kind"));
        ring.group = readGroupName(object);
        if (const auto center = object.find("center"))
            ring.center = readPoint(*center);
        if (const auto overrides = object.find("slots"))
            readSlots(*overrides, ring);
        ring.properties = readProperties(object);
        object.warnOfUnknownKeys();
        return ring;
    }

    void readSlots(JsonValue overrides, Ring& ring)
    {
        std::set<int> seen;
        for (const JsonValue value : readObject(overrides)) {
            const auto number = parseNumber(value.key());
            if (!number || *number != std::floor(*number) || *number < 0 || *number >= ring.count)
                value.fail(Message::tr("there is no such slot; this ring's run from 0 to %1")
                               .arg(ring.count - 1));
            const int slot = static_cast<int>(*number);
            if (!seen.insert(slot).second)
                overrides.fail(Message::tr("duplicate key for slot %1").arg(slot));
            if (value.type() == JsonType::Null) {
                ring.setBrick(slot, std::nullopt);
                continue;
            }
            ObjectReader object(value, m_warnings);
            const auto kind = object.find("kind");
            ring.setBrick(slot, SlotBrick{kind ? readKindName(*kind) : "", readDrop(object)});
            object.warnOfUnknownKeys();
        }
    }

    Warnings& m_warnings;
    Pack m_pack;
    KindIndex m_kinds{{}};
    std::multimap<std::string, std::string> m_namesByLooseForm;
    GroupNameReader m_groupNames{{}}; ///< Of the level being read.
    PackTally m_tally;
    int m_version = 0;
};

} // namespace

Pack readPack(JsonValue value, Warnings& warnings)
{
    return PackReader(warnings).read(value);
}

Pack readPack(std::string_view bytes, Warnings& warnings)
{
    const JsonTree tree(bytes);
    return readPack(tree.root(), warnings);
}

} // namespace ringbrick
