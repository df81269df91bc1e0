#include "engine/formats/tiled/guesses.h"

#include "engine/formats/importing.h"
#include "engine/formats/tiled/levels.h"
#include "engine/level/fields.h"
#include "engine/picture/qt_geometry.h"
#include "engine/text/text.h"

namespace ringbrick::tiled {
namespace {

using Keys = std::span<const std::string_view>;

constexpr auto labelKeys = std::to_array<std::string_view>({"kind", "entity", "type", "class"});
constexpr auto colorKeys = std::to_array<std::string_view>({"color", "colour"});
constexpr auto scoreKeys = std::to_array<std::string_view>({"score", "points"});
constexpr auto hitsKeys = std::to_array<std::string_view>(
    {"hits", "hp", "health", "strength", "lives", "hitpoints", "durability"});
constexpr auto breakableKeys =
    std::to_array<std::string_view>({"breakable", "destructible", "destroyable"});

std::string textOf(const PropertyValue& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    return std::holds_alternative<bool>(value) ? (std::get<bool>(value) ? "true" : "false")
                                               : numberText(std::get<double>(value));
}

bool saysYes(const std::string& text)
{
    return looselyEqual(text, "true") || looselyEqual(text, "yes") || text == "1";
}

/// The one that comes to the first of the `keys`, but a member of a class property only if no other
/// will do.
Properties::const_iterator findProperty(const Properties& properties, Keys keys)
{
    auto best = properties.end();
    std::pair bestRank(true, keys.end());
    for (auto entry = properties.begin(); entry != properties.end(); ++entry) {
        const std::pair rank(entry->first.find('.') != std::string::npos,
                             std::ranges::find(keys, plainKey(entry->first)));
        if (rank.second != keys.end() && rank < bestRank) {
            best = entry;
            bestRank = rank;
        }
    }
    return best;
}

std::string textIn(const Properties& properties, Keys keys)
{
    const auto found = findProperty(properties, keys);
    return found == properties.end() ? std::string() : textOf(found->second);
}

std::optional<std::string> takeText(Properties& properties, Keys keys)
{
    const auto found = findProperty(properties, keys);
    if (found == properties.end())
        return std::nullopt;
    return textOf(properties.extract(found).mapped());
}

bool isLabelKey(const std::string& key)
{
    return std::ranges::count(labelKeys, looseForm(key)) > 0;
}

/// What says what a thing is, the most telling first.
std::vector<std::string> labelsOf(const Thing& thing)
{
    std::vector<std::string> labels;
    for (const auto& [key, value] : thing.properties) {
        if (isLabelKey(key))
            labels.push_back(textOf(value));
    }
    labels.insert(labels.end(), {thing.type, thing.name});
    std::erase(labels, "");
    return labels;
}

/// The names that its kind could have, the best first.
std::vector<std::string> kindNamesOf(const Thing& thing, const std::string& color)
{
    std::vector<std::string> names = labelsOf(thing);
    std::erase_if(names, isGenericName);
    names.insert(names.end(), {color, thing.tile ? std::string(trimmed(thing.tile->name)) : ""});
    std::erase(names, "");
    return names;
}

bool isNamedUnbreakable(const Thing& thing, const Layer& layer)
{
    std::vector<std::string> names = labelsOf(thing);
    const bool saysBrick = partOf(thing) == Part::Brick;
    // As a picture's name, it mostly means "of one colour".
    if (std::ranges::any_of(names,
                            [&](const auto& name) { return saysBrick && namesSolid(name); }) ||
        (namesSolid(layer.name) && partNamed(layer.name) == Part::Brick))
        return true;
    names.insert(names.end(), {thing.tile ? thing.tile->hint : "", layer.type, layer.name});
    return std::ranges::any_of(names, namesUnbreakable);
}

void takeCounts(Kind& kind, Properties& properties, Conversion& conversion)
{
    const auto take = [&](Keys keys, int& count, double least) {
        const std::optional<std::string> text = takeText(properties, keys);
        const double value = parseNumber(text.value_or("")).value_or(-2);
        if (value >= least && value <= 1e6 && value == std::floor(value))
            count = static_cast<int>(value);
        else if (value == -1 && &count == &kind.hits)
            kind.indestructible = true;
        else if (text)
            conversion.note(Message::tr("the value %1 for %2 is not understood, and is left out")
                                .arg(inQuotes(*text), keys.front()));
    };
    take(hitsKeys, kind.hits, 1);
    take(scoreKeys, kind.score, 0);
}

void takeFlags(Kind& kind, Properties& properties)
{
    if (const auto value = takeText(properties, breakableKeys))
        kind.indestructible = !saysYes(*value);
    for (const FlagField& flag : kindFlags()) {
        // In other people's maps, words such as "optional" and "portal" mean what their game makes
        // of them, and release 1 kept them as properties.
        if (flag.sinceVersion > 1)
            continue;
        const std::array<std::string_view, 2> keys = {
            flag.key, flag.member == &Kind::indestructible ? "unbreakable" : flag.key};
        if (const auto value = takeText(properties, keys))
            kind.*flag.member = saysYes(*value);
    }
}

std::optional<Color> colorIn(const std::string& text)
{
    const QColor exact = text.starts_with('#') ? QColor::fromString(toQt(text)) : QColor();
    if (exact.isValid())
        return fromQt(exact);
    return colorNamedIn(text);
}

/// As Tiled shows it, or else as its `names` say.
std::optional<Color> shownColor(const Thing& thing, const Layer& layer, Map& map,
                                const std::vector<std::string>& names)
{
    // A tint is for tiles, not for shapes.
    const std::optional<Color> tint = thing.tile ? layer.tint : std::nullopt;
    std::optional<Color> color = thing.tile ? map.tilesets().colorOf(*thing.tile) : std::nullopt;
    if (tint)
        return color ? multiplied(*color, *tint) : tint;
    for (const std::string& name : names)
        color = color ? color : colorNamedIn(name);
    if (!color && thing.tile)
        color = colorNamedIn(thing.tile->hint);
    if (!color && !thing.tile)
        color = map.classes().colorOf(thing.type);
    if (!color && names.front() == layer.name)
        color = colorIn(layer.source->attribute("color"));
    return color;
}

} // namespace

bool isRing(const Layer& layer)
{
    return layer.properties.contains(std::string(ringPrefix) + "count");
}

bool isBarAtEdge(const Thing& thing, Vec2 mapSize)
{
    const Bounds bounds = thing.bounds();
    const auto liesAlong = [](double length, double side, double from, double to, double across) {
        const double thickness = to - from;
        return side > 0 && length >= side / 2 && length >= 6 * thickness &&
               (from <= thickness / 2 || to >= across - thickness / 2);
    };
    return liesAlong(bounds.size().x, mapSize.x, bounds.min.y, bounds.max.y, mapSize.y) ||
           liesAlong(bounds.size().y, mapSize.y, bounds.min.x, bounds.max.x, mapSize.x);
}

Part partOf(const Layer& layer)
{
    for (const std::string& name : {layer.type, layer.name, layer.groups}) {
        const Part part = namesShadow(name) ? Part::Other : partNamed(name);
        if (part != Part::Unknown)
            return part;
    }
    return namesUnbreakable(layer.type + ' ' + layer.name) ? Part::Wall : Part::Unknown;
}

Part partOf(const Thing& thing)
{
    if (thing.shape == Thing::Shape::Marker)
        return Part::Other;
    std::vector<std::string> labels = labelsOf(thing);
    for (const auto& [key, value] : thing.properties) {
        if (looselyEqual(key, "name"))
            labels.push_back(textOf(value));
        else if (looselyEqual(key, "wall") && (textOf(value).empty() || saysYes(textOf(value))))
            labels.push_back(key);
    }
    std::vector<Part> parts;
    std::ranges::transform(labels, std::back_inserter(parts), partNamed);
    for (const Part part : {Part::Brick, Part::Other, Part::Wall}) {
        if (std::ranges::count(parts, part) > 0)
            return part;
    }
    return Part::Unknown;
}

Part partOf(const Thing& thing, Part ofLayer, Vec2 mapSize)
{
    if (const Part own = partOf(thing); own != Part::Unknown)
        return own;
    const bool isObject = thing.source->name == "object";
    if (ofLayer == Part::Wall)
        return Part::Wall;
    if (const Tile* tile = thing.tile) {
        // A sheet that is named for bricks, or for the ball, has all else on it too.
        const Part part = partNamed(tile->hint);
        if ((part == Part::Brick && isObject) || (part == Part::Other && tile->isAlone) ||
            (part == Part::Wall && !namesSolid(tile->hint) &&
             (tile->isAlone || ofLayer != Part::Brick)))
            return part;
    }
    return isObject && ofLayer != Part::Brick && isBarAtEdge(thing, mapSize) ? Part::Wall
                                                                             : Part::Unknown;
}

bool isLikeBrick(const Thing& thing)
{
    const auto tells = [](const std::string& label) {
        return namesMetal(label) || namesUnbreakable(label) || colorNamedIn(label);
    };
    return !textIn(thing.properties, hitsKeys).empty() ||
           std::ranges::any_of(labelsOf(thing), tells);
}

std::string kindNameOf(const Thing& thing)
{
    const std::vector<std::string> names = kindNamesOf(thing, textIn(thing.properties, colorKeys));
    return names.empty() ? std::string() : names.front();
}

std::pair<Kind, bool> guessKind(const Thing& thing, const Layer& layer, bool isWall, Map& map,
                                Properties& properties, Conversion& conversion)
{
    if (!isRing(layer))
        properties.insert(layer.properties.begin(), layer.properties.end());
    const std::string stated = takeText(properties, colorKeys).value_or("");
    for (const std::string_view key : labelKeys) {
        if (std::erase_if(properties,
                          [&](const auto& entry) { return looselyEqual(entry.first, key); }) > 0)
            break;
    }
    std::vector<std::string> names = kindNamesOf(thing, stated);
    if (!layer.name.empty() && (!isWall || partOf(layer) == Part::Wall))
        names.push_back(layer.name);
    names.emplace_back(isWall ? "wall" : "brick");

    Kind kind{names.front()};
    takeCounts(kind, properties, conversion);
    kind.indestructible = kind.indestructible || isNamedUnbreakable(thing, layer) ||
                          (kind.hits == 1 && (isWall || namesMetal(kind.name)));
    takeFlags(kind, properties);
    std::optional<Color> color = colorIn(stated);
    color = color ? color : shownColor(thing, layer, map, names);
    if (!color && isWall)
        color = colorNamedIn("steel");
    kind.color = color.value_or(Color());
    return {kind, color.has_value()};
}

} // namespace ringbrick::tiled
