#pragma once

#include "engine/geometry/vec2.h"
#include "engine/level/kind.h"

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

namespace ringbrick {

// From the engine's plain values to the floats that shaders take.

inline glm::vec2 toVector(Vec2 vector)
{
    return {vector.x, vector.y};
}

inline glm::vec3 colorVector(Color color)
{
    return glm::vec3(color.red, color.green, color.blue) / 255.0F;
}

} // namespace ringbrick
