#pragma once

#include "engine/render/camera.h"

#include <QVector4D>

#include <vector>

namespace ringbrick {

/// What a vertex knows of its solid.
struct SolidOwner {
    int look = 0; ///< Its entry in the table of Solids.
    int body = 0; ///< The entry of what carries it.
    /// 1 for one among thousands, too small for its sides to be seen. It has none, and a dark copy
    /// of its top stands for them and its shadow.
    int isSlight = 0;
    int isMarked = 0; ///< 1 when its top has more than a bevel, which takes a slower shader.
};

struct SolidVertex {
    QVector2D position; ///< On its body.
    /// On the top, the direction of the face's own x. On a side, the outward normal.
    QVector2D direction;
    /// On the top, the place on the face and the face's half size there, from which the shader
    /// makes the bevel. On a side, x runs from −1 to 1 along it and y from 0 to 1 up it, and z is
    /// half the solid's thickness.
    QVector4D face;
    SolidOwner owner;
};

/// Flat shapes extruded from the floor. Every four vertices are a quad.
struct SolidMesh {
    /// Its body must not turn, as the side that faces away from the camera is left out.
    void addBox(QVector2D center, QVector2D half, QVector2D axis, SolidOwner owner);
    /// About the body's origin, reaching `halfWidth` degrees to each side of `middle`.
    void addSector(float inner, float outer, double middle, double halfWidth, SolidOwner owner);

    std::vector<SolidVertex> plainTops;
    std::vector<SolidVertex> markedTops;
    std::vector<SolidVertex> sides;
};

inline QVector2D toVector(Vec2 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

} // namespace ringbrick
