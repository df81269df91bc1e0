#include "editor/tools/track.h"

#include "engine/geometry/tidy.h"
#include "engine/level/course.h"

namespace ringbrick {

std::optional<Track> Track::of(const ToolContext& context, const std::string& name)
{
    const GroupIndex& index = context.document.groups();
    if (index.countOf(name) == 0 || index.isHidden(name))
        return std::nullopt;
    const Group& group = context.level().groups.at(name);
    if (!group.motion)
        return std::nullopt;
    // Children that move are not where they are drawn.
    const Selection& own = index.ownMembersOf(name);
    const bool isWhole =
        own.isEmpty() ||
        std::ranges::none_of(index.childrenOf(name), [&](const std::string& child) {
            return context.level().groups.at(child).motion.has_value();
        });
    return Track(*group.motion, context.shown().placementOfGroup(group.parent),
                 isWhole ? index.boundsOf(name) : own.boundsIn(context.level()));
}

Track::Track(const Motion& motion, const Placement& frame, const Bounds& bricks)
    : m_motion(motion), m_frame(frame), m_anchor(tidied(bricks.center())),
      m_spoke(m_anchor - motion.pivot)
{
    // A mark near the pivot would hardly move, so it stands farther out, or else above the bricks.
    const double reach = std::max(bricks.size().x, bricks.size().y) / 2;
    if (length(m_spoke) < reach / 10)
        m_spoke = {0, -reach * 1.15};
    else if (length(m_spoke) < reach / 2)
        m_spoke = normalized(m_spoke) * (reach / 2);
}

Vec2 Track::onOrbit(double degrees) const
{
    Motion orbit = m_motion;
    orbit.phase = degrees;
    return Body(orbit, {}).placementAt(0).of(m_anchor);
}

std::vector<Vec2> Track::line() const
{
    constexpr int pieces = 96;
    std::vector<Vec2> points;
    if (m_motion.type == MotionType::Path) {
        const Course course(m_motion);
        for (const Vec2 offset : course.line())
            points.push_back(m_anchor + offset);
        return points;
    }
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = static_cast<double>(piece) / pieces;
        if (m_motion.type == MotionType::Orbit)
            points.push_back(onOrbit(360 * share));
        else if (m_motion.type == MotionType::Spin)
            points.push_back(onArc(std::clamp(m_motion.spin, -360.0, 360.0) * share));
        else
            points.push_back(onArc(m_motion.angle * (2 * share - 1)));
    }
    return points;
}

std::vector<Placement> Track::ghosts() const
{
    constexpr std::size_t mostOnPath = 16;
    std::vector<Placement> poses;
    if (m_motion.type == MotionType::Path) {
        const std::size_t stride = (m_motion.points.size() + mostOnPath - 1) / mostOnPath;
        for (std::size_t index = 0; index < m_motion.points.size(); index += stride)
            poses.push_back({m_motion.points[index].offset});
        return poses;
    }
    const double sense = m_motion.spin < 0 ? -1 : 1;
    Motion posed = m_motion;
    for (const double degrees : m_motion.type == MotionType::Spin
                                    ? std::array{0.0, 15 * sense, 30 * sense, 45 * sense}
                                    : std::array{0.0, 90.0, 180.0, 270.0}) {
        posed.phase = degrees;
        poses.push_back(Body(posed, {}).placementAt(0));
    }
    return poses;
}

} // namespace ringbrick
