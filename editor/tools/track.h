#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// A group's motion as the canvas draws it: the way that the middle of its bricks takes. Its points
/// are in the parent's coordinates, and frame() says where those are shown.
class Track {
public:
    /// Nothing for a group that has no motion of its own, or no bricks, or is hidden.
    static std::optional<Track> of(const ToolContext& context, const std::string& name);

    const Motion& motion() const { return m_motion; }
    const Placement& frame() const { return m_frame; }
    /// The middle of the bricks, as they are drawn.
    Vec2 anchor() const { return m_anchor; }

    /// Where an orbit is at that angle of its own.
    Vec2 onOrbit(double degrees) const;
    /// Where the mark of a spin or a swing is, turned by that much from its rest.
    Vec2 onArc(double degrees) const
    {
        return m_motion.pivot + rotated(m_spoke, direction(degrees));
    }
    /// How far `point` is round from that rest.
    double degreesOf(Vec2 point) const
    {
        return wrapped180(angleOf(point - m_motion.pivot) - angleOf(m_spoke));
    }

    /// A path or an orbit, a swing's arc, or a spin's first second; in the way that it goes.
    std::vector<Vec2> line() const;
    /// Some poses that tell how it moves, in the parent's coordinates.
    std::vector<Placement> ghosts() const;

private:
    Track(const Motion& motion, const Placement& frame, const Bounds& bricks);

    Motion m_motion;
    Placement m_frame;
    Vec2 m_anchor;
    Vec2 m_spoke;
};

} // namespace ringbrick
