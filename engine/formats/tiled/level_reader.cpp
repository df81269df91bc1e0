#include "engine/formats/tiled/levels.h"

#include "engine/formats/importing.h"
#include "engine/formats/legend.h"
#include "engine/formats/tiled/arena.h"
#include "engine/formats/tiled/block_shapes.h"
#include "engine/formats/tiled/field.h"
#include "engine/formats/tiled/layer_report.h"
#include "engine/formats/tiled/own_names.h"
#include "engine/geometry/tidy.h"
#include "engine/json/pack_json.h"
#include "engine/json/pack_limits.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"
#include "engine/picture/stored_pictures.h"
#include "engine/text/text.h"

#include <numeric>
#include <set>
#include <utility>

namespace ringbrick::tiled {
namespace {

template <class Value>
std::optional<Value> take(Properties& properties, const std::string& key)
{
    const auto found = properties.find(key);
    if (found == properties.end() || !std::holds_alternative<Value>(found->second))
        return std::nullopt;
    return std::get<Value>(properties.extract(found).mapped());
}

std::string takeDrop(Properties& properties, const Element& source)
{
    std::string name = dropName(take<std::string>(properties, dropKey).value_or(""));
    if (const auto fault = nameFault(name))
        source.fail(*fault);
    return name;
}

template <class Owner>
void requireInRange(NumberFields<Owner> fields, const Owner& owner, const Element& source)
{
    for (const NumberField<Owner>& field : fields) {
        if (const double value = field.value(owner);
            !(value >= field.quantity.min && value <= field.quantity.max))
            source.fail(Message::tr("its %1 would be past the limits of %2 to %3")
                            .arg(inQuotes(field.key), field.quantity.min, field.quantity.max));
    }
}

class LevelReader {
public:
    LevelReader(Source& source, Conversion& conversion)
        : m_source(source), m_conversion(conversion), m_map(source, packKey, conversion)
    {
    }

    Pack read()
    {
        startLevel();
        const std::vector<Take> takes = chooseLayers();
        std::set<const Layer*> taken;
        for (std::size_t index = 0; index < takes.size(); ++index) {
            const Layer& layer = m_map.layers()[index];
            m_conversion.step(index, takes.size());
            if (takes[index] == Take::Nothing || takes[index] == Take::Walls)
                continue;
            taken.insert(&layer);
            if (isRing(layer))
                readRing(layer);
            else if (m_isOurs)
                readOwnBlocks(layer);
        }
        Warnings assumptions;
        if (m_isOurs)
            restoreOrder();
        else
            assumptions = readField(takes, taken);
        reportLayers(m_map, takes, taken, m_isOurs, m_source, m_conversion);
        m_source.assumptions.insert(m_source.assumptions.end(), assumptions.begin(),
                                    assumptions.end());
        m_source.filesNamed = m_map.tilesets().filesNamed();
        return std::move(m_pack.pack());
    }

private:
    Level& level() { return m_pack.pack().levels.front(); }

    Properties own(const Properties& rest, PropertyOwner owner) const
    {
        return m_isOurs ? unescaped(rest, owner) : rest;
    }

    static int takeSkip(Properties& properties, const Element& source)
    {
        const double skip = take<double>(properties, skipKey).value_or(0);
        if (skip < -1 || skip > limits::skippedPlaces || skip != std::floor(skip))
            source.fail(Message::tr("its %1 must be a whole number from -1 to %2")
                            .arg(inQuotes(skipKey), limits::skippedPlaces));
        return static_cast<int>(skip);
    }

    std::string takeGroup(Properties& properties, const Element& source)
    {
        if (level().groups.empty())
            return {};
        std::string name = take<std::string>(properties, groupKey).value_or("");
        if (!name.empty() && !level().groups.contains(name))
            source.fail(Message::tr("its %1 names the group %2, which the level does not have")
                            .arg(inQuotes(groupKey), inQuotes(name)));
        return name;
    }

    void startLevel()
    {
        Properties properties = m_map.classes().propertiesOf(m_map.root(), Classes::OfMap);
        LevelSettings settings;
        if (const auto text = take<std::string>(properties, packKey)) {
            Pack kept;
            try {
                kept = readPack(*text, m_conversion.warnings);
                checkPictures(kept);
            } catch (const FileError& error) {
                m_map.root().fail(Message::tr("the property %1 is damaged: %2")
                                      .arg(inQuotes(packKey), error.what()));
            }
            m_isOurs = true;
            m_pack.pack().info() = kept.info();
            for (const Kind& kind : kept.kinds)
                m_ownKinds.insert(m_pack.useKind(kind, {}));
            settings = kept.levels.front().settings();
            m_origin = settings.arena.bounds().min;
            m_scale = std::clamp(take<double>(properties, scaleKey).value_or(1), 1e-6, 1e6);
            const Vec2 excess = m_map.size() - settings.arena.bounds().size() * m_scale;
            m_conversion.note(Message::tr("the map has been resized, but the arena keeps its size"),
                              std::abs(excess.x) >= m_map.tileSize().x ||
                                      std::abs(excess.y) >= m_map.tileSize().y
                                  ? 1
                                  : 0);
        } else {
            settings.name = take<std::string>(properties, "name").value_or("");
            settings.author = take<std::string>(properties, "author").value_or("");
        }
        settings.properties = own(properties, PropertyOwner::Map);
        m_pack.addLevel(settings, {});
    }

    std::vector<Take> chooseLayers()
    {
        if (const std::optional<QStringList>& names = m_source.options.layers)
            return layersNamed(m_map, *names);
        if (!m_isOurs)
            return guessLayers(m_map);
        std::vector<Take> takes;
        for (const Layer& layer : m_map.layers()) {
            const bool isTaken =
                (layer.isVisible || m_ownKinds.contains(layer.name) || isRing(layer)) &&
                (!layer.hasTiles() || partOf(layer) == Part::Brick);
            takes.push_back(isTaken ? Take::All : Take::Nothing);
        }
        return takes;
    }

    std::string kindFor(const Thing& thing, const Layer& layer, bool isWall, Properties& properties)
    {
        if (const std::string& own = thing.type.empty() ? layer.name : thing.type;
            m_ownKinds.contains(own))
            return own;
        auto [kind, hasColor] = guessKind(thing, layer, isWall, m_map, properties, m_conversion);
        if (!hasColor)
            kind.color = m_inventedColors
                             .try_emplace(kind.name,
                                          distinctColor(static_cast<int>(m_inventedColors.size())))
                             .first->second;
        return m_pack.useKind(kind, m_layerPlace);
    }

    void addBlock(const Thing& thing, const Layer& layer, bool isWall)
    {
        if (std::exchange(m_placedLayer, &layer) != &layer)
            m_layerPlace = layer.source->place();
        const Vec2 size = thing.size / m_scale;
        const Vec2 corner = m_origin + thing.center / m_scale - size / 2;
        Block block{tidied(corner.x),
                    tidied(corner.y),
                    tidied(size.x),
                    tidied(size.y),
                    {},
                    m_isOurs ? thing.angle : std::fmod(thing.angle, 360) + 0.0,
                    {},
                    thing.properties};
        if (!takeShape(block, thing, m_conversion))
            return;
        block.kind = kindFor(thing, layer, isWall, block.properties);
        block.group = takeGroup(block.properties, *thing.source);
        if (!block.group.empty())
            block.skip = takeSkip(block.properties, *thing.source);
        block.drop = takeDrop(block.properties, *thing.source);
        block.properties = own(block.properties, PropertyOwner::Block);
        requireInRange(blockFields(), block, *thing.source);
        m_pack.addBlock(std::move(block), m_layerPlace);
        m_ids.push_back(thing.id);
    }

    void readOwnBlocks(const Layer& layer)
    {
        m_map.forEachThing(layer, [&](const Thing& thing) {
            const bool isOwn =
                m_ownKinds.contains(thing.type) && thing.shape != Thing::Shape::Marker;
            if (const Part part = isOwn ? Part::Brick : partOf(thing); part == Part::Other)
                noteLeftOut(kindNameOf(thing), m_conversion);
            else
                addBlock(thing, layer, part == Part::Wall);
        });
    }

    /// Of another game's map. Adds the layers whose walls it takes, and returns what it assumed.
    Warnings readField(std::span<const Take> takes, std::set<const Layer*>& taken)
    {
        Field field = fieldOf(m_map, takes, m_source.options.symbols, m_conversion);
        bool hasOnlyTiles = !field.pieces.empty();
        for (Piece& piece : field.pieces) {
            // So that their text is not held twice.
            addBlock(std::exchange(piece.thing, {}), *piece.layer, piece.isWall);
            taken.insert(piece.layer);
            hasOnlyTiles = hasOnlyTiles && piece.layer->hasTiles();
        }
        if (hasOnlyTiles && !m_map.cellCount().isEmpty())
            m_source.cellCounts = {m_map.cellCount()};
        // Now, since the arena need not hold what the user takes out. The import warns later.
        Conversion unheard;
        settleLegend(m_pack.pack(), tmxFormat(), m_source, unheard);
        std::set<QString> kinds;
        for (const LegendEntry& entry : m_source.legend)
            kinds.insert(entry.symbol);
        for (const auto& [name, count] : field.leftOut) {
            if (const QString symbol = QString::fromStdString(name); !kinds.contains(symbol))
                m_source.legend.push_back({symbol, Role::Empty, count});
        }
        settleArena(level(), m_map.size(), m_map.tileSize());
        return field.assumptions;
    }

    Ring ringOf(const Layer& layer)
    {
        Ring ring{.properties = layer.properties};
        const auto number = [&](std::string_view key) {
            return take<double>(ring.properties, std::string(ringPrefix).append(key));
        };
        for (const NumberField<Ring>& field : ringFields()) {
            const std::optional<double> value = number(field.key);
            if ((!value && field.presence == Presence::Required) ||
                (value && (*value < field.quantity.min || *value > field.quantity.max)))
                layer.source->fail(
                    Message::tr("the ring needs a property %1 within the limits of %2 to %3")
                        .arg(inQuotes(std::string(ringPrefix).append(field.key)),
                             field.quantity.min, field.quantity.max));
            field.assign(ring, value.value_or(0));
        }
        if (ring.inner >= ring.outer || ring.gap >= 360.0 / ring.count)
            layer.source->fail(
                Message::tr("the ring's inner radius or its gap leaves no room for bricks"));
        if (const std::optional<double> x = number("x"), y = number("y"); x && y)
            ring.center = Vec2{*x, *y};
        ring.kind =
            take<std::string>(ring.properties, std::string(ringPrefix) + "kind").value_or("");
        if (!m_ownKinds.contains(ring.kind))
            ring.kind = m_pack.useKind({ring.kind.empty() ? "brick" : ring.kind, distinctColor(0)},
                                       m_layerPlace);
        ring.group = takeGroup(ring.properties, *layer.source);
        ring.properties = own(ring.properties, PropertyOwner::Ring);
        return ring;
    }

    /// A polygon that was deleted empties its slot, and moving them all moves the ring.
    void readRing(const Layer& layer)
    {
        m_placedLayer = &layer;
        m_layerPlace = layer.source->place();
        Ring ring = ringOf(layer);
        const RingShape shape = ring.shape(level().arena);
        for (int slot = 0; slot < ring.count; ++slot)
            ring.setBrick(slot, std::nullopt);
        Bounds shifts;
        m_map.forEachThing(layer, [&](const Thing& thing) {
            Properties properties = thing.properties;
            const double place = take<double>(properties, slotKey).value_or(-1);
            const int slot = place >= 0 && place < ring.count ? static_cast<int>(place) : -1;
            if (slot < 0 || ring.brickAt(slot)) {
                m_conversion.note(Message::tr(
                    "an object in a ring's layer is left out, as it has no slot of its own"));
                return;
            }
            const std::string kind =
                thing.type.empty() ? ring.kind : kindFor(thing, layer, false, properties);
            ring.setBrick(slot, SlotBrick{kind, takeDrop(properties, *thing.source)});
            m_conversion.note(
                Message::tr(
                    "a property of a ring's brick is left out, as only whole rings have them"),
                static_cast<int>(properties.size()));
            const Vec2 position =
                layer.offset + Vec2{thing.source->number("x"), thing.source->number("y")};
            const Vec2 shift = m_origin + position / m_scale - shape.slotCenter(slot, 0);
            shifts = shifts.united({shift, shift});
        });
        // Tiled keeps six digits.
        const double slack = 2e-5 * length(level().arena.bounds().size());
        if (!shifts.isEmpty() && length(shifts.size()) > slack)
            m_conversion.note(Message::tr(
                "a ring's properties are taken over its polygons, which lie elsewhere"));
        else if (!shifts.isEmpty() && length(shifts.center()) > slack)
            ring.center = shape.center + Vec2{std::round(shifts.center().x * m_scale * 100),
                                              std::round(shifts.center().y * m_scale * 100)} /
                                             (100 * m_scale);
        if (ring.center && !(std::max(std::abs(ring.center->x), std::abs(ring.center->y)) <=
                             limits::largestLength))
            layer.source->fail(Message::tr("the ring's centre is past the limit of 1000000"));
        m_pack.addRing(std::move(ring), m_layerPlace);
    }

    /// The layers sort blocks by kind, but their ids keep the order.
    void restoreOrder()
    {
        std::vector<std::size_t> order(m_ids.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](std::size_t index) { return m_ids[index]; });
        std::vector<Block> blocks;
        blocks.reserve(order.size());
        for (const std::size_t index : order)
            blocks.push_back(std::move(level().blocks[index]));
        level().blocks = std::move(blocks);
    }

    Source& m_source;
    Conversion& m_conversion;
    Map m_map;
    PackBuilder m_pack;
    bool m_isOurs = false;
    std::set<std::string> m_ownKinds;
    std::map<std::string, Color> m_inventedColors;
    std::vector<std::int64_t> m_ids; ///< Of the blocks.
    const Layer* m_placedLayer = nullptr;
    std::string m_layerPlace; ///< Of that one.
    Vec2 m_origin;
    double m_scale = 1;
};

} // namespace

Pack readMap(Source& source, Conversion& conversion)
{
    return LevelReader(source, conversion).read();
}

} // namespace ringbrick::tiled
