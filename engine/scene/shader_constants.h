#pragma once

#include "engine/scene/themes.h"

#include <string>

namespace ringbrick {

/// GLSL that names the numbers which the scene and its shaders must agree on.
std::string shaderConstants();
/// GLSL that defines the theme's name, and its colours.
std::string themeConstants(const ThemeStyle& style);

} // namespace ringbrick
