#include "engine/picture/stacks.h"

#include <cmath>
#include <map>
#include <ranges>

namespace ringbrick {
namespace {

constexpr double affordablePixels = 20e6;
constexpr double thinnestPixels = 2; ///< A thinner shape takes as long.
constexpr int blocksKept = 8;
constexpr int ringsKept = 3;
/// Shapes that differ leave each other in sight, but a heap of them must still be drawn in time.
constexpr int unlikeKept = 128;

/// An object's work and place, in pixels.
struct Footprint {
    int index = 0;
    double area = 0;
    Vec2 center;
    double radius = 0; ///< Of a ring.
    double cell = 0;   ///< Others of its size this near are in the same stack.
    double form = 0;   ///< 0 if it fills its box. Other forms hide only their like.
};

double formOf(const Block& block)
{
    double form = static_cast<int>(block.shape);
    for (const Vec2 point : block.points)
        form = form * 1.37 + point.x + std::numbers::sqrt2 * point.y;
    return form;
}

} // namespace

Stacks::Stacks(const PosedLevel& posed, std::span<const int> blocks, const Viewport& viewport,
               const QSizeF& view)
    : m_firstRing(static_cast<int>(posed.level().blocks.size()))
{
    const Level& level = posed.level();
    const double longest = std::max(length({view.width(), view.height()}), thinnestPixels);
    const auto pixels = [&](double size) {
        return std::clamp(size * viewport.scale, thinnestPixels, longest);
    };
    std::vector<Footprint> prints;
    prints.reserve(blocks.size() + level.rings.size());
    for (const int index : blocks) {
        const Block& block = level.blocks[index];
        const double area = pixels(block.w) * pixels(block.h);
        prints.push_back({index, area, posed.box(index).center * viewport.scale, 0, std::sqrt(area),
                          formOf(block)});
    }
    for (int index = 0; index < std::ssize(level.rings); ++index) {
        const RingShape ring = posed.ring(index);
        const double thickness = pixels(ring.outer - ring.inner);
        prints.push_back({m_firstRing + index,
                          thickness * (6 * pixels(ring.outer) + thinnestPixels * ring.count),
                          ring.center * viewport.scale, ring.outer * viewport.scale, thickness});
    }
    double total = 0;
    for (const Footprint& print : prints)
        total += print.area;
    if (total < std::max(affordablePixels, 4 * square(longest)))
        return;

    m_hidden.resize(level.blocks.size() + level.rings.size());
    struct Stack {
        int drawn = 0;
        std::map<double, int> depthOfForm;
    };
    std::map<std::array<double, 4>, Stack> stacks;
    for (const Footprint& print : std::views::reverse(prints)) {
        const double cell = std::exp2(std::floor(std::log2(print.cell)));
        Stack& stack = stacks[{cell, std::floor(print.center.x / cell),
                               std::floor(print.center.y / cell), std::ceil(print.radius / cell)}];
        const int boxes = print.form == 0 ? 0 : stack.depthOfForm[0];
        const int depth = boxes + ++stack.depthOfForm[print.form];
        m_hidden[print.index] = depth > (print.index < m_firstRing ? blocksKept : ringsKept) ||
                                stack.drawn == unlikeKept;
        stack.drawn += m_hidden[print.index] ? 0 : 1;
    }
}

} // namespace ringbrick
