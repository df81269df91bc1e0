#include "engine/json/pack_json.h"

#include "engine/json/drop_name.h"
#include "engine/json/object_reader.h"
#include "engine/level/limits.h"

#include <set>

namespace ringbrick {
namespace {

Properties readProperties(ObjectReader& owner)
{
    Properties properties;
    const auto object = owner.find("properties");
    if (!object)
        return properties;
    for (const JsonValue value : readObject(*object)) {
        PropertyValue& property = properties[std::string(value.key())];
        if (value.type() == JsonType::Boolean)
            property = value.number() != 0;
        else if (value.type() == JsonType::Number)
            property = value.number() + 0.0;
        else if (value.type() == JsonType::String)
            property = std::string(value.text());
        else
            value.fail("a property must be text, a number, true or false");
    }
    return properties;
}

Color readColor(JsonValue value)
{
    const auto color = parseColor(trimmed(value.text()));
    if (!color)
        value.fail("expected a colour such as \"#e5484d\", not " + inQuotes(readText(value)));
    return *color;
}

std::string readDrop(ObjectReader& brick)
{
    return dropName(brick.text("drop"));
}

class PackReader {
public:
    explicit PackReader(Warnings& warnings) : m_warnings(warnings) {}

    Pack read(JsonValue value)
    {
        ObjectReader object(value, m_warnings);
        object.readHeader(packFormatName, packFormatVersion);
        object.find("$schema"); // For text editors; it says nothing about the pack.
        m_pack.info() = {object.text("name"), object.text("author"), readProperties(object)};
        if (const auto kinds = object.find("kinds"))
            readKinds(*kinds);
        m_kinds = KindIndex(m_pack.kinds);

        const JsonValue levels = readArray(object.require("levels"), limits::levels, "levels");
        if (levels.size() == 0)
            levels.fail("a pack needs at least one level");
        for (const JsonValue level : levels)
            m_pack.levels.push_back(readLevel(level));
        object.warnOfUnknownKeys();
        return std::move(m_pack);
    }

private:
    void readKinds(JsonValue kinds)
    {
        if (readObject(kinds).size() > limits::kinds)
            kinds.fail("there are more kinds than the limit of " + std::to_string(limits::kinds));
        for (const JsonValue value : kinds) {
            if (value.key().empty())
                value.fail("a kind needs a name");
            ObjectReader object(value, m_warnings);
            Kind kind{std::string(value.key()), readColor(object.require("color"))};
            object.read(kindFields(), kind);
            for (const FlagField& flag : kindFlags()) {
                if (const auto set = object.find(flag.key))
                    kind.*flag.member = readBoolean(*set);
            }
            kind.properties = readProperties(object);
            object.warnOfUnknownKeys();
            m_pack.kinds.push_back(std::move(kind));
        }
    }

    /// The palette's spelling of a kind's name.
    std::string readKindName(JsonValue value)
    {
        std::string name = readText(value);
        if (m_kinds.find(name))
            return name;
        if (const auto known = m_respellings.find(name); known != m_respellings.end())
            return known->second;
        const auto alike = [&](const Kind& kind) { return looselyEqual(kind.name, name); };
        if (std::ranges::count_if(m_pack.kinds, alike) == 1)
            return m_respellings[name] = std::ranges::find_if(m_pack.kinds, alike)->name;
        if (m_pack.kinds.empty())
            value.fail("unknown kind " + inQuotes(name) + "; the pack has no \"kinds\"");
        const auto nearest = std::ranges::min_element(
            m_pack.kinds, {}, [&](const Kind& kind) { return editDistance(kind.name, name); });
        value.fail("unknown kind " + inQuotes(name) + "; the nearest in \"kinds\" is " +
                   inQuotes(nearest->name));
    }

    Level readLevel(JsonValue value)
    {
        ObjectReader object(value, m_warnings);
        Level level;
        level.name = object.text("name");
        level.author = object.text("author");
        for (const FieldGroup& group : levelGroups())
            readGroup(object, group, level);
        if (const auto method = object.find("collision"))
            level.collision = readKeyword(*method, collisionMethods());
        if (const auto background = object.find("background"))
            level.background = readColor(*background);
        if (const auto weights = object.find("drops")) {
            for (const JsonValue weight : readObject(*weights)) {
                if (!level.dropWeights
                         .emplace(dropName(weight.key()), readNumber(weight, dropWeightQuantity()))
                         .second)
                    weights->fail("duplicate key " + inQuotes(weight.key()));
            }
        }
        level.properties = readProperties(object);

        m_bricksInLevel = 0;
        if (const auto blocks = object.find("blocks")) {
            countBricks(*blocks, readArray(*blocks, limits::bricksInLevel, "blocks").size());
            level.blocks.reserve(blocks->size());
            for (const JsonValue block : *blocks)
                level.blocks.push_back(readBlock(block));
        }
        if (const auto rings = object.find("rings")) {
            for (const JsonValue ring : readArray(*rings, limits::ringsInLevel, "rings")) {
                level.rings.push_back(readRing(ring));
                countBricks(ring, level.rings.back().brickCount());
            }
        }
        object.warnOfUnknownKeys();
        return level;
    }

    void readGroup(ObjectReader& levelObject, const FieldGroup& group, LevelSettings& level)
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
            object.require("radius").fail("the limit in this arena is " +
                                          numberText(side * limits::ballRadiusShare));
        if (level.paddleHeight() > side * limits::paddleHeightShare)
            object.require("height").fail("the limit in this arena is " +
                                          numberText(side * limits::paddleHeightShare));
    }

    static void readFields(ObjectReader& object, NumberFields<LevelSettings> fields,
                           LevelSettings& level)
    {
        for (const auto& field : fields) {
            if (field.appliesTo(level.arena.shape))
                object.read(field, level);
            else if (const auto value = object.find(field.key))
                object.warn(*value, "ignored in a " +
                                        std::string(keywordOf(level.arena.shape, arenaShapes())) +
                                        " arena");
        }
    }

    void countBricks(JsonValue where, int count)
    {
        m_bricksInLevel += count;
        m_bricksInPack += count;
        if (m_bricksInLevel > limits::bricksInLevel)
            where.fail("the level has more bricks than the limit of " +
                       std::to_string(limits::bricksInLevel));
        if (m_bricksInPack > limits::bricksInPack)
            where.fail("the pack has more bricks than the limit of " +
                       std::to_string(limits::bricksInPack));
    }

    Block readBlock(JsonValue value)
    {
        ObjectReader object(value, m_warnings);
        Block block;
        object.read(blockFields(), block);
        block.kind = readKindName(object.require("kind"));
        block.drop = readDrop(object);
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
            object.require("inner").fail(numberText(ring.inner) +
                                         " must be less than \"outer\", which is " +
                                         numberText(ring.outer));
        if (const double pitch = 360.0 / ring.count; ring.gap >= pitch)
            object.require("gap").fail(
                numberText(ring.gap) +
                " leaves no brick; it must be less than 360 / count, which is " +
                numberText(pitch));
        ring.kind = readKindName(object.require("kind"));
        if (const auto center = object.find("center"))
            ring.center = readPoint(*center);
        if (const auto overrides = object.find("slots"))
            readSlots(*overrides, ring);
        ring.properties = readProperties(object);
        object.warnOfUnknownKeys();
        return ring;
    }

    static Vec2 readPoint(JsonValue value)
    {
        if (value.type() != JsonType::Array || value.size() != 2)
            value.fail("expected a point as [x, y]");
        auto item = value.begin();
        const double x = readNumber(*item, coordinateQuantity());
        ++item;
        return {x, readNumber(*item, coordinateQuantity())};
    }

    void readSlots(JsonValue overrides, Ring& ring)
    {
        std::set<int> seen;
        for (const JsonValue value : readObject(overrides)) {
            const auto number = parseNumber(value.key());
            if (!number || *number != std::floor(*number) || *number < 0 || *number >= ring.count)
                value.fail("there is no such slot; this ring's run from 0 to " +
                           std::to_string(ring.count - 1));
            const int slot = static_cast<int>(*number);
            if (!seen.insert(slot).second)
                overrides.fail("duplicate key for slot " + std::to_string(slot));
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
    std::map<std::string, std::string> m_respellings;
    int m_bricksInLevel = 0;
    int m_bricksInPack = 0;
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
