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
    Explorer(const BrickSurvey& survey, std::span<const Pinch> pinches)
        : m_survey(survey), m_radius(survey.world().ballRadius()),
          m_passRadius(m_radius * (survey.isStepped() ? steppedPassShare : 1 - touchDepth)),

          m_porous(survey.ringCount()), m_targetOf(survey.world().brickCount(), -1)
    {
        for (int ring = 0; ring < survey.ringCount(); ++ring)
            m_porous[ring] = std::ranges::any_of(survey.bricksOf(ring),
                                                 [this](int brick) { return isServedInto(brick); });
        for (const int brick : survey.bricks()) {
            if (!survey.kindOf(brick).indestructible)
                want(brick);
        }
        for (const Pinch& pinch : pinches) {
            want(survey.bricksOf(pinch.ring).front());
            for (const int brick : pinch.against)
                want(brick);
        }
    }

    std::vector<bool> touched(SearchBudget& budget) const
    {
        const std::vector<bool> reached = freeSpace(budget).reached(m_targets, budget);
        std::vector<bool> bricks(m_targetOf.size());
        for (const int brick : m_survey.bricks())
            bricks[brick] = m_targetOf[brick] >= 0 && reached[m_targetOf[brick]];
        return bricks;
    }

    /// Lets the ball through a ring from now on, and says whether that ring stood in its way.
    bool open(int ring)
    {
        const bool wasPorous = m_porous[ring];
        m_porous[ring] = true;
        return !wasPorous && std::ranges::any_of(m_survey.bricksOf(ring), [this](int brick) {
            return m_survey.kindOf(brick).indestructible;
        });
    }

private:
    /// A ball that starts inside a brick passes out of it, on whichever side.
    bool isServedInto(int brick) const
    {
        const double serveDepth = m_survey.paddle().frontDepth() - m_radius;
        const auto [least, most] = m_survey.sweptDepths(brick);
        return most > serveDepth - m_passRadius && least < serveDepth + m_passRadius;
    }

    void want(int brick)
    {
        if (m_targetOf[brick] >= 0)
            return;
        const int target = m_targetOf[brick] = static_cast<int>(m_targets.size());
        const int ring = m_survey.world().ringOf(brick);
        if (!m_survey.turns(ring)) {
            m_targets.push_back({&m_survey.shapeOf(brick), m_radius});
            return;
        }
        m_targets.push_back({m_survey.bandOf(ring), m_radius});
        for (const int other : m_survey.bricksOf(ring))
            m_targetOf[other] = target;
    }

    FreeSpace freeSpace(SearchBudget& budget) const
    {
        const Bounds& field = m_survey.world().field();
        FreeSpace space{field, m_survey.paddle().servePoint(), m_passRadius};
        if (m_survey.paddle().isRound())
            space.edges = {{Band{{}, field.max.x, infinity}}};
        else
            space.edges = {{HalfPlane{{1, 0}, field.min.x}},
                           {HalfPlane{{-1, 0}, -field.max.x}},
                           {HalfPlane{{0, 1}, field.min.y}},
                           {HalfPlane{{0, -1}, -field.max.y}}};
        for (const int brick : m_survey.bricks()) {
            const int ring = m_survey.world().ringOf(brick);
            if (m_survey.kindOf(brick).indestructible &&
                (ring < 0 ? !isServedInto(brick) : !m_porous[ring] && !m_survey.turns(ring)))
                space.obstacles.push_back({&m_survey.shapeOf(brick), m_passRadius});
        }
        std::vector<int> turning;
        for (int ring = 0; ring < m_survey.ringCount(); ++ring) {
            if (m_survey.turns(ring) && !m_porous[ring])
                turning.push_back(ring);
        }
        for (const Band& barrier : ringBarriers(m_survey, turning, m_passRadius, budget))
            space.obstacles.push_back({barrier});
        return space;
    }

    const BrickSurvey& m_survey;
    double m_radius;
    double m_passRadius;

    std::vector<bool> m_porous;
    std::vector<int> m_targetOf;
    std::vector<Zone> m_targets;
};

/// Spreads `broken` from each explosive brick in it.
class Blasts {
public:
    Blasts(const BrickSurvey& survey, std::vector<bool>& broken, SearchBudget& budget)
        : m_survey(survey), m_broken(broken), m_budget(budget), m_ringHasSwept(survey.ringCount())
    {
        for (const int brick : survey.bricks()) {
            if (survey.kindOf(brick).indestructible)
                continue;
            if (!broken[brick])
                m_standing.push_back(brick);
            else if (survey.kindOf(brick).explosive)
                m_fuses.push_back(brick);
        }
        m_left = m_standing.size();
    }

    void run()
    {
        while (!m_fuses.empty() && m_left > 0 && !m_budget.isSpent()) {
            const int source = m_fuses.back();
            m_fuses.pop_back();
            explode(source);
        }
        for (const int brick : m_budget.isSpent() ? std::span(m_standing) : std::span<int>())
            blast(brick);
    }

private:
    bool stands(int brick) const
    {
        return !m_broken[brick] && !m_survey.kindOf(brick).indestructible;
    }

    void blast(int brick)
    {
        m_budget.spend(1);
        if (!stands(brick))
            return;
        m_broken[brick] = true;
        --m_left;
        if (m_survey.kindOf(brick).explosive)
            m_fuses.push_back(brick);
    }

    void explode(int source)
    {
        const World& world = m_survey.world();
        const BrickShape& shape = m_survey.shapeOf(source);
        // With room for rounding, which differs as a ring turns.
        const double distance = shape.thickness() * blastShare * (1 + 1e-9);
        const int ring = world.ringOf(source);
        m_budget.spend(m_survey.ringCount());
        const auto consider = [&](int brick) {
            m_budget.spend(world.isSolid(brick) && stands(brick) ? 8 : 1);
            if (world.isSolid(brick) && stands(brick) &&
                shape.distanceTo(m_survey.shapeOf(brick)) <= distance)
                blast(brick);
        };
        world.grid().search(shape.bounds().grown(distance), consider);
        for (int other = 0; other < m_survey.ringCount(); ++other) {
            if (m_survey.moveAsOne(ring, other) || !m_survey.turns(other)) {
                forEachSlotNear(
                    m_survey.ring(other), shape.center(), shape.reach() + distance, 0,
                    [&](int slot) { consider(world.rings()[other].firstBrick + slot); });
            } else if (!m_survey.turns(ring) &&
                       m_survey.comesNear(source, m_survey.bandOf(other), distance)) {
                for (const int brick : m_survey.bricksOf(other))
                    blast(brick);
            }
        }
        // A turning brick may go off anywhere on its way round.
        if (!m_survey.turns(ring) || m_ringHasSwept[ring])
            return;
        m_ringHasSwept[ring] = true;
        for (const int brick : m_standing) {
            if (!m_survey.moveAsOne(ring, world.ringOf(brick)) &&
                m_survey.comesNear(brick, m_survey.bandOf(ring), distance))
                blast(brick);
        }
    }

    const BrickSurvey& m_survey;
    std::vector<bool>& m_broken;
    SearchBudget& m_budget;
    std::vector<bool> m_ringHasSwept;
    std::vector<int> m_standing; ///< At the start.
    std::vector<int> m_fuses;
    std::size_t m_left = 0;
};

} // namespace

Reach findReach(const BrickSurvey& survey, std::span<const Pinch> pinches, SearchBudget& budget)
{
    Explorer explorer(survey, pinches);

    Reach reach;
    // A ball that a ring squeezes against something hard passes through that ring.
    for (int search = 1, opened = 1; opened > 0; ++search) {
        reach.touched = explorer.touched(budget);
        opened = 0;
        for (const Pinch& pinch : pinches) {
            const auto holdsBall = [&](int brick) {
                return isHard(survey.kindOf(brick)) &&
                       (reach.touched[brick] || search == mostSearches);
            };
            const bool isMet =
                reach.touched[survey.bricksOf(pinch.ring).front()] || search == mostSearches;
            if (isMet && (pinch.againstWall || std::ranges::any_of(pinch.against, holdsBall)))
                opened += explorer.open(pinch.ring) ? 1 : 0;
        }
    }
    reach.breakable = reach.touched;
    Blasts(survey, reach.breakable, budget).run();
    return reach;
}

} // namespace ringbrick
