#pragma once

#include "engine/level/level.h"
#include "engine/physics/block_grid.h"

#include <memory>

namespace ringbrick {

enum class Boundary {
    Open,   ///< As in play: the bottom, or the rim, lets the ball out.
    Closed, ///< A floor, or a solid rim.
};

struct WorldRing {
    RingShape shape;
    int firstBrick = 0;
};

/// What a ball can hit. Bricks are numbered: the blocks in order, then every slot of every ring.
/// Copies share the shapes, so a copy costs a byte per brick.
class World {
public:
    World(const Level& level, Boundary boundary);

    const Arena& arena() const { return m_arena; }
    Boundary boundary() const { return m_boundary; }
    double ballRadius() const { return m_ballRadius; }
    /// Where a ball's centre can be. In a round arena it is the square about that circle.
    const Bounds& field() const { return m_field; }

    std::span<const Box> blocks() const { return m_shapes->blocks; }
    std::span<const WorldRing> rings() const { return m_shapes->rings; }
    const BlockGrid& grid() const { return m_shapes->grid; }

    /// About how many shapes one look for a contact may have to test; at least 1.
    int crowding() const { return m_shapes->crowding; }

    int brickCount() const { return static_cast<int>(m_solid.size()); }
    bool isSolid(int brick) const { return m_solid[brick] != 0; }
    /// −1 for a block.
    int ringOf(int brick) const
    {
        return static_cast<int>(
                   std::ranges::upper_bound(rings(), brick, {}, &WorldRing::firstBrick) -
                   rings().begin()) -
               1;
    }
    std::span<const std::uint8_t> solidSlots(const WorldRing& ring) const
    {
        return std::span(m_solid).subspan(ring.firstBrick, ring.shape.count);
    }
    void remove(int brick) { m_solid[brick] = 0; }

    // After either of these, every ball must start a new flight: its next contact may be sooner.
    void restore(int brick) { m_solid[brick] = 1; }
    /// Closes an open world with a floor at that y, or a rim at that radius; nothing opens it
    /// again.
    void closeAt(std::optional<double> depth);

private:
    struct Shapes {
        std::vector<Box> blocks;
        std::vector<WorldRing> rings;
        BlockGrid grid;
        int crowding = 1;
    };

    Arena m_arena;
    Boundary m_boundary;
    double m_ballRadius;
    Bounds m_field;
    std::shared_ptr<const Shapes> m_shapes;
    std::vector<std::uint8_t> m_solid;
};

} // namespace ringbrick
