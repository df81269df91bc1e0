#include "engine/geometry/polygon.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace ringbrick {

double areaOf(std::span<const Vec2> corners)
{
    double twice = 0;
    for (std::size_t index = 2; index < corners.size(); ++index)
        twice += cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    return twice / 2;
}

// Andrew's monotone chain: along the top from left to right, and back along the bottom.
std::vector<Vec2> hullOf(std::vector<Vec2> points)
{
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 3)
        return points;
    std::vector<Vec2> hull;
    hull.reserve(points.size() + 1);
    for (int pass = 0; pass < 2; ++pass) {
        const std::size_t first = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() > first + 1 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

std::vector<Vec2> clipped(std::span<const Vec2> corners, Vec2 normal, double offset)
{
    std::vector<Vec2> part;
    part.reserve(corners.size() + 1);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 from = corners[index];
        const Vec2 to = corners[(index + 1) % corners.size()];
        const double before = dot(normal, from) - offset;
        const double after = dot(normal, to) - offset;
        if (before <= 0)
            part.push_back(from);
        if ((before < 0 && after > 0) || (before > 0 && after < 0))
            part.push_back(from + (to - from) * (before / (before - after)));
    }
    return part;
}

// Each pass takes out at most every other corner, so that very many take few passes.
std::vector<Vec2> simplified(std::vector<Vec2> corners, std::size_t most)
{
    assert(most >= 3);
    while (corners.size() > most) {
        const std::size_t count = corners.size();
        std::vector<std::pair<double, std::size_t>> ears;
        ears.reserve(count);
        for (std::size_t index = 0; index < count; ++index)
            ears.emplace_back(std::abs(cross(corners[index] - corners[(index + count - 1) % count],
                                             corners[(index + 1) % count] - corners[index])),
                              index);
        std::ranges::sort(ears);
        ears.resize((count - most + 1) / 2);
        std::vector<bool> goes(count);
        for (const auto& [area, index] : ears)
            goes[index] = !goes[(index + count - 1) % count] && !goes[(index + 1) % count];
        std::size_t kept = 0;
        for (std::size_t index = 0; index < count; ++index) {
            if (!goes[index])
                corners[kept++] = corners[index];
        }
        corners.resize(kept);
    }
    return corners;
}

} // namespace ringbrick
