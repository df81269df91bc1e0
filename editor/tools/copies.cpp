#include "editor/tools/copies.h"

#include "editor/tools/footprint.h"
#include "editor/tools/picking.h"
#include "engine/level/groups.h"
#include "engine/level/limits.h"

#include <map>
#include <set>

namespace ringbrick {
namespace {

/// New blocks that do not overlap each other, filed by place.
class BlockPile {
public:
    /// No block is longer than `pitch` from corner to corner.
    explicit BlockPile(double pitch) : m_pitch(pitch) {}

    bool add(const Block& block)
    {
        const Vec2 place{std::floor(block.center().x / m_pitch),
                         std::floor(block.center().y / m_pitch)};
        const Footprint footprint(block);
        for (const double y : {place.y - 1, place.y, place.y + 1}) {
            const auto end = m_blocks.upper_bound({y, place.x + 1});
            for (auto other = m_blocks.lower_bound({y, place.x - 1}); other != end; ++other) {
                if (footprint.overlaps(Footprint(other->second), sliverOf(block) * 1e-5))
                    return false;
            }
        }
        m_blocks.emplace(std::pair{place.y, place.x}, block);
        return true;
    }

    /// The edit will be refused.
    bool isPastLimit() const { return m_blocks.size() > limits::bricksInLevel; }

    std::vector<Block> blocks() const
    {
        std::vector<Block> all;
        all.reserve(m_blocks.size());
        for (const auto& [place, block] : m_blocks)
            all.push_back(block);
        return all;
    }

private:
    double m_pitch;
    std::multimap<std::pair<double, double>, Block> m_blocks;
};

} // namespace

bool sameShape(const Block& a, const Block& b)
{
    const double tolerance = sliverOf(a) * 1e-4;
    if (a.shape != b.shape || length(a.center() - b.center()) >= tolerance)
        return false;
    if (a.shape == BlockShape::Box)
        return a.w == b.w && a.h == b.h && std::abs(a.angle - b.angle) < 1e-4;
    const ConvexShape first = a.outline();
    const ConvexShape second = b.outline();
    return std::abs(first.radius() - second.radius()) < tolerance &&
           std::ranges::is_permutation(
               first.corners(), second.corners(),
               [=](Vec2 one, Vec2 other) { return length(one - other) < tolerance; });
}

PaintTargets withCopies(const ToolContext& context, const PaintTargets& targets, Ink ink)
{
    const std::vector<Isometry> copies = context.copies();
    if (copies.empty())
        return targets;
    const Level& level = context.level();
    std::set<BrickRef> bricks(targets.bricks.begin(), targets.bricks.end());
    std::map<BrickRef, std::string> kinds = targets.kinds;
    std::vector<Block> missing; // Copies of existing blocks, where there is nothing yet.
    for (const Isometry& copy : copies) {
        for (const BrickRef brick : targets.bricks) {
            const Vec2 center =
                brick.isBlock()
                    ? context.shown().box(brick.index).center
                    : context.ringShape(brick.index).slotCenter(brick.slot, context.time);
            const auto own = targets.kinds.find(brick);
            if (const auto image = brickAt(context, copy.of(center))) {
                if (bricks.insert(*image).second && own != targets.kinds.end())
                    kinds.emplace(*image, own->second);
            } else if (brick.isBlock() && !moves(level.groups, groupOf(level, brick)) &&
                       ink == Ink::Kind && missing.size() <= limits::bricksInLevel) {
                missing.push_back(copy.of(level.blocks[brick.index]));
                missing.back().kind =
                    own == targets.kinds.end() ? context.kind().name : own->second;
                // One more block would take a place that is not there.
                if (countsPlaces(level.groups, missing.back().group))
                    missing.back().group.clear();
            }
        }
    }

    double longest = limits::smallestLength;
    for (const std::vector<Block>* blocks : {&targets.blocks, &std::as_const(missing)}) {
        for (const Block& block : *blocks)
            longest = std::max(longest, length({block.w, block.h}));
    }
    BlockPile pile(longest);
    const auto add = [&](const Block& block) {
        return !pile.isPastLimit() && level.arena.contains(block.center()) && pile.add(block);
    };
    // A block that meets an earlier one's copy is dropped with all its own, which keeps the
    // symmetry.
    for (const Block& block : targets.blocks) {
        if (!add(block))
            continue;
        for (const Isometry& copy : copies)
            add(copy.of(block));
    }
    for (const Block& block : missing)
        add(block);
    return {{bricks.begin(), bricks.end()}, pile.blocks(), std::move(kinds)};
}

Preview crosshairsAt(const ToolContext& context, Vec2 point)
{
    Preview preview{.crosshairs = {point}};
    for (const Isometry& copy : context.copies())
        preview.crosshairs.push_back(copy.of(point));
    return preview;
}

} // namespace ringbrick
