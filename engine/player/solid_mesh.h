#pragma once

#include <QVector2D>
#include <QVector4D>

#include <vector>

namespace ringbrick {

struct SolidVertex {
    QVector2D position;
    /// On the top, the direction of the face's own x. On a side, the outward normal.
    QVector2D direction;
    /// On the top, the place on the face and the face's half size there, from which the shader
    /// makes the bevel. On a side, x runs from −1 to 1 along it and y from 0 to 1 up it.
    QVector4D face;
};

/// A flat shape extruded from the floor, as triangles.
struct SolidMesh {
    std::vector<SolidVertex> top;
    std::vector<SolidVertex> sides;
};

/// From −1 to 1 on both axes.
SolidMesh boxMesh();

/// About the origin, reaching `halfWidth` degrees to each side of +x.
SolidMesh sectorMesh(float inner, float outer, double halfWidth);

} // namespace ringbrick
