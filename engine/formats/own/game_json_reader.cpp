#include "engine/formats/own/game_json_reader.h"

#include "engine/formats/own/checked_pack.h"
#include "engine/formats/own/game_bricks.h"
#include "engine/formats/own/game_groups.h"
#include "engine/formats/own/game_json_form.h"
#include "engine/json/game_fields.h"
#include "engine/json/item_reader.h"
#include "engine/json/picture_reader.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

/// Without what its effect has anyway.
OwnItem unresolved(OwnItem item)
{
    const ItemSort usual = ItemSort::of({}, {item.effect});
    if (item.amount == usual.amount)
        item.amount.reset();
    if (item.seconds == usual.seconds)
        item.seconds.reset();
    if (item.color == usual.color)
        item.color.reset();
    if (item.mark == usual.mark)
        item.mark.clear();
    return item;
}

void refuseNewerGameJson(ObjectReader& object)
{
    const auto value = object.find("version");
    if (const double version = value ? readNumber(*value, {Unit::Count, 1, infinity}) : 1;
        value && version > newestPackVersion)
        value->fail(
            Message::tr("version %1 is from a newer Ringbrick; this one reads up to version %2")
                .arg(version, newestPackVersion));
}

class GameJsonReader {
public:
    GameJsonReader(Source& source, Conversion& conversion)
        : m_source(source), m_conversion(conversion), m_bricks(m_builder, conversion)
    {
    }

    Pack read(JsonValue root)
    {
        ObjectReader object(root, m_conversion.warnings);
        refuseNewerGameJson(object);
        if (const auto pictures = object.find("pictures"))
            pack().pictures = readPictures(*pictures);
        if (const auto levels = object.find("levels")) {
            readPackInfo(object);
            readLevels(*levels);
        } else {
            if (const auto info = object.find("pack")) {
                ObjectReader ofPack(*info, m_conversion.warnings);
                readPackInfo(ofPack);
                ofPack.warnOfUnknownKeys();
            }
            readLevel(root, object);
        }
        object.warnOfUnknownKeys();
        m_bricks.finish();
        return std::move(pack());
    }

private:
    Pack& pack() { return m_builder.pack(); }

    void assume(const std::string& what)
    {
        if (std::ranges::count(m_source.assumptions, what) == 0)
            m_source.assumptions.push_back(what);
    }

    void readPackInfo(ObjectReader& object)
    {
        pack().name = object.text("name");
        pack().author = object.text("author");
        pack().properties = readProperties(object);
        object.read(runFields(), pack().info());
    }

    void readLevels(JsonValue levels)
    {
        readArray(levels, limits::levels, Message::tr("%1 levels are more than the limit of %2"));
        for (const JsonValue level : levels) {
            m_conversion.step(pack().levels.size(), levels.size());
            ObjectReader object(level, m_conversion.warnings);
            refuseNewerGameJson(object);
            object.find("pack"); // It repeats the top of the file.
            readLevel(level, object);
            object.warnOfUnknownKeys();
        }
    }

    void readLevel(JsonValue value, ObjectReader& object)
    {
        Level& level = m_builder.addLevel({object.text("name"), object.text("author")}, {});
        level.arena.shape = readKeyword(
            ObjectReader(object.require("arena"), m_conversion.warnings).require("shape"),
            arenaShapes());
        GameNumbers numbers{spaceOf(value, object, level.arena)};
        for (const FieldGroup& group : levelGroups()) {
            const auto settings =
                isInGameJson(group) ? object.find(gameKeyOf(group)) : std::nullopt;
            if (settings)
                readSettings(*settings, group, numbers, level);
        }
        if (numbers.space.isFlipped)
            numbers.space.origin = level.arena.center();
        readLook(object, level);
        readDrops(object, level);
        if (const auto gap = object.find("gridGap"))
            level.gridGap = numbers.amount(*gap, {Unit::Length, 0, limits::largestLength});
        level.properties = readProperties(object);
        if (const auto groups = object.find("groups"))
            level.groups = readGameGroups(*groups, numbers, m_conversion);
        if (const auto goal = object.find("goal"))
            level.goal = GroupNameReader(level.groups).read(*goal);
        m_bricks.read(object, numbers);
    }

    /// But for its origin, which follows from the arena's size.
    GameSpace spaceOf(JsonValue value, ObjectReader& object, const Arena& usualArena)
    {
        const auto [coordinates, isSure] = coordinatesOfGameLevel(value);
        if (coordinates == Coordinates::AsDesigned)
            return {};
        if (const auto scale = object.find("scale"))
            return {true,
                    {},
                    readNumber(*scale,
                               {Unit::Length, limits::smallestArena / 2, limits::largestLength})};
        const double usual = usualArena.bounds().size().y / 2;
        assume(Message::tr("unit scale, enlarged %1 times, as the file lacks the designed size")
                   .arg(usual));
        if (!isSure)
            assume(Message::tr("y runs up, though nothing in the file shows it"));
        return {true, {}, usual};
    }

    void readSettings(JsonValue value, const FieldGroup& group, const GameNumbers& numbers,
                      LevelSettings& level)
    {
        ObjectReader object(value, m_conversion.warnings);
        for (const NumberField<LevelSettings>& field : group.fields) {
            if (!field.appliesTo(level.arena.shape))
                continue;
            const std::string_view key = gameKeyOf(group, field);
            const auto number =
                field.presence == Presence::Required ? object.require(key) : object.find(key);
            // One that is as the arena would have it goes on following the arena.
            if (number && readGameNumber(*number) !=
                              numbers.space.converted(field.value(level), field.quantity.unit))
                field.assign(level, numbers.amount(*number, field.quantity));
        }
        if (const auto method = group.key.empty() ? object.find("collision") : std::nullopt)
            level.collision = readKeyword(*method, collisionMethods());
        if (group.key == "arena")
            object.find("shape");
        if (group.key == "paddle") {
            for (const std::string_view whereItStarts : {"x", "y", "r1", "r2", "tc", "hw"})
                object.find(whereItStarts);
        }
        object.warnOfUnknownKeys();
    }

    void readLook(ObjectReader& object, LevelSettings& level)
    {
        if (const auto background = object.find("background"))
            level.background = readColor(*background);
        if (const auto theme = object.find("theme"))
            level.face.theme = readKeyword(*theme, themes());
        if (const auto backdrop = object.find("backdrop"))
            level.face.backdrop = readPictureName(*backdrop, pack().pictures);
    }

    void readDrops(ObjectReader& object, LevelSettings& level)
    {
        object.find("item"); // It follows from the arena.
        if (const auto weights = object.find("drops")) {
            for (const JsonValue weight : readObject(*weights))
                level.dropWeights.emplace(weight.key(), readNumber(weight, dropWeightQuantity()));
        }
        const auto items = object.find("items");
        if (!items)
            return;
        Warnings ofResolvedKeys;
        for (const auto& [name, resolved] : readItems(*items, ofResolvedKeys)) {
            const OwnItem item = unresolved(resolved);
            if (pack().items.emplace(name, item).first->second != item)
                m_conversion.note(
                    Message::tr("the item %1 differs between levels, and the first is kept")
                        .arg(inQuotes(name)));
        }
        refuse(*items, itemCountFault(pack().items.size()));
    }

    Source& m_source;
    Conversion& m_conversion;
    PackBuilder m_builder;
    GameBrickReader m_bricks;
};

} // namespace

Pack readGameJson(Source& source, Conversion& conversion)
{
    const std::string saved =
        writePack(GameJsonReader(source, conversion).read(JsonTree(source.bytes).root()));
    // The pack's own reader holds it to every limit that takes more than one value to see.
    return readCheckedPack(saved, conversion.warnings);
}

} // namespace ringbrick
