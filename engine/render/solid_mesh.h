#pragma once

#include "engine/render/camera.h"

#include <QVector4D>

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
    /// Its body must not turn, as the side that faces away from the camera is left out. `covers`
    /// run clockwise from its upper side.
    void addBox(QVector2D center, QVector2D half, QVector2D axis, SolidOwner owner,
                std::array<int, 4> covers = {-1, -1, -1, -1});
    /// About the body's origin, reaching `halfWidth` degrees to each side of `middle`. `covers` are
    /// of its first and last end.
    void addSector(float inner, float outer, double middle, double halfWidth, SolidOwner owner,
                   std::array<int, 2> covers = {-1, -1});

    std::array<std::vector<SolidVertex>, topStyleCount> topsByStyle;
    std::vector<SolidVertex> sides;
};

inline QVector2D toVector(Vec2 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

} // namespace ringbrick
