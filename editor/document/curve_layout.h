#pragma once

#include "editor/document/curve_line.h"
#include "engine/level/block.h"

namespace ringbrick {

/// Shares a curve out in equal places, and fits a block into each so that no neighbours overlap.
class CurveLayout {
public:
    explicit CurveLayout(const Curve& curve);

    /// At least 1.
    int count() const { return m_count; }
    double pitch() const { return m_pitch; }
    /// `block` moved to that place and sized for it. Only a wedge loses its shape.
    Block laid(Block block, int place) const;
    /// The block at that place, with its corners as they would be on a level stretch. A flip or a
    /// turn may have moved them round in its box.
    Block lifted(Block block, int place) const;

private:
    CurveLine::Spot spotAt(double places) const { return m_line.at(places * m_pitch); }
    /// Returns false where the bend is too sharp for one.
    bool layWedge(Block& block, int place) const;
    double turnedWidth(int place) const;
    Vec2 sizeAmongNeighbours(bool isDisc) const;

    Curve m_curve;
    CurveLine m_line;
    int m_count;
    double m_pitch;
    double m_gap;
    Vec2 m_uprightSize;
    Vec2 m_discSize;
};

} // namespace ringbrick
