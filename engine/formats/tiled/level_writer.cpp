#include "engine/formats/tiled/levels.h"

#include "engine/formats/tiled/own_names.h"
#include "engine/json/pack_json.h"
#include "engine/level/fields.h"
#include "engine/picture/board_colors.h"

namespace ringbrick::tiled {
namespace {

constexpr double degreesPerCorner = 5;

/// 1, unless Tiled could not show the level at that; then a power of ten.
double scaleFor(const Arena& arena)
{
    const double side = std::max(arena.bounds().size().x, arena.bounds().size().y);
    double scale = 1;
    while (side * scale < 100)
        scale *= 10;
    return scale;
}

Vec2 rounded(Vec2 point)
{
    return {std::round(point.x * 1e3) / 1e3 + 0.0, std::round(point.y * 1e3) / 1e3 + 0.0};
}

/// About the slot's centre.
std::vector<Vec2> polygonOf(const RingShape& ring, int slot, double scale)
{
    const int pieces = static_cast<int>(std::ceil(2 * ring.halfWidth() / degreesPerCorner));
    std::vector<Vec2> points;
    for (const auto& [radius, sense] : {std::pair{ring.outer, 1}, {ring.inner, -1}}) {
        const int last = ring.isDisc() ? (radius > 0 ? pieces - 1 : -1) : (radius > 0 ? pieces : 0);
        for (int piece = 0; piece <= last; ++piece) {
            const double degrees =
                ring.slotAngle(slot, 0) + sense * ring.halfWidth() * (2.0 * piece / pieces - 1);
            points.push_back(rounded(
                (ring.center + direction(degrees) * radius - ring.slotCenter(slot, 0)) * scale));
        }
    }
    return points;
}

Properties withDrop(Properties properties, const std::string& drop)
{
    if (!drop.empty())
        properties[dropKey] = drop;
    return properties;
}

Properties withGroup(Properties properties, const std::string& group, int skip = 0)
{
    if (!group.empty())
        properties[groupKey] = group;
    if (skip != 0)
        properties[skipKey] = static_cast<double>(skip);
    return properties;
}

/// A polygon has its box's size too, which Tiled keeps and does not show.
MapOut::Object objectOf(const Block& block, int id, Vec2 origin, double scale)
{
    // Tiled turns an object about its corner.
    const Vec2 corner = block.angle == 0 ? Vec2{block.x, block.y} : block.box().corners()[0];
    MapOut::Object object{id,
                          block.kind,
                          (corner - origin) * scale,
                          Vec2{block.w, block.h} * scale,
                          block.angle,
                          {},
                          withDrop(withGroup(escaped(block.properties, PropertyOwner::Block),
                                             block.group, block.skip),
                                   block.drop),
                          block.shape == BlockShape::Round};
    for (const Vec2 point : block.points)
        object.polygon.push_back({point.x * object.size.x, point.y * object.size.y});
    if (object.isEllipse && block.w != block.h)
        object.properties[capsuleKey] = true;
    return object;
}

Properties ringProperties(const Ring& ring)
{
    Properties properties = withGroup(escaped(ring.properties, PropertyOwner::Ring), ring.group);
    const auto set = [&](std::string_view key, PropertyValue value) {
        properties[std::string(ringPrefix).append(key)] = std::move(value);
    };
    for (const NumberField<Ring>& field : ringFields())
        set(field.key, field.value(ring));
    set("kind", ring.kind);
    if (ring.center) {
        set("x", ring.center->x);
        set("y", ring.center->y);
    }
    return properties;
}

} // namespace

MapOut mapOf(const Pack& pack, const Level& level)
{
    const double scale = scaleFor(level.arena);
    const Bounds arena = level.arena.bounds();
    const KindIndex kinds(pack.kinds);
    MapOut map{.background = boardColors::floorOf(pack, level).name().toStdString(),
               .properties = escaped(level.properties, PropertyOwner::Map)};
    Pack rest{pack.info(), pack.kinds, {Level{level.settings()}}};
    rest.levels[0].properties.clear();
    rest.dropUnusedPictures();
    map.properties[packKey] = writePack(rest);
    map.properties[scaleKey] = scale;

    int id = 0;
    std::map<std::string, std::size_t> layerOfKind;
    for (const Block& block : level.blocks) {
        const auto [layer, isNew] = layerOfKind.try_emplace(block.kind, map.layers.size());
        if (isNew)
            map.layers.push_back({block.kind, kinds.at(block.kind).color});
        map.layers[layer->second].objects.push_back(objectOf(block, ++id, arena.min, scale));
    }
    for (int number = 0; const Ring& ring : level.rings) {
        MapOut::Layer& layer = map.layers.emplace_back(MapOut::Layer{
            "Ring " + std::to_string(++number), kinds.at(ring.kind).color, ringProperties(ring)});
        const RingShape shape = ring.shape(level.arena);
        for (int slot = 0; slot < ring.count; ++slot) {
            if (const auto brick = ring.brickAt(slot))
                layer.objects.push_back({++id,
                                         brick->kind,
                                         rounded((shape.slotCenter(slot, 0) - arena.min) * scale),
                                         {},
                                         0,
                                         polygonOf(shape, slot, scale),
                                         withDrop({{slotKey, 1.0 * slot}}, brick->drop)});
        }
    }
    const auto whole = [](double value) {
        return static_cast<int>(std::clamp(std::round(value), 1.0, 1e6));
    };
    const int tileWidth = whole(std::max(level.gridWidth(), arena.size().x / 1000) * scale);
    const int tileHeight = whole(std::max(level.gridHeight(), arena.size().y / 1000) * scale);
    map.numbers = {{"width", whole(std::ceil(arena.size().x * scale / tileWidth))},
                   {"height", whole(std::ceil(arena.size().y * scale / tileHeight))},
                   {"tilewidth", tileWidth},
                   {"tileheight", tileHeight},
                   {"nextlayerid", static_cast<int>(map.layers.size()) + 1},
                   {"nextobjectid", id + 1}};
    return map;
}

} // namespace ringbrick::tiled
