#include "engine/scene/solid_mesh.h"

namespace ringbrick {
namespace {

/// How far, in board units, a straight piece may stray from its arc: under half a pixel at 1080p.
constexpr double arcTolerance = 0.0008;

/// One end of a piece of side.
struct Post {
    glm::vec2 position;
    glm::vec2 normal;
    float along = 0;
};

/// Sides run clockwise on screen, so that those turned away can be culled.
void addSide(SolidMesh& mesh, const Post& from, const Post& to, float room, SolidOwner owner)
{
    if (owner.isSlight != 0)
        return;
    const auto at = [&](const Post& post, float up) {
        return SolidVertex{post.position, post.normal, {post.along, up, room, 0}, owner};
    };
    mesh.sides.insert(mesh.sides.end(), {at(from, 0), at(to, 0), at(to, 1), at(from, 1)});
}

glm::vec2 quarterTurned(glm::vec2 vector)
{
    return {-vector.y, vector.x};
}

} // namespace

void SolidMesh::addBox(glm::vec2 center, glm::vec2 half, glm::vec2 axis, SolidOwner owner,
                       std::array<int, 4> covers, bool turns)
{
    const auto turned = [&](glm::vec2 local) {
        return axis * local.x + quarterTurned(axis) * local.y;
    };
    std::vector<SolidVertex>& tops = topsByStyle[static_cast<std::size_t>(owner.style)];
    glm::vec2 normal(0, -1);
    for (const int cover : covers) {
        owner.cover = cover;
        const glm::vec2 along = quarterTurned(normal);
        const glm::vec2 from = (normal - along) * half;
        const glm::vec2 to = (normal + along) * half;
        const glm::vec2 facing = turned(normal);
        tops.push_back({center + turned(from), axis, glm::vec4(from, half.x, half.y), owner});
        if (turns || facing.y > -0.95F)
            addSide(*this, {center + turned(from), facing, -1}, {center + turned(to), facing, 1},
                    std::min(half.x, half.y), owner);
        normal = along;
    }
}

void SolidMesh::addSector(glm::vec2 center, float inner, float outer, double middle,
                          double halfWidth, SolidOwner owner, std::array<int, 2> covers)
{
    const float halfDepth = (outer - inner) / 2;
    const auto spokeAt = [&](float along) {
        return toVector(direction(middle + along * halfWidth));
    };
    const auto halfLengthAt = [&](float radius) {
        return static_cast<float>(halfWidth * radiansPerDegree * radius);
    };
    const auto topAt = [&](float along, float radius) {
        return SolidVertex{center + spokeAt(along) * radius,
                           spokeAt(along),
                           {radius - inner - halfDepth, along * halfLengthAt(radius), halfDepth,
                            halfLengthAt(radius)},
                           owner};
    };
    const auto side = [&](Post from, Post to) {
        from.position += center;
        to.position += center;
        addSide(*this, from, to, std::min(halfDepth, halfLengthAt(outer)), owner);
    };

    std::vector<SolidVertex>& tops = topsByStyle[static_cast<std::size_t>(owner.style)];
    const double degreesPerPiece =
        std::clamp(std::sqrt(8 * arcTolerance / outer) / radiansPerDegree, 2.0, 10.0);
    const int pieces = std::max(1, static_cast<int>(std::ceil(2 * halfWidth / degreesPerPiece)));
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = 2.0F * piece / pieces - 1;
        const float to = 2.0F * (piece + 1) / pieces - 1;
        tops.insert(tops.end(),
                    {topAt(from, inner), topAt(from, outer), topAt(to, outer), topAt(to, inner)});
        side({spokeAt(from) * outer, spokeAt(from), from}, {spokeAt(to) * outer, spokeAt(to), to});
        side({spokeAt(to) * inner, -spokeAt(to), to},
             {spokeAt(from) * inner, -spokeAt(from), from});
    }
    const glm::vec2 first = spokeAt(-1);
    const glm::vec2 last = spokeAt(1);
    owner.cover = covers[0];
    side({first * inner, -quarterTurned(first), -1}, {first * outer, -quarterTurned(first), 1});
    owner.cover = covers[1];
    side({last * outer, quarterTurned(last), -1}, {last * inner, quarterTurned(last), 1});
}

} // namespace ringbrick
