#include "engine/analysis/reach.h"

#include "engine/analysis/free_space.h"
#include "engine/analysis/ring_barriers.h"
#include <map>

namespace ringbrick {
namespace {

/// The stepped method lets a ball sink in by most of its radius, so it may get through narrower
/// openings and touch what lies further back.
constexpr double steppedPassShare = 0.2;
/// After this many searches, every ring that might let a squeezed ball through is taken to.
constexpr int mostSearches = 4;
/// In radii: a ball's centre is nearer than this to the portal that it comes out of.
constexpr double exitMargin = 1.1;

double passRadiusIn(const BrickSurvey& survey)
{
    return survey.world().ballRadius() * (survey.isStepped() ? steppedPassShare : 1 - touchDepth);
}

/// Where, as seen from a carrier, a ball's centre may touch a brick.
Zone touchZone(const BrickSurvey& survey, int brick, int viewer)
{
    const double radius = survey.world().ballRadius();
    if (survey.carrierOf(brick) != viewer)
        return {survey.rangeOf(brick, viewer), radius};
    const int ring = survey.world().ringOf(brick);
    return survey.turns(ring) ? Zone{survey.bandOf(ring), radius}
                              : Zone{&survey.shapeOf(brick), radius};
}

Zone exitZone(const BrickSurvey& survey, int portal, int viewer)
{
    return {touchZone(survey, portal, viewer).shape, exitMargin * survey.world().ballRadius()};
}

/// What walls of one carrier, in rising order, keep a ball's centre out of.
std::vector<Zone> obstaclesOf(const BrickSurvey& survey, const ReachStage& stage, int carrier,
                              std::span<const int> bricks, SearchBudget& budget)
{
    std::vector<Zone> obstacles;
    std::vector<int> turning;
    for (const int brick : bricks) {
        const int ring = survey.world().ringOf(brick);
        if (!survey.turns(ring))
            obstacles.push_back({&survey.shapeOf(brick), passRadiusIn(survey)});
        else if (turning.empty() || turning.back() != ring)
            turning.push_back(ring);
    }
    for (const Band& barrier :
         ringBarriers(survey, stage.walls, turning, passRadiusIn(survey), budget))
        obstacles.push_back({barrier});
    for (const Barrier& barrier : stage.barriers) {
        if (barrier.carrier == carrier && stage.walls[barrier.wall])
            obstacles.push_back({Band{barrier.center, barrier.inner, barrier.outer}});
    }
    return obstacles;
}

/// Whether a ball could be served inside these bricks, or into one.
bool reachServeLine(const BrickSurvey& survey, std::span<const int> bricks)
{
    const double clearDepth = survey.paddle().frontDepth() - 2 * survey.world().ballRadius();
    return std::ranges::any_of(bricks, [&](int brick) {
        const Range range = survey.rangeOf(brick);
        return (survey.paddle().isRound() ? length(range.center) + range.radius : range.box.max.y) >
               clearDepth;
    });
}

/// Where the ball may turn up without flying there, as seen from a carrier.
std::vector<Zone> waysInto(const BrickSurvey& survey, const ReachStage& stage,
                           const std::vector<bool>& touched, int carrier)
{
    std::vector<Zone> zones;
    zones.reserve(stage.starts.size());
    for (const int brick : stage.starts)
        zones.push_back(touchZone(survey, brick, carrier));
    for (const auto& [in, out] : stage.portals) {
        if (touched[in])
            zones.push_back(exitZone(survey, out, carrier));
    }
    return zones;
}

/// Takes out of `exposed` the bricks that never leave a cage which a group carries. Seen from its
/// carrier a cage stands still, and the ball may come from anywhere outside it.
void shutCagedBricks(const BrickSurvey& survey, const ReachStage& stage, Reach& reach,
                     SearchBudget& budget)
{
    std::map<int, std::vector<int>> barsByCarrier;
    std::vector<std::pair<int, Vec2>> starts;
    for (const int brick :
         survey.carriers().areStill() ? std::span<const int>() : survey.bricks()) {
        if (canEverBreak(survey.kindOf(brick)) && !stage.walls[brick])
            starts.emplace_back(brick, BrickShape(survey.movingWorld(), brick, 0).center());
        else if (stage.walls[brick] && survey.isCarried(brick))
            barsByCarrier[survey.carrierOf(brick)].push_back(brick);
    }
    for (const auto& [carrier, bars] : barsByCarrier) {
        const bool isOneBlock = bars.size() == 1 && survey.world().ringOf(bars[0]) < 0;
        if (isOneBlock || budget.isSpent() || reachServeLine(survey, bars))
            continue;
        Bounds cage;
        for (const int bar : bars)
            cage = cage.united(survey.sweptBounds(bar));
        const Placement placement = survey.carriers().at(carrier).placementAt(0);
        std::vector<int> inside;
        std::vector<Zone> targets;
        budget.spend(starts.size());
        for (const auto& [brick, start] : starts) {
            if (reach.exposed[brick] && cage.contains(placement.asDrawn(start))) {
                inside.push_back(brick);
                targets.push_back(touchZone(survey, brick, carrier));
            }
        }
        if (inside.empty())
            continue;
        const double radius = survey.world().ballRadius();
        const FreeSpace space{cage.grown(4 * radius),
                              cage.grown(3 * radius).min,
                              passRadiusIn(survey),
                              {},
                              obstaclesOf(survey, stage, carrier, bars, budget),
                              waysInto(survey, stage, reach.touched, carrier)};
        budget.spend(20 * space.otherStarts.size());
        const std::vector<bool> reached = space.reached(targets, budget);
        for (std::size_t index = 0; index < inside.size(); ++index)
            reach.exposed[inside[index]] = reached[index];
    }
}

/// Explores among the bricks that no group carries.
class Explorer {
public:
    Explorer(const BrickSurvey& survey, const ReachStage& stage, std::span<const Pinch> pinches)
        : m_survey(survey), m_stage(stage), m_radius(survey.world().ballRadius()),
          m_passRadius(passRadiusIn(survey)),

          m_porous(survey.ringCount()), m_targetOf(survey.world().brickCount(), -1)
    {
        for (int ring = 0; ring < survey.ringCount(); ++ring)
            m_porous[ring] = std::ranges::any_of(survey.bricksOf(ring),
                                                 [this](int brick) { return isServedInto(brick); });
        for (const int brick : survey.bricks()) {
            if (canEverBreak(survey.kindOf(brick)) && !stage.walls[brick])
                want(brick);
        }
        for (const auto& [in, out] : stage.portals)
            want(in);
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
            return m_stage.walls[brick];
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
        m_targets.push_back(touchZone(m_survey, brick, stillBody));
        if (!m_survey.turns(ring))
            return;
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
        std::vector<int> bars;
        for (const int brick : m_survey.bricks()) {
            const int ring = m_survey.world().ringOf(brick);
            if (m_stage.walls[brick] && !m_survey.isCarried(brick) &&
                (ring < 0 ? !isServedInto(brick) : !m_porous[ring]))
                bars.push_back(brick);
        }
        space.obstacles = obstaclesOf(m_survey, m_stage, stillBody, bars, budget);
        for (const int brick : m_stage.starts)
            space.otherStarts.push_back(touchZone(m_survey, brick, stillBody));
        for (const auto& [in, out] : m_stage.portals)
            space.passages.push_back({m_targetOf[in], exitZone(m_survey, out, stillBody)});
        return space;
    }

    const BrickSurvey& m_survey;
    const ReachStage& m_stage;
    double m_radius;
    double m_passRadius;

    std::vector<bool> m_porous;
    std::vector<int> m_targetOf;
    std::vector<Zone> m_targets;
};

} // namespace

Reach findReach(const BrickSurvey& survey, const ReachStage& stage, std::span<const Pinch> pinches,
                SearchBudget& budget)
{
    Explorer explorer(survey, stage, pinches);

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
    reach.exposed = reach.touched;
    shutCagedBricks(survey, stage, reach, budget);
    return reach;
}

} // namespace ringbrick
