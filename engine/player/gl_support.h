#pragma once

#include "engine/render/gl.h"

#include <QString>
#include <QSurfaceFormat>

namespace ringbrick {

/// What the renderer needs: OpenGL 3.3 core, or ES 3.0 where Qt uses that.
QSurfaceFormat playerSurfaceFormat();

/// Why the game cannot be drawn here, for the user; empty when it can. Ask before making a
/// GameView: showing one without OpenGL crashes inside Qt.
QString openGlProblem();

/// Of the current context.
Gl currentGl();

/// Call before the application is made.
void prepareOpenGl();

} // namespace ringbrick
