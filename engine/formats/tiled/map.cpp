#include "engine/formats/tiled/map.h"

#include "engine/formats/tiled/tile_data.h"
#include "engine/level/limits.h"
#include "engine/text/text.h"

#include <unordered_set>

namespace ringbrick::tiled {
namespace {

constexpr std::int64_t longestSide = 1'000'000;
constexpr std::uint32_t diagonalFlip = 0x2000'0000;
constexpr std::size_t mostLayers = 20'000;
constexpr std::size_t mostRepeatedBytes = 4 * limits::fileBytes;
/// What each takes besides its text.
constexpr std::size_t bytesPerThing = 300;
constexpr std::size_t bytesPerProperty = 100;

std::size_t bytesIn(const Properties& properties)
{
    std::size_t bytes = 0;
    for (const auto& [name, value] : properties) {
        const auto* text = std::get_if<std::string>(&value);
        bytes += bytesPerProperty + name.size() + (text ? text->size() : 0);
    }
    return bytes;
}

bool isShown(const Element& element)
{
    return element.attribute("visible") != "0" && element.attribute("visible") != "false";
}

std::vector<Vec2> pointsIn(const Element& polygon)
{
    std::vector<Vec2> points;
    for (std::string_view rest = trimmed(polygon.find("points").value_or("")); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find_first_of(" \t\n"));
        const std::size_t comma = pair.find(',');
        const auto x = parseNumber(pair.substr(0, comma));
        const auto y = parseNumber(pair.substr(comma + 1));
        if (!x || !y || comma == std::string_view::npos)
            polygon.fail(Message::tr("expected a point as x,y, not %1").arg(inQuotes(pair)));
        points.push_back({*x, *y});
        rest = trimmed(rest.substr(pair.size()));
    }
    return points;
}

/// The object's own `size` if it has one that holds the points, or else the least that does.
Bounds boxRound(std::span<const Vec2> points, Vec2 size)
{
    constexpr double slackShare = 1e-5; // Tiled keeps six digits.
    Bounds bounds;
    for (const Vec2 point : points)
        bounds = bounds.united({point, point});
    if (bounds.isEmpty())
        return {{}, {}};
    const Bounds room = Bounds{{}, size}.grown(slackShare * length(size));
    return room.contains(bounds.min) && room.contains(bounds.max) ? Bounds{{}, size} : bounds;
}

} // namespace

Map::Map(const Source& source, Conversion& conversion)
    : m_document(source.bytes), m_tilesets(root(), source.path, conversion),
      m_tileSize{static_cast<double>(root().whole("tilewidth", 1, longestSide)),
                 static_cast<double>(root().whole("tileheight", 1, longestSide))}
{
    if (const auto orientation = root().find("orientation");
        orientation && !looselyEqual(*orientation, "orthogonal"))
        root().fail(Message::tr("the map is %1; only orthogonal ones can be read")
                        .arg(inQuotes(*orientation)));
    addLayers(root(), {});
}

Vec2 Map::size() const
{
    const bool isInfinite =
        root().attribute("infinite") == "1" || root().attribute("infinite") == "true";
    return isInfinite ? Vec2()
                      : Vec2{root().number("width") * m_tileSize.x,
                             root().number("height") * m_tileSize.y};
}

void Map::addLayers(const Element& group, const Layer& outer)
{
    for (const Element& element : group.children) {
        if (element.name != "group" && element.name != "layer" && element.name != "objectgroup")
            continue;
        const Layer layer{&element,
                          element.attribute("name"),
                          outer.offset + Vec2{element.number("offsetx"), element.number("offsety")},
                          outer.isVisible && isShown(element),
                          outer.groups + ' ' + outer.name,
                          propertiesOf(element)};
        countRepeated(bytesPerThing + layer.groups.size(), element);
        if (element.name == "group") {
            addLayers(element, layer);
            continue;
        }
        if (m_layers.size() == mostLayers)
            element.fail(Message::tr("there are more layers than the limit of %1").arg(mostLayers));
        m_layers.push_back(layer);
        if (!layer.hasTiles())
            continue;
        // In JSON the layer holds what <data> does in XML.
        const Element& data = element.child("data") ? *element.child("data") : element;
        for (const Element& chunk : data.children) {
            if (chunk.name == "chunk")
                addCells(element, chunk, data, chunk);
        }
        if (!data.child("chunk") && (size() != Vec2() || !trimmed(data.text).empty()))
            addCells(element, data, data, element.find("width") ? element : root());
    }
}

void Map::addCells(const Element& layer, const Element& holder, const Element& coding,
                   const Element& extent)
{
    const bool isChunk = &holder == &extent && extent.name == "chunk";
    const auto left = static_cast<int>(isChunk ? extent.whole("x", -longestSide, longestSide) : 0);
    const auto top = static_cast<int>(isChunk ? extent.whole("y", -longestSide, longestSide) : 0);
    const auto width = static_cast<int>(extent.whole("width", 0, longestSide));
    const auto count = static_cast<std::size_t>(width * extent.whole("height", 0, longestSide));
    m_tilesRead += count;
    if (m_tilesRead > limits::fileBytes / 4)
        extent.fail(Message::tr("the layers hold more tiles than the limit of 64 MiB (16777216)"));
    for (int index = 0; const std::uint32_t gid : readTileData(holder, coding, count)) {
        if (gid != 0)
            m_cells[&layer].push_back({left + index % width, top + index / width, gid});
        ++index;
    }
}

int Map::countIn(const Layer& layer) const
{
    const auto cells = m_cells.find(layer.source);
    return static_cast<int>(cells != m_cells.end() ? std::ssize(cells->second)
                                                   : std::ranges::count(layer.source->children,
                                                                        "object", &Element::name));
}

void Map::forEachThing(const Layer& layer, const std::function<void(const Thing&)>& visit)
{
    if (const auto cells = m_cells.find(layer.source); cells != m_cells.end()) {
        for (const Cell& cell : cells->second)
            visit(tileThingOf(cell, layer));
    } else {
        forEachSort(layer, visit);
    }
}

void Map::forEachSort(const Layer& layer, const std::function<void(const Thing&)>& visit)
{
    const auto cells = m_cells.find(layer.source);
    if (cells == m_cells.end()) {
        for (const Element& object : layer.source->children) {
            if (object.name == "object")
                visit(objectOf(object, layer));
        }
        return;
    }
    std::unordered_set<std::uint32_t> seen;
    for (const Cell& cell : cells->second) {
        if (seen.insert(cell.gid).second)
            visit(tileThingOf(cell, layer));
    }
}

void Map::countRepeated(std::size_t bytes, const Element& where)
{
    m_bytesRepeated += bytes;
    if (m_bytesRepeated > mostRepeatedBytes)
        where.fail(Message::tr(
            "with all that they inherit, the tiles and objects are past the limit of 256 MiB"));
}

void Map::countRepeated(const Thing& thing, const Layer& layer)
{
    const Tile* tile = thing.tile;
    countRepeated(
        bytesPerThing + layer.name.size() + bytesIn(layer.properties) +
            (tile ? tile->name.size() + tile->type.size() + bytesIn(tile->properties) : 0),
        *thing.source);
}

Thing Map::tileThingOf(const Cell& cell, const Layer& layer)
{
    const Tile& tile = m_tilesets.tile(cell.gid, *layer.source);
    Vec2 size = tile.size == Vec2() ? m_tileSize : tile.size;
    size = (cell.gid & diagonalFlip) != 0 ? Vec2{size.y, size.x} : size;
    const Vec2 bottomLeft = layer.offset + tile.offset +
                            Vec2{cell.column * m_tileSize.x, (cell.row + 1) * m_tileSize.y};
    Thing thing{.source = layer.source,
                .center = bottomLeft + Vec2{size.x, -size.y} / 2,
                .size = size,
                .type = tile.type,
                .properties = tile.properties,
                .tile = &tile};
    countRepeated(thing, layer);
    return thing;
}

Thing Map::objectOf(const Element& object, const Layer& layer)
{
    const auto templateName = object.find("template");
    const Tilesets::Template inherited =
        templateName ? m_tilesets.templateAt(std::string(*templateName)) : Tilesets::Template();
    countRepeated(inherited.bytes, object);
    const Element& base = inherited.object ? *inherited.object : object;
    const auto number = [&](std::string_view key) { return object.number(key, base.number(key)); };
    const auto part = [&](std::string_view name) {
        return object.child(name) ? object.child(name) : base.child(name);
    };
    const auto gid = static_cast<std::uint32_t>(object.whole("gid", 0, UINT32_MAX));

    Thing thing{.source = &object,
                .size = {number("width"), number("height")},
                .angle = number("rotation"),
                .name = (object.find("name") ? object : base).attribute("name"),
                .type = typeOf(typeOf(object).empty() ? base : object),
                .properties = propertiesOf(object),
                .tile = gid != 0 ? &m_tilesets.tile(gid, object) : inherited.tile,
                .id = object.whole("id", 0, INT32_MAX)};
    if (&base != &object)
        thing.properties.merge(propertiesOf(base));
    countRepeated(thing, layer);
    Vec2 middle = thing.size / 2;
    if (const Tile* tile = thing.tile) {
        thing.type = thing.type.empty() ? tile->type : thing.type;
        thing.properties.insert(tile->properties.begin(), tile->properties.end());
        const Vec2 natural = tile->size == Vec2() ? m_tileSize : tile->size;
        thing.size = thing.size == Vec2() ? natural : thing.size;
        middle = {thing.size.x * (0.5 - tile->anchor.x + tile->offset.x / natural.x),
                  thing.size.y * (0.5 - tile->anchor.y + tile->offset.y / natural.y)};
    } else if (const Element* polygon = part("polygon")) {
        thing.points = pointsIn(*polygon);
        countRepeated(thing.points.size() * sizeof(Vec2), object);
        const Bounds bounds = boxRound(thing.points, thing.size);
        thing.size = bounds.size();
        for (Vec2& point : thing.points)
            point = {(point.x - bounds.min.x) / thing.size.x,
                     (point.y - bounds.min.y) / thing.size.y};
        thing.shape = Thing::Shape::Polygon;
        middle = bounds.center();
    } else if (part("ellipse") || part("capsule")) {
        thing.shape = part("capsule") ? Thing::Shape::Capsule : Thing::Shape::Ellipse;
    }
    if (part("point") || part("text") || part("polyline") || !isShown(object) ||
        std::min(thing.size.x, thing.size.y) <= 0)
        thing.shape = Thing::Shape::Marker;
    thing.center = layer.offset + Vec2{object.number("x"), object.number("y")} +
                   rotated(middle, direction(std::fmod(thing.angle, 360)));
    return thing;
}

} // namespace ringbrick::tiled
