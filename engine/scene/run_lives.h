#pragma once

#include "engine/game/records.h"

namespace ringbrick {

/// The lives that an unfinished run goes on with. One that was lost has none of its own.
inline int livesToResume(const Pack& pack, const Run& run)
{
    if (run.lives > 0)
        return run.lives;
    return pack.runLives > 0 ? pack.runLives : pack.levels[run.level].lives;
}

} // namespace ringbrick
