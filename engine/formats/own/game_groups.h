#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/own/game_numbers.h"

namespace ringbrick {

/// The reverse of gameGroupsJson(): a path gets back its curve, its pauses and its way round.
Groups readGameGroups(JsonValue value, const GameNumbers& numbers, Conversion& conversion);

} // namespace ringbrick
