#include "engine/analysis/reach.h"

#include "engine/analysis/free_space.h"
#include "engine/analysis/ring_barriers.h"

namespace ringbrick {
namespace {

/// The stepped method lets a ball sink in by most of its radius, so it may get through narrower
/// openings and touch what lies further back.
constexpr double steppedPassShare = 0.2;
/// After this many searches, every ring that might let a squeezed ball through is taken to.
constexpr int mostSearches = 4;

class Explorer {
public:
    Explorer(const Layout& layout, std::span<const Pinch> pinches)
        : m_layout(layout), m_radius(layout.world().ballRadius()),
          m_passRadius(m_radius * (layout.isStepped() ? steppedPassShare : 1 - touchDepth)),

          m_porous(layout.ringCount()), m_targetOf(layout.world().brickCount(), -1)
    {
        for (int ring = 0; ring < layout.ringCount(); ++ring)
            m_porous[ring] = std::ranges::any_of(layout.bricksOf(ring),
                                                 [this](int brick) { return isServedInto(brick); });
        for (const int brick : layout.bricks()) {
            if (!layout.kindOf(brick).indestructible)
                want(brick);
        }
        for (const Pinch& pinch : pinches) {
            want(layout.bricksOf(pinch.ring).front());
            for (const int brick : pinch.against)
                want(brick);
        }
    }

    std::vector<bool> touched(Effort& effort) const
    {
        const std::vector<bool> reached = freeSpace(effort).reached(m_targets, effort);
        std::vector<bool> bricks(m_targetOf.size());
        for (const int brick : m_layout.bricks())
            bricks[brick] = m_targetOf[brick] >= 0 && reached[m_targetOf[brick]];
        return bricks;
    }

    /// Lets the ball through a ring from now on, and says whether that ring stood in its way.
    bool open(int ring)
    {
        const bool wasPorous = m_porous[ring];
        m_porous[ring] = true;
        return !wasPorous && std::ranges::any_of(m_layout.bricksOf(ring), [this](int brick) {
            return m_layout.kindOf(brick).indestructible;
        });
    }

private:
    /// A ball that starts inside a brick passes out of it, on whichever side.
    bool isServedInto(int brick) const
    {
        const double serveDepth = m_layout.paddle().frontDepth() - m_radius;
        const auto [least, most] = m_layout.sweptDepths(brick);
        return most > serveDepth - m_passRadius && least < serveDepth + m_passRadius;
    }

    void want(int brick)
    {
        if (m_targetOf[brick] >= 0)
            return;
        const int target = m_targetOf[brick] = static_cast<int>(m_targets.size());
        const int ring = m_layout.world().ringOf(brick);
        if (!m_layout.turns(ring)) {
            m_targets.push_back({&m_layout.shapeOf(brick), m_radius});
            return;
        }
        m_targets.push_back({m_layout.bandOf(ring), m_radius});
        for (const int other : m_layout.bricksOf(ring))
            m_targetOf[other] = target;
    }

    FreeSpace freeSpace(Effort& effort) const
    {
        const Bounds& field = m_layout.world().field();
        FreeSpace space{field, m_layout.paddle().servePoint(), m_passRadius};
        if (m_layout.paddle().isRound())
            space.edges = {{Band{{}, field.max.x, infinity}}};
        else
            space.edges = {{HalfPlane{{1, 0}, field.min.x}},
                           {HalfPlane{{-1, 0}, -field.max.x}},
                           {HalfPlane{{0, 1}, field.min.y}},
                           {HalfPlane{{0, -1}, -field.max.y}}};
        for (const int brick : m_layout.bricks()) {
            const int ring = m_layout.world().ringOf(brick);
            if (m_layout.kindOf(brick).indestructible &&
                (ring < 0 ? !isServedInto(brick) : !m_porous[ring] && !m_layout.turns(ring)))
                space.obstacles.push_back({&m_layout.shapeOf(brick), m_passRadius});
        }
        std::vector<int> turning;
        for (int ring = 0; ring < m_layout.ringCount(); ++ring) {
            if (m_layout.turns(ring) && !m_porous[ring])
                turning.push_back(ring);
        }
        for (const Band& barrier : ringBarriers(m_layout, turning, m_passRadius, effort))
            space.obstacles.push_back({barrier});
        return space;
    }

    const Layout& m_layout;
    double m_radius;
    double m_passRadius;

    std::vector<bool> m_porous;
    std::vector<int> m_targetOf;
    std::vector<Zone> m_targets;
};

/// Spreads `broken` from each explosive brick in it.
class Blasts {
public:
    Blasts(const Layout& layout, std::vector<bool>& broken, Effort& effort)
        : m_layout(layout), m_broken(broken), m_effort(effort), m_ringHasSwept(layout.ringCount())
    {
        for (const int brick : layout.bricks()) {
            if (layout.kindOf(brick).indestructible)
                continue;
            if (!broken[brick])
                m_standing.push_back(brick);
            else if (layout.kindOf(brick).explosive)
                m_fuses.push_back(brick);
        }
        m_left = m_standing.size();
    }

    void run()
    {
        while (!m_fuses.empty() && m_left > 0 && !m_effort.isSpent()) {
            const int source = m_fuses.back();
            m_fuses.pop_back();
            explode(source);
        }
        for (const int brick : m_effort.isSpent() ? std::span(m_standing) : std::span<int>())
            blast(brick);
    }

private:
    bool stands(int brick) const
    {
        return !m_broken[brick] && !m_layout.kindOf(brick).indestructible;
    }

    void blast(int brick)
    {
        m_effort.spend(1);
        if (!stands(brick))
            return;
        m_broken[brick] = true;
        --m_left;
        if (m_layout.kindOf(brick).explosive)
            m_fuses.push_back(brick);
    }

    void explode(int source)
    {
        const World& world = m_layout.world();
        const BrickShape& shape = m_layout.shapeOf(source);
        // With room for rounding, which differs as a ring turns.
        const double distance = shape.thickness() * blastShare * (1 + 1e-9);
        const int ring = world.ringOf(source);
        m_effort.spend(m_layout.ringCount());
        const auto consider = [&](int brick) {
            m_effort.spend(world.isSolid(brick) && stands(brick) ? 8 : 1);
            if (world.isSolid(brick) && stands(brick) &&
                shape.distanceTo(m_layout.shapeOf(brick)) <= distance)
                blast(brick);
        };
        world.grid().search(shape.bounds().grown(distance), consider);
        for (int other = 0; other < m_layout.ringCount(); ++other) {
            if (m_layout.moveAsOne(ring, other) || !m_layout.turns(other)) {
                forEachSlotNear(
                    m_layout.ring(other), shape.center(), shape.reach() + distance, 0,
                    [&](int slot) { consider(world.rings()[other].firstBrick + slot); });
            } else if (!m_layout.turns(ring) &&
                       m_layout.comesNear(source, m_layout.bandOf(other), distance)) {
                for (const int brick : m_layout.bricksOf(other))
                    blast(brick);
            }
        }
        // A turning brick may go off anywhere on its way round.
        if (!m_layout.turns(ring) || m_ringHasSwept[ring])
            return;
        m_ringHasSwept[ring] = true;
        for (const int brick : m_standing) {
            if (!m_layout.moveAsOne(ring, world.ringOf(brick)) &&
                m_layout.comesNear(brick, m_layout.bandOf(ring), distance))
                blast(brick);
        }
    }

    const Layout& m_layout;
    std::vector<bool>& m_broken;
    Effort& m_effort;
    std::vector<bool> m_ringHasSwept;
    std::vector<int> m_standing; ///< At the start.
    std::vector<int> m_fuses;
    std::size_t m_left = 0;
};

} // namespace

Reach findReach(const Layout& layout, std::span<const Pinch> pinches, Effort& effort)
{
    Explorer explorer(layout, pinches);

    Reach reach;
    // A ball that a ring squeezes against something hard passes through that ring.
    for (int search = 1, opened = 1; opened > 0; ++search) {
        reach.touched = explorer.touched(effort);
        opened = 0;
        for (const Pinch& pinch : pinches) {
            const auto holdsBall = [&](int brick) {
                return isHard(layout.kindOf(brick)) &&
                       (reach.touched[brick] || search == mostSearches);
            };
            const bool isMet =
                reach.touched[layout.bricksOf(pinch.ring).front()] || search == mostSearches;
            if (isMet && (pinch.againstWall || std::ranges::any_of(pinch.against, holdsBall)))
                opened += explorer.open(pinch.ring) ? 1 : 0;
        }
    }
    reach.breakable = reach.touched;
    Blasts(layout, reach.breakable, effort).run();
    return reach;
}

} // namespace ringbrick
