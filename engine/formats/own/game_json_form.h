#pragma once

#include "engine/json/game_json.h"
#include "engine/json/json_tree.h"

// What sort of game JSON a file is.

namespace ringbrick {

enum class GameJsonForm { None, Level, Pack };

/// By its keys, whatever their order and layout. An export that is damaged counts as a level.
GameJsonForm gameJsonFormOf(std::string_view text);

struct CoordinatesFound {
    Coordinates coordinates = Coordinates::AsDesigned;
    bool isSure = true;
};

/// Of one level. Older exports do not say, but most show it.
CoordinatesFound coordinatesOfGameLevel(JsonValue level);

/// Nothing where `object` is none, or lacks the key.
std::optional<JsonValue> memberOf(const std::optional<JsonValue>& object, std::string_view key);

} // namespace ringbrick
