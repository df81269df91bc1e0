#include "engine/formats/tiled/frame.h"

// Each side of the field is the innermost line of walls that lies beyond all the bricks, and that
// is long enough to keep a ball in. Without such a line it is the side of the map. A wall whose
// middle is outside the four sides is frame, so a ledge that juts out from one is not.
//
//     FFFFFFFFFFFF
//     F  bbbbbb  F
//     Fww  ww    F
//     F          F

namespace ringbrick::tiled {
namespace {

/// Of the map's size: how far walls that were drawn by hand may be from a line.
constexpr double lineSlack = 0.01;
// The shares of its side that a line must cover.
constexpr double coverAtEdge = 0.5;
constexpr double coverBeside = 2.0 / 3; // They may end above the paddle.
constexpr double coverAbove = 0.9;
constexpr double coverBelow = 0.99; // With a gap, it is something to get past.

enum class Side { Left, Right, Top, Bottom };

/// So that `side` is on the left.
Bounds turnedTo(Side side, Bounds bounds)
{
    if (side == Side::Top || side == Side::Bottom)
        bounds = {{bounds.min.y, bounds.min.x}, {bounds.max.y, bounds.max.x}};
    if (side == Side::Right || side == Side::Bottom)
        bounds = {{-bounds.max.x, bounds.min.y}, {-bounds.min.x, bounds.max.y}};
    return bounds;
}

/// How much of the height of `room` the walls cover. Sorts them.
double coveredShare(std::span<Bounds> walls, const Bounds& room)
{
    std::ranges::sort(walls, {}, [](const Bounds& wall) { return wall.min.y; });
    double covered = 0;
    double reached = room.min.y;
    for (const Bounds& wall : walls) {
        const double end = std::min(wall.max.y, room.max.y);
        covered += std::max(end - std::max(wall.min.y, reached), 0.0);
        reached = std::max(reached, end);
    }
    return room.size().y > 0 ? covered / room.size().y : 0;
}

/// Where the field ends on that side of `room`, which reaches to the map's edge there.
double edgeOfField(Side side, std::span<const Bounds> walls, Bounds bricks, Bounds room,
                   double cover)
{
    bricks = turnedTo(side, bricks);
    room = turnedTo(side, room);
    std::vector<Bounds> beyond;
    for (const Bounds& wall : walls) {
        if (const Bounds turned = turnedTo(side, wall); turned.center().x < bricks.min.x)
            beyond.push_back(turned);
    }
    std::ranges::sort(beyond, std::greater(), [](const Bounds& wall) { return wall.max.x; });
    const double slack = lineSlack * std::abs(room.size().x);
    double edge = room.min.x;
    for (auto first = beyond.begin(), last = first; first != beyond.end(); first = last) {
        const double face = first->max.x;
        last = std::find_if(first, beyond.end(),
                            [&](const Bounds& wall) { return wall.max.x < face - slack; });
        Q_ASSERT(last != first);
        const bool isAtEdge = std::all_of(
            first, last, [&](const Bounds& wall) { return wall.min.x <= room.min.x + slack; });
        if (coveredShare({first, last}, room) >= (isAtEdge ? coverAtEdge : cover)) {
            edge = std::max(edge, std::min(face, bricks.min.x));
            break;
        }
    }
    return side == Side::Left || side == Side::Top ? edge : -edge;
}

} // namespace

std::vector<bool> findFrame(std::span<const Bounds> walls, const Bounds& bricks, const Bounds& map)
{
    const Bounds inner = bricks.isEmpty() ? Bounds{map.center(), map.center()} : bricks;
    // Above the bricks there may be a strip for the score, which the sides do not reach.
    const Bounds beside{{map.min.x, std::max(inner.min.y, map.min.y)}, map.max};
    Bounds field = map;
    field.min.x = edgeOfField(Side::Left, walls, inner, beside, coverBeside);
    field.max.x = edgeOfField(Side::Right, walls, inner, beside, coverBeside);
    const Bounds between = field;
    field.min.y = edgeOfField(Side::Top, walls, inner, between, coverAbove);
    field.max.y = edgeOfField(Side::Bottom, walls, inner, between, coverBelow);

    std::vector<bool> isFrame;
    for (const Bounds& wall : walls) {
        const bool surrounds = wall.contains(inner.min) && wall.contains(inner.max) &&
                               2 * wall.size().x >= map.size().x &&
                               2 * wall.size().y >= map.size().y;
        const Vec2 middle = wall.center();
        isFrame.push_back(surrounds || middle.x <= field.min.x || middle.x >= field.max.x ||
                          middle.y <= field.min.y || middle.y >= field.max.y);
    }
    return isFrame;
}

} // namespace ringbrick::tiled
