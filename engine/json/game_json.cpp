#include "engine/json/game_json.h"

#include "engine/game/game.h"
#include "engine/geometry/tidy.h"
#include "engine/json/game_fields.h"
#include "engine/json/game_motion.h"
#include "engine/json/json_writer.h"
#include "engine/json/pack_json.h"
#include "engine/level/groups.h"
#include "engine/level/limits.h"
#include "engine/level/portals.h"
#include "engine/text/file_error.h"
#include "engine/text/message.h"
#include "engine/text/text.h"

#include <set>

namespace ringbrick {
namespace {

void refuseLargeGameJson(std::size_t bytes)
{
    if (bytes > limits::fileBytes)
        throw FileError(Message::tr("the file would be larger than the limit of 64 MiB"));
}

using PictureNames = std::set<std::string>;

void addPictures(JsonWriter& json, const PictureNames& names, const Pictures& pictures)
{
    JsonWriter all = JsonWriter::object();
    for (const auto& [name, picture] : pictures) {
        if (names.contains(name))
            all.text(name, picture.url());
    }
    if (!all.isEmpty())
        json.member("pictures", all.takeLines());
}

void addRunRules(JsonWriter& json, const PackInfo& pack)
{
    for (const NumberField<PackInfo>& field : runFields()) {
        if (field.isStored(pack))
            json.number(field.key, field.value(pack));
    }
}

std::string resolvedItemsJson(const OwnItems& items)
{
    JsonWriter all = JsonWriter::object();
    for (const auto& [name, item] : items) {
        const ItemSort sort = ItemSort::of(name, item);
        const ItemInfo& info = infoOf(sort.effect);
        JsonWriter json = JsonWriter::object().text("effect", info.name);
        if (info.amount.label)
            json.number("amount", sort.amount);
        if (info.seconds > 0)
            json.number("seconds", sort.seconds);
        json.text("color", colorText(sort.color)).text("mark", sort.mark);
        if (info.cancels)
            json.text("cancels", infoOf(*info.cancels).name);
        all.member(name, json.flag("harmful", info.isHarmful).oneLine());
    }
    return all.takeLines();
}

class GameJsonWriter {
public:
    GameJsonWriter(const Pack& pack, const Level& level, Coordinates coordinates)
        : m_pack(pack), m_level(level), m_kinds(pack.kinds), m_order(level),
          m_face(level.face.over(pack.face))
    {
        if (coordinates == Coordinates::UnitScale)
            m_space = {true, level.arena.center(), level.arena.bounds().size().y / 2};
        m_pictures.insert(m_face.backdrop);
        forEachBrick(level, [this](const LevelBrick& brick) {
            const Kind& kind = m_kinds.at(brick.kind);
            m_pictures.insert(kind.picture);
            m_hasGrowth = m_hasGrowth || kind.grows;
        });
        for (int pairs = 0; const auto& [portal, partner] : portalPartners(level, m_kinds)) {
            if (partner > portal)
                m_pairs[portal] = m_pairs[partner] = pairs++;
        }
    }

    /// Those that the level shows.
    const PictureNames& pictures() const { return m_pictures; }

    /// All but the pictures themselves.
    JsonWriter write() const
    {
        JsonWriter json = JsonWriter::object()
                              .number("version", playVersionFor(m_pack, m_level))
                              .text("name", m_level.name)
                              .textIfAny("author", m_level.author);
        if (m_space.isFlipped)
            json.number("scale", m_space.unit);
        for (const FieldGroup& group : levelGroups()) {
            if (isInGameJson(group))
                json.member(gameKeyOf(group), groupJson(group));
            if (group.key == "arena" && m_level.background)
                json.text("background", colorText(*m_level.background));
        }
        if (m_face.theme)
            json.text("theme", keywordOf(*m_face.theme, themes()));
        json.textIfAny("backdrop", m_face.backdrop).textIfAny("goal", m_level.goal);
        if (m_hasGrowth)
            json.number("gridGap", m_space.scaled(m_level.gridGap));
        json.member("item", JsonWriter::object()
                                .number("r", m_space.scaled(itemRadiusIn(m_level.arena)))
                                .number("speed", m_space.scaled(itemSpeedIn(m_level.arena)))
                                .oneLine());
        if (!m_pack.items.empty())
            json.member("items", resolvedItemsJson(m_pack.items));
        json.numbers("drops", m_level.dropWeights).properties(m_level.properties);
        JsonWriter pack =
            JsonWriter::object().textIfAny("name", m_pack.name).textIfAny("author", m_pack.author);
        addRunRules(pack, m_pack);
        if (!pack.properties(m_pack.properties).isEmpty())
            json.member("pack", pack.oneLine());

        if (!m_level.groups.empty())
            json.member("groups", gameGroupsJson(m_level.groups, m_space));
        JsonWriter blocks = JsonWriter::list();
        const std::vector<int> places = placesInGroups(m_level);
        for (int index = 0; index < std::ssize(places); ++index)
            blocks.item(blockJson(index, places[index]));
        JsonWriter rings = JsonWriter::list();
        for (int index = 0; index < std::ssize(m_level.rings); ++index)
            rings.item(ringJson(index));
        json.member("blocks", blocks.takeLines()).member("rings", rings.takeLines());
        return json;
    }

private:
    std::string groupJson(const FieldGroup& group) const
    {
        JsonWriter json = JsonWriter::object();
        if (group.key == "arena")
            json.text("shape", keywordOf(m_level.arena.shape, arenaShapes()));
        if (group.key.empty())
            json.text("collision", keywordOf(m_level.collision, collisionMethods()));
        for (const auto& field : group.fields) {
            if (field.appliesTo(m_level.arena.shape))
                json.number(gameKeyOf(group, field),
                            m_space.converted(field.value(m_level), field.quantity.unit));
        }
        if (group.key == "paddle")
            addPlace(json, Paddle(m_level));
        return json.oneLine();
    }

    /// As a block's, or as that of a ring's brick.
    void addPlace(JsonWriter& json, const Paddle& paddle) const
    {
        if (paddle.isRound()) {
            const RingShape arc = paddle.arc();
            json.number("r1", m_space.scaled(arc.inner)).number("r2", m_space.scaled(arc.outer));
            json.number("tc", m_space.turned(paddle.position()))
                .number("hw", arc.halfWidth() * radiansPerDegree);
        } else {
            const Bounds box = paddle.box().bounds();
            const Vec2 corner =
                m_space.placed({box.min.x, m_space.isFlipped ? box.max.y : box.min.y});
            json.number("x", corner.x).number("y", corner.y);
        }
    }

    /// A brick's own properties win over its kind's.
    std::string brickJson(JsonWriter& json, BrickRef brick, const std::string& kindName,
                          const std::string& drop, Properties properties) const
    {
        const Kind& kind = m_kinds.at(kindName);
        json.number("hp", kind.indestructible ? 1 : kind.hits)
            .text("color", colorText(kind.color))
            .text("kind", kind.name);
        json.number("score", kind.score);
        for (const FlagField& flag : kindFlags())
            json.flag(flag.key, kind.*flag.member);
        for (const NumberField<Kind>& field : kindFields()) {
            if (isOptionalInGameJson(field) && field.isStored(kind))
                json.number(field.key, m_space.converted(field.value(kind), field.quantity.unit));
        }
        if (const auto pair = m_pairs.find(m_order.numberOf(brick)); pair != m_pairs.end())
            json.number("pair", pair->second);
        json.textIfAny("picture", kind.picture);
        properties.insert(kind.properties.begin(), kind.properties.end());
        std::string text = json.textIfAny("drop", drop).properties(properties).oneLine();
        refuseLargeGameJson(m_brickBytes += text.size());
        return text;
    }

    /// As fractions of the box from the corner that is written, so they turn over with it.
    std::string pointsJson(const Block& block) const
    {
        JsonWriter list = JsonWriter::list();
        for (const Vec2 point : block.points) {
            const double y = m_space.isFlipped ? tidied(1 - point.y) : point.y;
            list.item(JsonWriter::list().item(numberText(point.x)).item(numberText(y)).oneLine());
        }
        return list.oneLine();
    }

    std::string blockJson(int index, int place) const
    {
        const Block& block = m_level.blocks[index];
        const Vec2 corner =
            m_space.placed({block.x, m_space.isFlipped ? block.y + block.h : block.y});
        JsonWriter json = JsonWriter::object().number("x", corner.x).number("y", corner.y);
        json.number("w", m_space.scaled(block.w)).number("h", m_space.scaled(block.h));
        if (block.angle != 0)
            json.number("angle", m_space.turned(block.angle));
        if (block.shape != BlockShape::Box)
            json.text("shape", keywordOf(block.shape, blockShapes()));
        if (block.shape == BlockShape::Polygon)
            json.member("points", pointsJson(block));
        if (!block.group.empty())
            json.text("group", block.group).number("k", place);
        return brickJson(json, {index}, block.kind, block.drop, block.properties);
    }

    std::string ringJson(int index) const
    {
        const Ring& ring = m_level.rings[index];
        const RingShape shape = ring.shape(m_level.arena);
        JsonWriter bricks = JsonWriter::list();
        for (int slot = 0; slot < ring.count; ++slot) {
            const auto brick = ring.brickAt(slot);
            if (!brick)
                continue;
            const double middle = (slot + 0.5) * shape.pitch();
            JsonWriter json = JsonWriter::object().number(
                "tc", (m_space.isFlipped ? 360 - middle : middle) * radiansPerDegree);
            bricks.item(brickJson(json.number("hw", shape.halfWidth() * radiansPerDegree),
                                  {index, slot}, brick->kind, brick->drop, {}));
        }
        const Vec2 center = m_space.placed(shape.center);
        JsonWriter json = JsonWriter::object().number("cx", center.x).number("cy", center.y);
        json.number("r1", m_space.scaled(ring.inner))
            .number("r2", m_space.scaled(ring.outer))
            .number("count", ring.count);
        json.number("rot", m_space.turned(ring.phase)).number("omega", m_space.turned(ring.spin));
        json.textIfAny("group", ring.group);
        return json.properties(ring.properties).member("bricks", bricks.takeLines()).takeLines();
    }

    const Pack& m_pack;
    const Level& m_level;
    KindIndex m_kinds;
    BrickOrder m_order;
    Face m_face;
    GameSpace m_space;
    PictureNames m_pictures;
    bool m_hasGrowth = false;
    std::map<int, int> m_pairs; ///< For each portal that has a partner, the number that both share.
    mutable std::size_t m_brickBytes = 0; ///< Each brick repeats all of its kind.
};

} // namespace

std::string writeGameJson(const Pack& pack, const Level& level, Coordinates coordinates)
{
    const GameJsonWriter writer(pack, level, coordinates);
    JsonWriter json = writer.write();
    addPictures(json, writer.pictures(), pack.pictures);
    return json.takeLines() + '\n';
}

std::string writeGameJson(const Pack& pack, Coordinates coordinates)
{
    JsonWriter levels = JsonWriter::list();
    std::size_t bytes = 0;
    int version = 1;
    PictureNames pictures;
    for (const Level& level : pack.levels) {
        version = std::max(version, playVersionFor(pack, level));
        const GameJsonWriter writer(pack, level, coordinates);
        pictures.insert(writer.pictures().begin(), writer.pictures().end());
        std::string text = writer.write().takeLines();
        refuseLargeGameJson(bytes += text.size());
        levels.item(std::move(text));
    }
    JsonWriter json = JsonWriter::object().number("version", version).text("name", pack.name);
    addRunRules(json.textIfAny("author", pack.author), pack);
    json.properties(pack.properties).member("levels", levels.takeLines());
    addPictures(json, pictures, pack.pictures);
    return json.takeLines() + '\n';
}

} // namespace ringbrick
