#pragma once

#include "engine/level/brick_order.h"
#include "engine/physics/ball.h"
#include "engine/physics/block_grid.h"
#include "engine/physics/body.h"

#include <cassert>
#include <memory>

namespace ringbrick {

class RingNest;

enum class Boundary {
    Open,   ///< As in play: the bottom, or the rim, lets the ball out.
    Closed, ///< A floor, or a solid rim.
};

struct WorldRing {
    RingShape shape;
    int firstBrick = 0;
};

/// A block that is some other shape than its box, or that moves.
struct CarriedBlock {
    int block = 0;
    ConvexShape shape; ///< Where it is drawn.
    int body = stillBody;
};

/// What a ball can hit. Each brick is a shape on a body, and is numbered by BrickOrder. Still boxes
/// and the slots of rings have quicker ways to a contact than other shapes.
///
/// Each ring is a body, with the ring's own number. Copies share the shapes, so a copy costs a byte
/// per brick.
class World {
public:
    /// Throws InvalidLevel.
    World(const Level& level, Boundary boundary) : World(level, boundary, {}, {}) {}

    /// `carriers` are the bodies after the level's rings.
    World(const Level& level, Boundary boundary, std::span<const Body> carriers,
          std::vector<CarriedBlock> carried);

    const Arena& arena() const { return m_arena; }
    Boundary boundary() const { return m_boundary; }
    double ballRadius() const { return m_ballRadius; }
    /// Where a ball's centre can be. In a round arena it is the square about that circle.
    const Bounds& field() const { return m_field; }

    /// Where they are drawn.
    std::span<const Box> blocks() const { return m_shapes->blocks; }
    std::span<const WorldRing> rings() const { return m_shapes->rings; }
    /// Null unless the rings make one.
    const RingNest* nest() const { return m_shapes->nest.get(); }
    const BlockGrid& grid() const { return m_shapes->grid; }

    /// About how many shapes one look for a contact may have to test; at least 1.
    int crowding() const { return m_shapes->crowding; }

    int brickCount() const { return static_cast<int>(m_solid.size()); }
    bool isSolid(int brick) const
    {
        assert(brick >= 0 && brick < brickCount());
        return m_solid[brick] != 0;
    }
    const BrickOrder& order() const { return m_shapes->order; }
    /// −1 for a block.
    int ringOf(int brick) const { return brick < std::ssize(blocks()) ? -1 : order()[brick].index; }

    int bodyCount() const { return static_cast<int>(m_shapes->bodies.size()) - 1; }
    /// From `stillBody` to below bodyCount().
    const Body& body(int index) const { return m_shapes->bodies[index - stillBody]; }
    int bodyOf(int brick) const { return carried(brick) ? carried(brick)->body : ringOf(brick); }
    /// Null for a still box, and for a ring's slot.
    const CarriedBlock* carried(int brick) const
    {
        const std::vector<int>& places = m_shapes->placeInCarried;
        return brick < std::ssize(places) && places[brick] >= 0 ? &m_shapes->carried[places[brick]]
                                                                : nullptr;
    }
    /// For each block, a box that it never leaves.
    std::span<const Box> sweptBoxes() const
    {
        return m_shapes->carried.empty() ? blocks() : m_shapes->sweptBoxes;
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
        std::shared_ptr<const RingNest> nest;
        BrickOrder order;
        std::vector<Body> bodies{Body()}; ///< The still one first.
        std::vector<CarriedBlock> carried;
        // By block; empty when none is carried.
        std::vector<int> placeInCarried;
        std::vector<Box> sweptBoxes;

        BlockGrid grid;
        int crowding = 1;
    };

    static void carry(Shapes& shapes, std::vector<CarriedBlock> carried);

    Arena m_arena;
    Boundary m_boundary;
    double m_ballRadius;
    Bounds m_field;
    std::shared_ptr<const Shapes> m_shapes;
    std::vector<std::uint8_t> m_solid;
};

} // namespace ringbrick
