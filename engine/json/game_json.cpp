#include "engine/json/game_json.h"

#include "engine/game/game.h"
#include "engine/json/game_fields.h"
#include "engine/json/json_writer.h"
#include "engine/level/limits.h"
#include "engine/text/file_error.h"
#include "engine/text/message.h"

namespace ringbrick {
namespace {

void refuseLargeGameJson(std::size_t bytes)
{
    if (bytes > limits::fileBytes)
        throw FileError(Message::tr("the file would be larger than the limit of 64 MiB"));
}

class GameJsonWriter {
public:
    GameJsonWriter(const Pack& pack, const Level& level, Coordinates coordinates)
        : m_pack(pack), m_level(level), m_kinds(pack.kinds),
          m_flipped(coordinates == Coordinates::UnitScale)
    {
        if (m_flipped) {
            m_origin = level.arena.center();
            m_unit = level.arena.bounds().size().y / 2;
        }
    }

    std::string write() const
    {
        JsonWriter json = JsonWriter::object()
                              .number("version", gameJsonVersion)
                              .text("name", m_level.name)
                              .textIfAny("author", m_level.author);
        for (const FieldGroup& group : levelGroups()) {
            if (isInGameJson(group))
                json.member(gameKeyOf(group), groupJson(group));
            if (group.key == "arena" && m_level.background)
                json.text("background", colorText(*m_level.background));
        }
        json.member("item", JsonWriter::object()
                                .number("r", scaled(itemRadiusIn(m_level.arena)))
                                .number("speed", scaled(itemSpeedIn(m_level.arena)))
                                .oneLine());
        json.numbers("drops", m_level.dropWeights).properties(m_level.properties);
        JsonWriter pack =
            JsonWriter::object().textIfAny("name", m_pack.name).textIfAny("author", m_pack.author);
        if (!pack.properties(m_pack.properties).isEmpty())
            json.member("pack", pack.oneLine());

        JsonWriter blocks = JsonWriter::list();
        for (const Block& block : m_level.blocks)
            blocks.item(blockJson(block));
        JsonWriter rings = JsonWriter::list();
        for (const Ring& ring : m_level.rings)
            rings.item(ringJson(ring));
        return json.member("blocks", blocks.takeLines())
            .member("rings", rings.takeLines())
            .takeLines();
    }

private:
    double scaled(double distance) const { return distance / m_unit; }
    Vec2 placed(Vec2 point) const
    {
        return {scaled(point.x - m_origin.x), scaled(m_flipped ? m_origin.y - point.y : point.y)};
    }
    double turned(double degrees) const
    {
        return (m_flipped ? -degrees : degrees) * radiansPerDegree;
    }

    /// An amount, which has no direction to mirror.
    double converted(double value, Unit unit) const
    {
        if (unit == Unit::Length || unit == Unit::Speed)
            return scaled(value);
        return unit == Unit::Degrees || unit == Unit::DegreesPerSecond ? value * radiansPerDegree
                                                                       : value;
    }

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
                            converted(field.value(m_level), field.quantity.unit));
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
            json.number("r1", scaled(arc.inner)).number("r2", scaled(arc.outer));
            json.number("tc", turned(paddle.position()))
                .number("hw", arc.halfWidth() * radiansPerDegree);
        } else {
            const Bounds box = paddle.box().bounds();
            const Vec2 corner = placed({box.min.x, m_flipped ? box.max.y : box.min.y});
            json.number("x", corner.x).number("y", corner.y);
        }
    }

    /// A brick's own properties win over its kind's.
    std::string brickJson(JsonWriter& json, const std::string& kindName, const std::string& drop,
                          Properties properties) const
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
                json.number(field.key, converted(field.value(kind), field.quantity.unit));
        }
        properties.insert(kind.properties.begin(), kind.properties.end());
        std::string text = json.textIfAny("drop", drop).properties(properties).oneLine();
        refuseLargeGameJson(m_brickBytes += text.size());
        return text;
    }

    std::string blockJson(const Block& block) const
    {
        const Vec2 corner = placed({block.x, m_flipped ? block.y + block.h : block.y});
        JsonWriter json = JsonWriter::object().number("x", corner.x).number("y", corner.y);
        json.number("w", scaled(block.w)).number("h", scaled(block.h));
        if (block.angle != 0)
            json.number("angle", turned(block.angle));
        return brickJson(json, block.kind, block.drop, block.properties);
    }

    std::string ringJson(const Ring& ring) const
    {
        const RingShape shape = ring.shape(m_level.arena);
        JsonWriter bricks = JsonWriter::list();
        for (int slot = 0; slot < ring.count; ++slot) {
            const auto brick = ring.brickAt(slot);
            if (!brick)
                continue;
            const double middle = (slot + 0.5) * shape.pitch();
            JsonWriter json = JsonWriter::object().number(
                "tc", (m_flipped ? 360 - middle : middle) * radiansPerDegree);
            bricks.item(brickJson(json.number("hw", shape.halfWidth() * radiansPerDegree),
                                  brick->kind, brick->drop, {}));
        }
        const Vec2 center = placed(shape.center);
        JsonWriter json = JsonWriter::object().number("cx", center.x).number("cy", center.y);
        json.number("r1", scaled(ring.inner))
            .number("r2", scaled(ring.outer))
            .number("count", ring.count);
        json.number("rot", turned(ring.phase)).number("omega", turned(ring.spin));
        return json.properties(ring.properties).member("bricks", bricks.takeLines()).takeLines();
    }

    const Pack& m_pack;
    const Level& m_level;
    KindIndex m_kinds;
    bool m_flipped;
    Vec2 m_origin;
    double m_unit = 1;
    mutable std::size_t m_brickBytes = 0; ///< Each brick repeats all of its kind.
};

} // namespace

std::string writeGameJson(const Pack& pack, const Level& level, Coordinates coordinates)
{
    return GameJsonWriter(pack, level, coordinates).write() + '\n';
}

std::string writeGameJson(const Pack& pack, Coordinates coordinates)
{
    JsonWriter levels = JsonWriter::list();
    std::size_t bytes = 0;
    for (const Level& level : pack.levels) {
        std::string text = GameJsonWriter(pack, level, coordinates).write();
        refuseLargeGameJson(bytes += text.size());
        levels.item(std::move(text));
    }
    JsonWriter json =
        JsonWriter::object().number("version", gameJsonVersion).text("name", pack.name);
    json.textIfAny("author", pack.author).properties(pack.properties);
    return json.member("levels", levels.takeLines()).takeLines() + '\n';
}

} // namespace ringbrick
