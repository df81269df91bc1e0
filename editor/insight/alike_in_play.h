#pragma once

#include "engine/level/pack.h"

namespace ringbrick {

/// Whether two levels, each with what it has from its pack, differ in nothing that changes a game.
bool areAlikeInPlay(const Pack& firstPack, const Level& first, const Pack& secondPack,
                    const Level& second);

} // namespace ringbrick
