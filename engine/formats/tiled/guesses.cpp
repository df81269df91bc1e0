#include "engine/formats/tiled/guesses.h"

#include "engine/formats/importing.h"
#include "engine/formats/tiled/levels.h"
#include "engine/level/fields.h"
#include "engine/picture/qt_geometry.h"
#include "engine/text/text.h"

#include <QRegularExpression>

namespace ringbrick::tiled {
namespace {

/// Whether a word starts with one of the choices, in "my_paddle" and "MyPaddle" alike.
class Words {
public:
    explicit Words(const char* choices)
        : m_pattern(QString(R"((?:(?<!\p{L})|(?<=\p{Ll})(?=\p{Lu}))(?i:%1))").arg(choices))
    {
    }
    bool occurIn(const std::string& text) const
    {
        return !text.empty() && toQt(text).contains(m_pattern);
    }

private:
    QRegularExpression m_pattern;
};

std::string textOf(const PropertyValue& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    return std::holds_alternative<bool>(value) ? (std::get<bool>(value) ? "true" : "false")
                                               : numberText(std::get<double>(value));
}

std::optional<std::string> takeText(Properties& properties,
                                    std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        const auto found = std::ranges::find_if(
            properties, [key](const auto& entry) { return looselyEqual(entry.first, key); });
        if (found != properties.end())
            return textOf(properties.extract(found).mapped());
    }
    return std::nullopt;
}

/// What says what a thing is, the most telling first.
std::vector<std::string> labelsOf(const Thing& thing)
{
    std::vector<std::string> labels;
    for (const auto& [key, value] : thing.properties) {
        if (looselyEqual(key, "kind") || looselyEqual(key, "entity") || looselyEqual(key, "type") ||
            looselyEqual(key, "class"))
            labels.push_back(textOf(value));
    }
    labels.insert(labels.end(), {thing.type, thing.name});
    std::erase(labels, "");
    return labels;
}

bool namesOthers(const std::string& text)
{
    static const Words others(
        "paddle|bat\\b|racket|player|(?<!multi|extra|fire)ball|spawn|start|wall|border|bound|"
        "collision|killer|blocker|"
        "camera|background|bg\\b|back\\b|scenery|decor|floor|frame|hud|ui\\b");
    return others.occurIn(text);
}

std::optional<Color> colorIn(const std::string& text)
{
    const QColor exact = text.starts_with('#') ? QColor::fromString(toQt(text)) : QColor();
    if (exact.isValid())
        return fromQt(exact);
    return colorNamedIn(text);
}

} // namespace

bool isRing(const Layer& layer)
{
    return layer.properties.contains(std::string(ringPrefix) + "count");
}

bool namesBricks(const std::string& text)
{
    static const Words bricks("brick|block(?!er)");
    return bricks.occurIn(text);
}

Role roleOf(const Thing& thing)
{
    const std::vector<std::string> labels = labelsOf(thing);
    if (thing.shape == Thing::Shape::Marker)
        return Role::Other;
    if (std::ranges::any_of(labels, namesBricks))
        return Role::Brick;
    if (std::ranges::any_of(labels, namesOthers))
        return Role::Other;
    return thing.tile && namesBricks(thing.tile->name) && thing.source->name == "object"
               ? Role::Brick
               : Role::Unknown;
}

std::vector<bool> guessLayers(Map& map)
{
    // The layers with the best claim are taken: by name or content, else objects, else tiles.
    constexpr int largestSearched = 200'000;
    constexpr int fewObjects = 2; // So few are rather markers, if there are tiles.
    std::vector<int> claims;
    for (const Layer& layer : map.layers()) {
        int bricks = 0;
        int unknown = 0;
        if (layer.isVisible && map.countIn(layer) <= largestSearched) {
            map.forEachSort(layer, [&](const Thing& thing) {
                const Role role = roleOf(thing);
                bricks += role == Role::Brick ? 1 : 0;
                unknown += role == Role::Unknown ? 1 : 0;
            });
        } else if (layer.isVisible) {
            unknown = 1;
        }
        if (bricks > 0 || (unknown > 0 && namesBricks(layer.name + layer.groups)))
            claims.push_back(4);
        else if (unknown > 0 && !namesOthers(layer.name + layer.groups))
            claims.push_back(layer.hasTiles() ? 2 : (unknown > fewObjects ? 3 : 1));
        else
            claims.push_back(0);
    }
    const int best = claims.empty() ? 0 : std::ranges::max(claims);
    std::vector<bool> taken(claims.size());
    for (std::size_t layer = 0; layer < claims.size(); ++layer)
        taken[layer] = claims[layer] == best && best > 0;
    return taken;
}

std::pair<Kind, bool> guessKind(const Thing& thing, const Layer& layer, Tilesets& tilesets,
                                Properties& properties, Conversion& conversion)
{
    static const QRegularExpression generic(R"(^(?:brick|block)s?(?:[ _-]?\d{2,})?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const Words unbreakable("steel|metal|unbreakable|indestructible");
    if (!isRing(layer))
        properties.insert(layer.properties.begin(), layer.properties.end());
    const std::optional<std::string> stated = takeText(properties, {"color", "colour"});
    std::vector<std::string> names = labelsOf(thing);
    takeText(properties, {"kind", "entity", "type", "class"});
    std::erase_if(names, [](const std::string& name) { return toQt(name).contains(generic); });
    names.insert(names.end(),
                 {stated.value_or(""), thing.tile ? std::string(trimmed(thing.tile->name)) : "",
                  layer.name, "brick"});
    std::erase(names, "");

    Kind kind{names.front()};
    const auto takeCount = [&](std::initializer_list<std::string_view> keys, int& count,
                               double least) {
        const std::optional<std::string> text = takeText(properties, keys);
        const double value = parseNumber(text.value_or("")).value_or(-1);
        if (value >= least && value <= 1e6 && value == std::floor(value))
            count = static_cast<int>(value);
        else if (text)
            conversion.note(Message::tr("the value %1 for %2 is not understood, and is left out")
                                .arg(inQuotes(*text), *keys.begin()));
    };
    takeCount({"hits", "hp", "health", "strength", "lives"}, kind.hits, 1);
    takeCount({"score", "points"}, kind.score, 0);
    kind.indestructible = unbreakable.occurIn(kind.name);
    for (const FlagField& flag : kindFlags()) {
        // In other people's maps, words such as "optional" and "portal" mean what their game makes
        // of them, and release 1 kept them as properties.
        if (flag.sinceVersion > 1)
            continue;
        if (const auto value =
                takeText(properties, {flag.key, flag.member == &Kind::indestructible ? "unbreakable"
                                                                                     : flag.key}))
            kind.*flag.member =
                looselyEqual(*value, "true") || looselyEqual(*value, "yes") || *value == "1";
    }
    std::vector<std::optional<Color>> colors = {
        colorIn(stated.value_or("")), thing.tile ? tilesets.colorOf(*thing.tile) : std::nullopt};
    std::ranges::transform(names, std::back_inserter(colors), colorNamedIn);
    if (names.front() == layer.name)
        colors.push_back(colorIn(layer.source->attribute("color")));
    std::erase(colors, std::nullopt);
    kind.color = colors.empty() ? Color() : *colors.front();
    return {kind, !colors.empty()};
}

} // namespace ringbrick::tiled
