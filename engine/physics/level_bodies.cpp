#include "engine/physics/level_bodies.h"

#include "engine/geometry/angle.h"
#include "engine/level/groups.h"
#include <array>

namespace ringbrick {

namespace {

/// Makes each different body once.
class BodyMaker {
public:
    BodyMaker(const Groups& groups, std::vector<Body>& bodies) : m_groups(groups), m_bodies(bodies)
    {
    }

    int ofGroup(std::string_view name)
    {
        const auto found = m_groups.find(name);
        if (found == m_groups.end())
            return stillBody;
        if (const auto known = m_ofGroup.find(name); known != m_ofGroup.end())
            return known->second;
        const Group& group = found->second;
        const int carrier = ofGroup(group.parent);
        return m_ofGroup[found->first] = group.motion ? ofMotion(*group.motion, carrier) : carrier;
    }

    int ofBlock(std::string_view name, int place)
    {
        const int first = ofGroup(name);
        if (first == stillBody)
            return first;
        const std::optional<Motion>& motion = m_groups.find(name)->second.motion;
        const double lead = motion ? wrapped360(place * motion->spread) : 0;
        return lead == 0 ? first : indexOf(m_bodies[first].ahead(lead));
    }

private:
    int ofMotion(const Motion& motion, int carrier)
    {
        return indexOf(Body(motion, carrier == stillBody ? Body() : m_bodies[carrier]));
    }

    int indexOf(Body body)
    {
        const Vec2 probe = body.placementAt(1).of(Vec2{1, 0});
        std::vector<int>& alike = m_byProbe[{probe.x, probe.y}];
        for (const int index : alike) {
            if (m_bodies[index].movesWith(body))
                return index;
        }
        m_bodies.push_back(std::move(body));
        return alike.emplace_back(static_cast<int>(m_bodies.size()) - 1);
    }

    const Groups& m_groups;
    std::vector<Body>& m_bodies;
    std::map<std::string_view, int> m_ofGroup;

    /// By where they are at one moment, which tells most apart.
    std::map<std::array<double, 2>, std::vector<int>> m_byProbe;
};

} // namespace

LevelBodies::LevelBodies(const Level& level)
{
    if (motionCount(level.groups) == 0)
        return;
    BodyMaker maker(level.groups, m_bodies);
    for (const auto& [name, group] : level.groups)
        m_ofGroup.emplace_hint(m_ofGroup.end(), name, maker.ofGroup(name));
    const std::vector<int> places = placesInGroups(level);
    for (std::size_t index = 0; index < level.blocks.size(); ++index)
        m_ofBlock.push_back(maker.ofBlock(level.blocks[index].group, places[index]));
}

int LevelBodies::indexOfGroup(std::string_view name) const
{
    const auto found = m_ofGroup.find(name);
    return found == m_ofGroup.end() ? stillBody : found->second;
}

Box LevelBodies::blockAt(const Level& level, int block, double time) const
{
    const Box drawn = level.blocks[block].box();
    return ofBlock(block).isStill() ? drawn : ofBlock(block).placementAt(time).of(drawn);
}

RingShape LevelBodies::ringAt(const Level& level, int ring, double time) const
{
    const RingShape drawn = level.rings[ring].shape(level.arena);
    const Body& carrier = ofGroup(level.rings[ring].group);
    return carrier.isStill() ? drawn : carrier.placementAt(time).of(drawn);
}

} // namespace ringbrick
