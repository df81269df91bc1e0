#include "engine/formats/tiled/map.h"

#include "engine/formats/tiled/tile_data.h"
#include "engine/level/limits.h"
#include "engine/picture/qt_geometry.h"
#include "engine/text/text.h"

#include <unordered_set>

namespace ringbrick::tiled {
namespace {

constexpr std::int64_t longestSide = 1'000'000;
constexpr std::uint32_t diagonalFlip = 0x2000'0000;
constexpr std::size_t mostLayers = 20'000;
/// What each takes besides its text.
constexpr std::size_t bytesPerThing = 300;

std::size_t bytesIn(const Properties& properties)
{
    std::size_t bytes = 0;
    for (const auto& [name, value] : properties) {
        const auto* text = std::get_if<std::string>(&value);
        bytes += RepeatTally::bytesPerProperty + name.size() + (text ? text->size() : 0);
    }
    return bytes;
}

bool isShown(const Element& element)
{
    return element.attribute("visible") != "0" && element.attribute("visible") != "false";
}

std::optional<Color> tintOf(const Element& layer, std::optional<Color> outer)
{
    const QColor own = QColor::fromString(toQt(layer.attribute("tintcolor")));
    if (!own.isValid() || own.rgb() == QColor(Qt::white).rgb())
        return outer;
    return outer ? multiplied(fromQt(own), *outer) : fromQt(own);
}

/// The factors by which a tile of the size `natural` is drawn into `room`, about its middle.
Vec2 scaleInto(Vec2 room, Vec2 natural, const Tile& tile)
{
    const Vec2 scale{room.x / natural.x, room.y / natural.y};
    const double least = std::min(scale.x, scale.y);
    return tile.keepsProportions ? Vec2{least, least} : scale;
}

bool hasProperty(const Element& owner, std::string_view name)
{
    const Element* list = owner.child("properties");
    return list && std::ranges::any_of(list->children, [name](const Element& property) {
               return property.find("name") == name;
           });
}

Document mapDocument(std::string_view bytes)
{
    Document document(bytes);
    if (const Element& root = document.root(); root.name == "tileset" || root.name == "template")
        root.fail(Message::tr("this is a tileset or template of Tiled; open a map that uses it"));
    return document;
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

Color multiplied(Color color, Color tint)
{
    const auto product = [](int first, int second) {
        return static_cast<std::uint8_t>((first * second + 127) / 255);
    };
    return {product(color.red, tint.red), product(color.green, tint.green),
            product(color.blue, tint.blue)};
}

Map::Map(const Source& source, std::string_view selfContained, Conversion& conversion)
    : m_document(mapDocument(source.bytes)),
      m_classes(hasProperty(root(), selfContained) ? QString() : source.path, conversion),
      m_tilesets(root(), source.path, m_classes, conversion),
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

QSize Map::cellCount() const
{
    const auto cells = [](double count) {
        return static_cast<int>(std::clamp(std::round(count), 0.0, double{longestSide}));
    };
    return {cells(size().x / m_tileSize.x), cells(size().y / m_tileSize.y)};
}

void Map::addLayers(const Element& group, const Layer& outer)
{
    for (const Element& element : group.children) {
        if (element.name != "group" && element.name != "layer" && element.name != "objectgroup")
            continue;
        const Layer layer{&element,
                          element.attribute("name"),
                          element.attribute("class"),
                          outer.offset + Vec2{element.number("offsetx"), element.number("offsety")},
                          tintOf(element, outer.tint),
                          outer.isVisible && isShown(element),
                          outer.groups + ' ' + outer.name + ' ' + outer.type,
                          m_classes.propertiesOf(element, Classes::OfLayer)};
        m_repeats.add(bytesPerThing + layer.groups.size(), element);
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

std::span<const Cell> Map::cellsIn(const Layer& layer) const
{
    const auto cells = m_cells.find(layer.source);
    return cells == m_cells.end() ? std::span<const Cell>() : cells->second;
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

void Map::countRepeated(const Thing& thing, const Layer& layer)
{
    const Tile* tile = thing.tile;
    m_repeats.add(bytesPerThing + layer.name.size() + layer.type.size() + layer.groups.size() +
                      bytesIn(layer.properties) +
                      (tile ? tile->name.size() + tile->hint.size() + tile->type.size() +
                                  bytesIn(tile->properties)
                            : 0),
                  *thing.source);
}

Thing Map::tileThingOf(const Cell& cell, const Layer& layer)
{
    const Tile& tile = m_tilesets.tile(cell.gid, *layer.source);
    const Vec2 natural = tile.size == Vec2() ? m_tileSize : tile.size;
    Vec2 room = tile.takesGridSize ? m_tileSize : natural;
    const Vec2 scale = tile.takesGridSize ? scaleInto(room, natural, tile) : Vec2{1, 1};
    Vec2 size = tile.keepsProportions ? natural * scale.x : room;
    if ((cell.gid & diagonalFlip) != 0) {
        std::swap(room.x, room.y);
        std::swap(size.x, size.y);
    }
    const Vec2 bottomLeft = layer.offset + Vec2{tile.offset.x * scale.x, tile.offset.y * scale.y} +
                            Vec2{cell.column * m_tileSize.x, (cell.row + 1) * m_tileSize.y};
    Thing thing{.source = layer.source,
                .center = bottomLeft + Vec2{room.x, -room.y} / 2,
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
    m_repeats.add(inherited.bytes, object);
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
                .tile = gid != 0 ? &m_tilesets.tile(gid, object) : inherited.tile,
                .id = object.whole("id", 0, INT32_MAX)};
    std::vector<const Element*> owners = {&object};
    if (&base != &object)
        owners.push_back(&base);
    if (thing.tile) {
        thing.type = thing.type.empty() ? thing.tile->type : thing.type;
        owners.insert(owners.end(), thing.tile->entries.begin(), thing.tile->entries.end());
    }
    thing.properties = m_classes.propertiesOf(
        owners, thing.type, Classes::OfObject | (thing.tile ? Classes::OfTile : 0));
    countRepeated(thing, layer);
    Vec2 middle = thing.size / 2;
    if (const Tile* tile = thing.tile) {
        const Vec2 natural = tile->size == Vec2() ? m_tileSize : tile->size;
        const Vec2 room = thing.size == Vec2() ? natural : thing.size;
        const Vec2 scale = scaleInto(room, natural, *tile);
        thing.size = tile->keepsProportions ? natural * scale.x : room;
        middle = {room.x * (0.5 - tile->anchor.x) + tile->offset.x * scale.x,
                  room.y * (0.5 - tile->anchor.y) + tile->offset.y * scale.y};
    } else if (const Element* polygon = part("polygon")) {
        thing.points = pointsIn(*polygon);
        m_repeats.add(thing.points.size() * sizeof(Vec2), object);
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
    if (part("point") || part("text") || part("polyline") ||
        !isShown(object.find("visible") ? object : base) ||
        std::min(thing.size.x, thing.size.y) <= 0)
        thing.shape = Thing::Shape::Marker;
    thing.center = layer.offset + Vec2{object.number("x"), object.number("y")} +
                   rotated(middle, direction(std::fmod(thing.angle, 360)));
    return thing;
}

} // namespace ringbrick::tiled
