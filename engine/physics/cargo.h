#pragma once

#include "engine/physics/world.h"

namespace ringbrick {

class Probe;

/// The bricks of a world that no closed form can meet: those that groups carry.
///
/// They are kept in loads, each a ring or all the blocks on one body. A grid lists each load
/// wherever it ever comes, and a load's blocks are in a tree of boxes as they are drawn. So nothing
/// here changes with time, and a flight pays only for the loads along its way.
class Cargo {
public:
    struct Meeting : Impact {
        /// −1 when the search has given up for now: nothing is met before its time.
        int brick = -1;
    };

    /// Null when the world has no such brick.
    static std::shared_ptr<const Cargo> of(const World& world);

    /// About how many shapes one look for a contact may have to test.
    int crowding() const { return m_crowding; }
    /// No surface is faster.
    double topSpeed() const { return m_topSpeed; }

    /// Calls `visit(load)` once for each that the flight may meet up to time `limit`, which `visit`
    /// may lower.
    template <class Visit>
    void walk(const FlyingDisc& flight, const double& limit, const Visit& visit) const
    {
        m_grid.walkOnce(flight, limit, visit);
    }
    int bodyOf(int load) const { return m_loads[load].body; }
    /// For a flight that starts at the world's time `start`. It keeps to the rules of impact.h.
    std::optional<Meeting> meet(const World& world, int load, const FlyingDisc& flight,
                                double start, double limit) const;

    /// Calls `visit(brick)`, maybe more than once, for each that may reach into a disc.
    void search(const World& world, Vec2 center, double radius, double time,
                const std::function<void(int)>& visit) const;

private:
    struct Load {
        Bounds reach; ///< Where a ball's centre can touch it.
        Distortion distortion;
        int body = stillBody;
        int root = -1; ///< In the nodes; −1 for a ring, which has its body's number.
    };

    /// A branch's first child follows it.
    struct Node {
        Bounds bounds;
        int block = -1; ///< −1 for a branch.
        int secondChild = 0;
    };

    void addLoad(const World& world, int body, int root, const Range& drawn);
    int addTree(std::span<Node> leaves);
    double showTree(const World& world, int node, Probe& probe) const;
    void searchTree(int node, const Bounds& area, const std::function<void(int)>& visit) const;

    std::vector<Load> m_loads;
    std::vector<Node> m_nodes;
    BlockGrid m_grid;
    int m_crowding = 0;
    double m_topSpeed = 0;
};

} // namespace ringbrick
