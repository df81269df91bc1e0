#include "engine/formats/own/game_json_form.h"

#include "engine/formats/text_input.h"

namespace ringbrick {
namespace {

std::optional<double> numberIn(const std::optional<JsonValue>& object, std::string_view key)
{
    const auto value = memberOf(object, key);
    if (!value)
        return std::nullopt;
    return value->type() == JsonType::Number ? value->number() : parseNumber(value->text());
}

std::vector<JsonValue> listIn(JsonValue object, std::string_view key)
{
    std::vector<JsonValue> items;
    if (const auto list = memberOf(object, key); list && list->type() == JsonType::Array) {
        for (const JsonValue item : *list)
            items.push_back(item);
    }
    return items;
}

bool isGameLevel(JsonValue level)
{
    return memberOf(memberOf(level, "arena"), "shape") && memberOf(level, "blocks") &&
           memberOf(level, "rings") &&
           (memberOf(memberOf(level, "rules"), "collision") ||
            memberOf(memberOf(level, "ball"), "r"));
}

/// Slots are written clockwise, so their angles fall where y runs up.
std::optional<bool> isFlippedByRings(JsonValue level)
{
    for (const JsonValue ring : listIn(level, "rings")) {
        if (const auto bricks = listIn(ring, "bricks"); bricks.size() > 1)
            return numberIn(bricks[0], "tc") > numberIn(bricks[1], "tc");
    }
    return std::nullopt;
}

/// Of a rect arena that is 2 high: whether its blocks lie around the origin, or beside it.
std::optional<bool> isCentredByBlocks(JsonValue level, double width)
{
    int lead = 0;
    for (const JsonValue block : listIn(level, "blocks")) {
        const Vec2 corner{numberIn(block, "x").value_or(0), numberIn(block, "y").value_or(0)};
        lead += corner.x < 0 || corner.y < 0 ? 1 : 0;
        lead -= corner.x >= width / 2 || corner.y >= 1 ? 1 : 0;
    }
    return lead == 0 ? std::nullopt : std::optional(lead > 0);
}

} // namespace

std::optional<JsonValue> memberOf(const std::optional<JsonValue>& object, std::string_view key)
{
    if (!object || object->type() != JsonType::Object)
        return std::nullopt;
    for (const JsonValue member : *object) {
        if (looselyEqual(member.key(), key))
            return member;
    }
    return std::nullopt;
}

GameJsonForm gameJsonFormOf(std::string_view text)
{
    // So that a pack, or another game's file, is seldom parsed for nothing.
    const auto has = [text](std::string_view key) { return text.find(key) != text.npos; };
    if (!afterComments(text).starts_with('{') || !has("\"arena\"") ||
        !(has("\"rules\"") || has("\"hp\"")))
        return GameJsonForm::None;
    try {
        const JsonTree tree(text);
        if (memberOf(tree.root(), "format"))
            return GameJsonForm::None;
        if (isGameLevel(tree.root()))
            return GameJsonForm::Level;
        const std::vector<JsonValue> levels = listIn(tree.root(), "levels");
        return !levels.empty() && isGameLevel(levels[0]) ? GameJsonForm::Pack : GameJsonForm::None;
    } catch (const FileError&) {
        return has("\"collision\"") && has("\"speedCap\"") && !has("\"format\"")
                   ? GameJsonForm::Level
                   : GameJsonForm::None;
    }
}

CoordinatesFound coordinatesOfGameLevel(JsonValue level)
{
    if (memberOf(level, "scale"))
        return {Coordinates::UnitScale};
    const auto arena = memberOf(level, "arena");
    const std::optional<double> radius = numberIn(arena, "radius");
    if (radius ? radius != 1 : numberIn(arena, "height") != 2)
        return {};
    // The paddle starts at the bottom.
    const std::optional<double> paddle = numberIn(memberOf(level, "paddle"), radius ? "tc" : "y");
    std::optional<bool> isUnit = paddle ? *paddle < 0 : isFlippedByRings(level);
    if (!isUnit && !radius)
        isUnit = isCentredByBlocks(level, numberIn(arena, "width").value_or(0));
    return {isUnit.value_or(true) ? Coordinates::UnitScale : Coordinates::AsDesigned,
            isUnit.has_value()};
}

} // namespace ringbrick
