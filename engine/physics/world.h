#pragma once

#include "engine/geometry/convex_shape.h"
#include "engine/level/brick_order.h"
#include "engine/physics/ball.h"
#include "engine/physics/block_grid.h"
#include "engine/physics/body.h"

#include <algorithm>
#include <cassert>
#include <functional>
#include <memory>

namespace ringbrick {

class Cargo;
class RingNest;

enum class Boundary {
    Open,   ///< As in play: the bottom, or the rim, lets the ball out.
    Closed, ///< A floor, or a solid rim.
};

struct WorldRing {
    RingShape shape; ///< Where it is drawn.
    int firstBrick = 0;
};

/// What a ball can hit. Each brick is a shape on a body, and is numbered by BrickOrder. Still
/// blocks and rings that stay in place have quick ways to a contact; all the rest is Cargo.
///
/// Each ring is a body, with the ring's own number. Copies share the shapes, so a copy costs a byte
/// per brick.
class World {
public:
    /// Throws InvalidLevel.
    World(const Level& level, Boundary boundary);

    const Arena& arena() const { return m_arena; }
    Boundary boundary() const { return m_boundary; }
    double ballRadius() const { return m_ballRadius; }
    /// Where a ball's centre can be. In a round arena it is the square about that circle.
    const Bounds& field() const { return m_field; }
    /// The nearest place where a ball's centre can be.
    Vec2 keptInField(Vec2 point) const
    {
        if (m_arena.isRound())
            return dot(point, point) > square(m_field.max.x) ? normalized(point) * m_field.max.x
                                                             : point;
        return {std::clamp(point.x, m_field.min.x, m_field.max.x),
                std::clamp(point.y, m_field.min.y, m_field.max.y)};
    }

    /// Where they are drawn. A block with an outline fills only part of its box.
    std::span<const Box> blocks() const { return m_shapes->blocks; }
    std::span<const WorldRing> rings() const { return m_shapes->rings; }
    /// Null unless the rings make one.
    const RingNest* nest() const { return m_shapes->nest.get(); }
    /// Of the still blocks.
    const BlockGrid& grid() const { return m_shapes->grid; }
    /// Null when there is none.
    const Cargo* cargo() const { return m_shapes->cargo.get(); }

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
    int bodyOf(int brick) const
    {
        return brick < std::ssize(m_shapes->blockBodies) ? m_shapes->blockBodies[brick]
                                                         : ringOf(brick);
    }
    /// Whether a group moves it.
    bool isCarried(int brick) const;
    bool isRingCarried(int ring) const { return m_shapes->carriedRings[ring] != 0; }
    /// Whether any block is not a box.
    bool hasOutlines() const { return !m_shapes->outlines.empty(); }
    /// Where it is drawn. Null for a box, and for a ring's brick.
    const ConvexShape* outlineOf(int brick) const
    {
        const auto& outlines = m_shapes->outlines;
        return brick < std::ssize(outlines) && outlines[brick] ? &*outlines[brick] : nullptr;
    }
    /// Of a block where that is drawn.
    Bounds boundsOf(int block) const;
    /// How a point lies to a block where that is drawn.
    Separation separationFrom(int block, Vec2 point) const;

    Box blockAt(int block, double time) const;
    /// Its slots are in place when asked for at the same time.
    RingShape ringAt(int ring, double time) const;
    /// Calls `visit(brick)`, maybe more than once, for all the cargo that may reach into a disc.
    void searchCargo(Vec2 center, double radius, double time,
                     const std::function<void(int)>& visit) const;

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
        std::vector<std::uint8_t> carriedRings;
        std::vector<int> blockBodies;                     ///< Empty when no group moves.
        std::vector<std::optional<ConvexShape>> outlines; ///< Up to the last block that has one.
        BlockGrid grid;
        std::shared_ptr<const Cargo> cargo;
        int crowding = 1;
    };

    BlockGrid gridOfStillBlocks() const;

    Arena m_arena;
    Boundary m_boundary;
    double m_ballRadius;
    Bounds m_field;
    std::shared_ptr<const Shapes> m_shapes;
    std::vector<std::uint8_t> m_solid;
};

} // namespace ringbrick
