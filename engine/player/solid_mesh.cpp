#include "engine/player/solid_mesh.h"

#include "engine/geometry/angle.h"

#include <algorithm>
#include <array>

namespace ringbrick {
namespace {

constexpr double degreesPerPiece = 2.5;

void addQuad(std::vector<SolidVertex>& triangles, const std::array<SolidVertex, 4>& corners)
{
    for (const int corner : {0, 1, 2, 0, 2, 3})
        triangles.push_back(corners[corner]);
}

/// One end of a piece of side.
struct Post {
    QVector2D position;
    QVector2D normal;
    float along = 0;
};

/// Sides run clockwise on screen, so that those turned away can be culled.
void addSide(SolidMesh& mesh, const Post& from, const Post& to)
{
    const auto at = [](const Post& post, float up) {
        return SolidVertex{post.position, post.normal, {post.along, up, 0, 0}};
    };
    addQuad(mesh.sides, {at(from, 0), at(to, 0), at(to, 1), at(from, 1)});
}

QVector2D quarterTurned(QVector2D vector)
{
    return {-vector.y(), vector.x()};
}

} // namespace

SolidMesh boxMesh()
{
    SolidMesh mesh;
    std::array<SolidVertex, 4> top;
    QVector2D normal(0, -1);
    for (SolidVertex& corner : top) {
        const QVector2D along = quarterTurned(normal);
        corner = {normal - along, {1, 0}, QVector4D(normal - along, 1, 1)};
        addSide(mesh, {normal - along, normal, -1}, {normal + along, normal, 1});
        normal = along;
    }
    addQuad(mesh.top, top);
    return mesh;
}

SolidMesh sectorMesh(float inner, float outer, double halfWidth)
{
    const auto spokeAt = [&](float along) {
        const Vec2 spoke = direction(along * halfWidth);
        return QVector2D(static_cast<float>(spoke.x), static_cast<float>(spoke.y));
    };
    const auto topAt = [&](float along, float radius) {
        const auto halfLength = static_cast<float>(halfWidth * radiansPerDegree * radius);
        return SolidVertex{
            spokeAt(along) * radius,
            spokeAt(along),
            {radius - (inner + outer) / 2, along * halfLength, (outer - inner) / 2, halfLength}};
    };

    SolidMesh mesh;
    const int pieces = std::max(1, static_cast<int>(std::ceil(2 * halfWidth / degreesPerPiece)));
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = 2.0F * piece / pieces - 1;
        const float to = 2.0F * (piece + 1) / pieces - 1;
        addQuad(mesh.top,
                {topAt(from, inner), topAt(from, outer), topAt(to, outer), topAt(to, inner)});
        addSide(mesh, {spokeAt(from) * outer, spokeAt(from), from},
                {spokeAt(to) * outer, spokeAt(to), to});
        addSide(mesh, {spokeAt(to) * inner, -spokeAt(to), to},
                {spokeAt(from) * inner, -spokeAt(from), from});
    }
    const QVector2D first = spokeAt(-1);
    const QVector2D last = spokeAt(1);
    addSide(mesh, {first * inner, -quarterTurned(first), -1},
            {first * outer, -quarterTurned(first), 1});
    addSide(mesh, {last * outer, quarterTurned(last), -1}, {last * inner, quarterTurned(last), 1});
    return mesh;
}

} // namespace ringbrick
