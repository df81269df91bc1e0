#pragma once

#include "engine/level/level.h"

#include <QApplication>

namespace ringbrick::bench {

/// Null, with a message, where there is no display or no OpenGL.
std::unique_ptr<QApplication> startWithOpenGl();
std::vector<std::pair<const char*, Level>> renderScenes();
/// In full play, at 1280×720.
double desktopFramesPerSecond(const Level& level);

} // namespace ringbrick::bench
