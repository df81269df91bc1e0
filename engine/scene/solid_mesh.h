#pragma once

#include "engine/geometry/convex_shape.h"
#include "engine/scene/camera.h"

#include <map>
#include <vector>

namespace ringbrick {

/// What a top shows besides its bevel. Each has a shader that does no more than that.
enum class TopStyle { Plain, Plated, Studded, Charged, Mixed };

/// Tops that are alike in all of this share a shader. They are drawn in this order.
struct Top {
    bool isShaped = false; ///< Neither a box nor a sector.
    TopStyle style = TopStyle::Plain;
    bool isPictured = false;
    bool isMarked = false; ///< It has Traits.
    bool isKeyed = false;  ///< It may be one that the plot waits for.

    auto operator<=>(const Top&) const = default;
};

/// What a vertex knows of its solid.
struct SolidOwner {
    int look = 0; ///< Its entry in the table of Solids.
    int body = 0; ///< The entry of what carries it.
    /// 1 for one among thousands, too small for its sides to be seen. It has none, and a dark copy
    /// of its top stands for them and its shadow.
    int isSlight = 0;
    int cover = -1; ///< For a side, the look of a flush neighbour that hides it while shown.
    Top top;
};

struct SolidVertex {
    glm::vec2 position; ///< On its body.
    /// On the top, the direction of the face's own x. On a side, the outward normal.
    glm::vec2 direction;
    /// On the top, the place on the face and the face's half size there, from which the shader
    /// makes the bevel. On a side, x runs from −1 to 1 along it and y from 0 to 1 up it, and z is
    /// half the solid's thickness. Where w is 1 the side is curved, and the shader works x out.
    glm::vec4 face;
    SolidOwner owner;
    /// - On the top of a box or a sector: like `face`, but for the marks.
    /// - On a polygon's, whose face is only where the marks go: the depth behind the nearest side,
    ///   the one before and the one after, and the depth of the centre.
    /// - On a round top, w is the radius below 0.
    /// - On a side, x is how far its end slides along it for each unit that it is tucked in.
    glm::vec4 rim{0};
    /// On a top, the place from the middle of its picture, and the picture's half size there.
    glm::vec4 spot{0};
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

    /// `shape` and its `box` are on the board. Its marks lie along the box unless it is long
    /// another way. `covers` are by corner, and may be left empty. Its sides are at most about
    /// `mostSides`.
    void addShape(const ConvexShape& shape, const Box& box, SolidOwner owner,
                  std::span<const int> covers, std::size_t mostSides);

    std::map<Top, std::vector<SolidVertex>> tops;
    std::vector<SolidVertex> sides;
};

} // namespace ringbrick
