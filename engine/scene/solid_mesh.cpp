#include "engine/scene/solid_mesh.h"

#include "engine/geometry/polygon.h"

namespace ringbrick {
namespace {

/// How far, in board units, a straight piece may stray from its arc: under half a pixel at 1080p.
constexpr double arcTolerance = 0.0008;

/// One end of a piece of side.
struct Post {
    glm::vec2 position;
    glm::vec2 normal;
    float along = 0;
    bool isCurved = false;
    float slide = 0;
};

/// Sides run clockwise on screen, so that those turned away can be culled.
void addSide(SolidMesh& mesh, const Post& from, const Post& to, float room, SolidOwner owner)
{
    if (owner.isSlight != 0)
        return;
    const auto at = [&](const Post& post, float up) {
        return SolidVertex{post.position,
                           post.normal,
                           {post.along, up, room, post.isCurved ? 1 : 0},
                           owner,
                           {post.slide, 0, 0, 0}};
    };
    mesh.sides.insert(mesh.sides.end(), {at(from, 0), at(to, 0), at(to, 1), at(from, 1)});
}

glm::vec2 quarterTurned(glm::vec2 vector)
{
    return {-vector.y, vector.x};
}

/// A disc or a capsule is one quad, which the shader rounds.
void addRoundTop(std::vector<SolidVertex>& top, const ConvexShape& shape, Vec2 axis,
                 SolidOwner owner)
{
    const Vec2 way = shape.corners().back() - shape.corners().front();
    const Box box{
        shape.center(), {length(way) / 2 + shape.radius(), shape.radius()}, normalized(way, axis)};
    for (const Vec2 corner : box.corners())
        top.push_back({toVector(corner),
                       toVector(box.axis),
                       {toVector(box.toLocal(corner)), toVector(box.half)},
                       owner,
                       {0, 0, 0, -shape.radius()}});
}

double depthOf(const ConvexShape& shape, std::size_t side, Vec2 point)
{
    return dot(shape.corners()[side] - point, shape.normals()[side]);
}

/// Where a polygon's marks go.
Box faceOf(const ConvexShape& shape, Vec2 axis, double room)
{
    constexpr double elongated = 1.6;
    constexpr double bareShare = 1.25; // Marks leave a face's corners bare.
    const auto extentAlong = [&](Vec2 line) {
        Bounds all;
        for (const Vec2 corner : shape.corners())
            all = all.united({unrotated(corner, line), unrotated(corner, line)});
        return all.size();
    };
    double aspect = 1;
    for (const Vec2 line : {axis, perpendicular(axis),
                            perpendicular(std::ranges::min(shape.normals(), {}, [&](Vec2 normal) {
                                return extentAlong(normal).x;
                            }))}) {
        if (const Vec2 size = extentAlong(line); size.x > elongated * aspect * size.y) {
            aspect = size.x / size.y;
            axis = line;
        }
    }
    Box face = shape.boxWithin(axis, aspect);
    face.half = face.half * (face.half.y * bareShare > room ? room / face.half.y : bareShare);
    return face;
}

// The top is cut into a cell for each side, of the points that are nearest to it. Within a cell the
// depth behind the edge is linear, so the vertices can carry it.
//
//     +----------+
//     |`.______.'|
//     |.'      `.|
//     +----------+
void addPolygonTop(std::vector<SolidVertex>& top, const ConvexShape& shape, Vec2 axis,
                   SolidOwner owner)
{
    const std::size_t count = shape.corners().size();
    const double room = -shape.separationOf(shape.center()).distance;
    const Box face = faceOf(shape, axis, room);
    for (std::size_t side = 0; side < count; ++side) {
        std::vector<Vec2> cell(shape.corners().begin(), shape.corners().end());
        for (std::size_t other = 0; other < count; ++other) {
            if (other != side)
                cell = clipped(cell, shape.normals()[other] - shape.normals()[side],
                               depthOf(shape, other, {}) - depthOf(shape, side, {}));
        }
        for (std::size_t next = 1; next + 1 < cell.size(); next += 2) {
            for (const Vec2 point :
                 {cell[0], cell[next], cell[next + 1], cell[std::min(next + 2, cell.size() - 1)]})
                top.push_back({toVector(point),
                               toVector(face.axis),
                               {toVector(face.toLocal(point)), toVector(face.half)},
                               owner,
                               {depthOf(shape, side, point),
                                depthOf(shape, (side + count - 1) % count, point),
                                depthOf(shape, (side + 1) % count, point), room}});
        }
    }
}

Post roundPost(const ConvexShape& shape, Vec2 corner, Vec2 normal)
{
    return {toVector(corner + normal * shape.radius()), toVector(normal), 0, true};
}

/// The end at `corner` of the side that faces `normal`, where the next one faces `other`.
Post endOfSide(const ConvexShape& shape, Vec2 corner, Vec2 normal, Vec2 other, float along)
{
    constexpr double gentleCosine = 0.9; // Such corners are shaded as one curve.
    constexpr double longestSlide = 4;
    if (shape.radius() > 0)
        return roundPost(shape, corner, normal);
    if (dot(normal, other) > gentleCosine)
        return roundPost(shape, corner, normalized(normal + other));
    const double slide = -dot(normal, other) / std::max(std::abs(cross(normal, other)), 1e-9);
    return {toVector(corner), toVector(normal), along, false,
            along * static_cast<float>(std::clamp(slide, 0.0, longestSlide))};
}

} // namespace

void SolidMesh::addShape(const ConvexShape& shape, const Box& box, SolidOwner owner,
                         std::span<const int> covers, std::size_t mostSides)
{
    const std::span<const Vec2> corners = shape.corners();
    const std::size_t count = corners.size();
    if (count > mostSides) {
        addShape(ConvexShape(simplified({corners.begin(), corners.end()}, mostSides)), box, owner,
                 {}, mostSides);
        return;
    }
    owner.top.isShaped = true;
    std::vector<SolidVertex>& top = tops[owner.top];
    const std::size_t first = top.size();
    (count < 3 ? addRoundTop : addPolygonTop)(top, shape, box.axis, owner);
    for (SolidVertex& vertex : std::span(top).subspan(first))
        vertex.spot = {toVector(box.toLocal({vertex.position.x, vertex.position.y})),
                       toVector(box.half)};

    const auto room = static_cast<float>(shape.thickness() / 2);
    for (std::size_t side = 0; side < count && owner.isSlight == 0; ++side) {
        const Vec2 normal = shape.normals()[side];
        const Vec2 before = shape.normals()[(side + count - 1) % count];
        owner.cover = -1;
        const int pieces = shape.radius() > 0 ? static_cast<int>(mostSides / count) : 0;
        const auto post = [&](int piece) {
            const double turn = 360.0 / static_cast<double>(count) * piece / pieces;
            return roundPost(shape, corners[side], rotated(before, direction(turn)));
        };
        for (int piece = 0; piece < pieces; ++piece)
            addSide(*this, post(piece), post(piece + 1), room, owner);
        owner.cover = covers.empty() ? -1 : covers[side];
        if (count > 1)
            addSide(*this, endOfSide(shape, corners[side], normal, before, -1),
                    endOfSide(shape, shape.cornerAfter(side), normal,
                              shape.normals()[(side + 1) % count], 1),
                    room, owner);
    }
}

void SolidMesh::addBox(glm::vec2 center, glm::vec2 half, glm::vec2 axis, SolidOwner owner,
                       std::array<int, 4> covers, bool turns)
{
    const auto turned = [&](glm::vec2 local) {
        return axis * local.x + quarterTurned(axis) * local.y;
    };
    std::vector<SolidVertex>& top = tops[owner.top];
    glm::vec2 normal(0, -1);
    for (const int cover : covers) {
        owner.cover = cover;
        const glm::vec2 along = quarterTurned(normal);
        const glm::vec2 from = (normal - along) * half;
        const glm::vec2 to = (normal + along) * half;
        const glm::vec2 facing = turned(normal);
        const glm::vec4 face(from, half.x, half.y);
        top.push_back({center + turned(from), axis, face, owner, face, face});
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
    // A whole ring has no ends, so its face is far longer than it is.
    const bool isWhole = halfWidth >= 180;
    const float endless = isWhole ? 100 : 1;
    // Marks bend with the brick, unless it tapers so much that they would be torn.
    const bool tapers = inner < outer / 2;
    const float markRadius = inner + halfDepth * (tapers && halfWidth < 90 ? 1.2F : 1);
    const glm::vec2 markHalf =
        tapers
            ? glm::vec2(outer - markRadius, 0.8F * std::min(halfLengthAt(markRadius), markRadius))
            : glm::vec2(halfDepth, halfLengthAt(markRadius));
    const auto topAt = [&](float along, float radius) {
        const glm::vec2 bent(radius - inner - halfDepth, along * halfLengthAt(radius));
        const glm::vec2 flat =
            toVector(direction(along * halfWidth)) * radius - glm::vec2(markRadius, 0);
        return SolidVertex{center + spokeAt(along) * radius,
                           spokeAt(along),
                           {bent, halfDepth, halfLengthAt(radius) * endless},
                           owner,
                           {tapers ? flat : bent, markHalf},
                           {along * halfLengthAt(inner + halfDepth), -bent.x,
                            halfLengthAt(inner + halfDepth), halfDepth}};
    };
    const auto side = [&](Post from, Post to) {
        from.position += center;
        to.position += center;
        from.isCurved = to.isCurved = isWhole;
        addSide(*this, from, to, std::min(halfDepth, halfLengthAt(outer)), owner);
    };

    std::vector<SolidVertex>& top = tops[owner.top];
    const double degreesPerPiece =
        std::clamp(std::sqrt(8 * arcTolerance / outer) / radiansPerDegree, 2.0, 10.0);
    const int pieces = std::max(1, static_cast<int>(std::ceil(2 * halfWidth / degreesPerPiece)));
    for (int piece = 0; piece < pieces; ++piece) {
        const float from = 2.0F * piece / pieces - 1;
        const float to = 2.0F * (piece + 1) / pieces - 1;
        top.insert(top.end(),
                   {topAt(from, inner), topAt(from, outer), topAt(to, outer), topAt(to, inner)});
        side({spokeAt(from) * outer, spokeAt(from), from}, {spokeAt(to) * outer, spokeAt(to), to});
        side({spokeAt(to) * inner, -spokeAt(to), to},
             {spokeAt(from) * inner, -spokeAt(from), from});
    }
    if (isWhole)
        return;
    const glm::vec2 first = spokeAt(-1);
    const glm::vec2 last = spokeAt(1);
    owner.cover = covers[0];
    side({first * inner, -quarterTurned(first), -1}, {first * outer, -quarterTurned(first), 1});
    owner.cover = covers[1];
    side({last * outer, quarterTurned(last), -1}, {last * inner, quarterTurned(last), 1});
}

} // namespace ringbrick
