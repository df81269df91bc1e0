#pragma once

#include "engine/level/level.h"
#include "engine/physics/ball.h"
#include "engine/physics/body.h"
#include <span>

namespace ringbrick {

/// The bodies that a level's groups make. Blocks that move alike share one, whatever their groups,
/// so that flush ones are one surface.
class LevelBodies {
public:
    /// An unknown group stands still.
    explicit LevelBodies(const Level& level);

    /// Whether no group has a motion.
    bool areStill() const { return m_bodies.empty(); }
    std::span<const Body> all() const { return m_bodies; }
    /// In all(), or `stillBody`.
    int indexOfBlock(int block) const { return areStill() ? stillBody : m_ofBlock[block]; }
    int indexOfGroup(std::string_view name) const;

    const Body& at(int index) const { return index == stillBody ? m_still : m_bodies[index]; }
    const Body& ofBlock(int block) const { return at(indexOfBlock(block)); }
    /// What carries its first block, its rings and its children.
    const Body& ofGroup(std::string_view name) const { return at(indexOfGroup(name)); }

    // Where the level's own objects are at a time. A ring still has its own spin to add.
    Box blockAt(const Level& level, int block, double time) const;
    RingShape ringAt(const Level& level, int ring, double time) const;

private:
    Body m_still;
    std::vector<Body> m_bodies;
    std::vector<int> m_ofBlock;
    std::map<std::string, int, std::less<>> m_ofGroup;
};

} // namespace ringbrick
