#pragma once

#include "engine/game/run_path.h"
#include "engine/picture/viewport.h"

class QPainter;

namespace ringbrick {

/// What has been learnt about a level, to be shown over it.
struct Overlays {
    RunPath lastRun;
};

/// `visible` is in pixels.
void drawRunPath(QPainter& painter, const Viewport& viewport, const QRect& visible,
                 const RunPath& path);

} // namespace ringbrick
