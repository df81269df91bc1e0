#pragma once

#include "engine/picture/posed_level.h"

namespace ringbrick {

/// What a block covers when its box stands at `box`. Boxes, which most are, are spared the work of
/// an outline.
struct Footprint {
    const Block& block;
    Box box;

    explicit Footprint(const Block& drawn) : block(drawn), box(drawn.box()) {}
    Footprint(const PosedLevel& posed, int index)
        : block(posed.level().blocks[index]), box(posed.box(index))
    {
    }

    bool isBox() const { return block.shape == BlockShape::Box; }
    ConvexShape outline() const { return block.outlineIn(box); }
    bool contains(Vec2 point) const
    {
        return box.contains(point) && (isBox() || outline().separationOf(point).distance <= 0);
    }
    bool overlaps(const Box& area) const
    {
        return ringbrick::overlaps(box, area) &&
               (isBox() || gapBetween(outline(), ConvexShape(area)) < 0);
    }
    /// By more than a sliver `tolerance` thick.
    bool overlaps(const Footprint& other, double tolerance) const
    {
        return ringbrick::overlaps(box, other.box, tolerance) &&
               ((isBox() && other.isBox()) || gapBetween(outline(), other.outline()) < -tolerance);
    }
};

} // namespace ringbrick
