#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// The level's grid as it applies to one pointer event; Ctrl turns snapping the other way.
class Grid {
public:
    Grid(const ToolContext& context, const Pointer& pointer);

    bool snaps() const { return m_snaps; }
    Vec2 cell() const { return m_cell; }
    /// The smallest move: half a cell when snapping, or else a round number near a pixel.
    Vec2 step() const { return m_step; }

    Vec2 snapped(Vec2 point) const;
    double snappedRadius(double radius) const;
    /// The top-left corner of a new block at `point`.
    Vec2 cornerFor(Vec2 point) const;
    /// A block of one cell, `cells` away from the one whose corner is `origin`.
    Block blockAt(Vec2 origin, Vec2 cells, const std::string& kind) const;

private:
    bool m_snaps;
    Vec2 m_cell;
    Vec2 m_step;
};

/// The largest power of ten that is no more than `value`.
double roundBelow(double value);

} // namespace ringbrick
