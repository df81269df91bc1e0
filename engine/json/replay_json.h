#pragma once

#include "engine/game/replay.h"
#include "engine/text/file_error.h"

namespace ringbrick {

/// Throws FileError with the place and cause.
Replay readReplay(std::string_view bytes, Warnings& warnings);
std::string writeReplay(const Replay& replay);

/// As replay files spell it.
std::string_view phaseName(Phase phase);

} // namespace ringbrick
