#pragma once

#include "engine/scene/camera.h"

#include <vector>

namespace ringbrick {

/// What a top shows besides its bevel. Each has a shader that does no more than that.
enum class TopStyle { Plain, Plated, Studded, Charged, Mixed };
constexpr int topStyleCount = static_cast<int>(TopStyle::Mixed) + 1;

/// What a vertex knows of its solid.
struct SolidOwner {
    int look = 0; ///< Its entry in the table of Solids.
    int body = 0; ///< The entry of what carries it.
    /// 1 for one among thousands, too small for its sides to be seen. It has none, and a dark copy
    /// of its top stands for them and its shadow.
    int isSlight = 0;
    int cover = -1; ///< For a side, the look of a flush neighbour that hides it while shown.
    TopStyle style = TopStyle::Plain;
};

struct SolidVertex {
    glm::vec2 position; ///< On its body.
    /// On the top, the direction of the face's own x. On a side, the outward normal.
    glm::vec2 direction;
    /// On the top, the place on the face and the face's half size there, from which the shader
    /// makes the bevel. On a side, x runs from −1 to 1 along it and y from 0 to 1 up it, and z is
    /// half the solid's thickness.
    glm::vec4 face;
    SolidOwner owner;
};

/// Flat shapes extruded from the floor. Every four vertices are a quad.
struct SolidMesh {
    /// The side that faces away from the camera is left out, unless its body `turns`. `covers` run
    /// clockwise from its upper side.
    void addBox(glm::vec2 center, glm::vec2 half, glm::vec2 axis, SolidOwner owner,
                std::array<int, 4> covers = {-1, -1, -1, -1}, bool turns = false);
    /// Reaching `halfWidth` degrees to each side of `middle`. `covers` are
    /// of its first and last end.
    void addSector(glm::vec2 center, float inner, float outer, double middle, double halfWidth,
                   SolidOwner owner, std::array<int, 2> covers = {-1, -1});

    std::array<std::vector<SolidVertex>, topStyleCount> topsByStyle;
    std::vector<SolidVertex> sides;
};

} // namespace ringbrick
