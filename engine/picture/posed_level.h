#pragma once

#include "engine/level/brick_order.h"
#include "engine/physics/level_bodies.h"

namespace ringbrick {

/// A view of a level as it stands at one time. It must not outlive what it is made from.
class PosedLevel {
public:
    PosedLevel(const Level& level, const LevelBodies& bodies, double time)
        : m_level(level), m_bodies(bodies), m_time(time)
    {
    }

    const Level& level() const { return m_level; }
    double time() const { return m_time; }

    Box box(int block) const { return m_bodies.blockAt(m_level, block, m_time); }
    /// Its own spin is still to be added.
    RingShape ring(int index) const { return m_bodies.ringAt(m_level, index, m_time); }
    /// Of a block, or of a slot's whole ring.
    Bounds boundsOf(BrickRef brick) const
    {
        return brick.isBlock() ? box(brick.index).bounds() : ring(brick.index).bounds();
    }

    Placement placementOf(BrickRef brick) const
    {
        return brick.isBlock() ? m_bodies.ofBlock(brick.index).placementAt(m_time)
                               : placementOfGroup(m_level.rings[brick.index].group);
    }
    Placement placementOfGroup(std::string_view name) const
    {
        return m_bodies.ofGroup(name).placementAt(m_time);
    }

private:
    const Level& m_level;
    const LevelBodies& m_bodies;
    double m_time;
};

} // namespace ringbrick
