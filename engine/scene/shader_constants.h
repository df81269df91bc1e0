#pragma once

#include <string>

namespace ringbrick {

/// GLSL that names the numbers which the scene and its shaders must agree on.
std::string shaderConstants();

} // namespace ringbrick
