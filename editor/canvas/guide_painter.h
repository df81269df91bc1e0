#pragma once

#include "editor/tools/tool.h"
#include "engine/picture/viewport.h"

class QPainter;

namespace ringbrick {

/// Draws what lies under the bricks in the editor: the grid or the polar guides, and the axes of
/// symmetry. `visible` is in pixels.
void drawGuides(QPainter& painter, const Viewport& viewport, const QRect& visible,
                const ToolContext& context);

} // namespace ringbrick
