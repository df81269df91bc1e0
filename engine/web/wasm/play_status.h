#pragma once

#include "engine/game/pack_run.h"
#include "engine/scene/live_game.h"

namespace ringbrick {

/// As JSON: `Status` in play_status.ts.
std::string playStatus(const LiveGame& live, const PackRun& run);

} // namespace ringbrick
