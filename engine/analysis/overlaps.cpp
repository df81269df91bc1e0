#include "engine/analysis/overlaps.h"

#include "engine/game/random.h"

namespace ringbrick {
namespace {

/// Of the thinner brick. Less than this comes from rounded coordinates.
constexpr double sliverShare = 0.01;
constexpr int pointsAcross = 6;
constexpr int moments = 500;
constexpr double watchedTurns = 100;

/// Whether a square holds a point that is `depth` inside both.
bool shareAPoint(const BrickShape& first, const BrickShape& second, Vec2 center, double half,
                 double depth)
{
    const double distance = std::max(first.signedDistance(center), second.signedDistance(center));
    if (distance < -depth)
        return true;
    if (distance > half * std::numbers::sqrt2 - depth || half < depth / 2)
        return false;
    return std::ranges::any_of(Box{center, {half / 2, half / 2}}.corners(), [&](Vec2 quarter) {
        return shareAPoint(first, second, quarter, half / 2, depth);
    });
}

class OverlapSearch {
public:
    OverlapSearch(const BrickSurvey& survey, SearchBudget& budget)
        : m_survey(survey), m_world(survey.world()), m_budget(budget), m_found(m_world.brickCount())
    {
    }

    std::vector<int> run()
    {
        for (int block = 0; block < std::ssize(m_world.blocks()) && !m_budget.isSpent(); ++block)
            meetBlocks(block);
        for (int ring = 0; ring < m_survey.ringCount() && !m_budget.isSpent(); ++ring) {
            if (m_survey.bricksOf(ring).empty())
                continue;
            meetStill(ring, m_survey.blocksNear(ring, 0));
            for (int other = 0; other < ring && !m_budget.isSpent(); ++other)
                meetRing(ring, other);
        }
        std::vector<int> bricks;
        std::ranges::copy_if(m_survey.bricks(), std::back_inserter(bricks),
                             [this](int brick) { return m_found[brick]; });
        return bricks;
    }

private:
    const BrickShape& anyBrickOf(int ring) const
    {
        return m_survey.shapeOf(m_survey.bricksOf(ring).front());
    }

    void markAll(int ring)
    {
        for (const int brick : m_survey.bricksOf(ring))
            m_found[brick] = true;
    }

    bool isBox(int block) const { return !m_world.outlineOf(block); }

    /// For two blocks whose boxes do.
    bool shapesOverlap(int block, int other)
    {
        if (isBox(block) && isBox(other))
            return true;
        const BrickShape& ours = m_survey.shapeOf(block);
        const BrickShape& theirs = m_survey.shapeOf(other);
        if (m_budget.isSpent() || !ours.bounds().touches(theirs.bounds()))
            return false;
        m_budget.spend(ours.costOfGapTo(theirs));
        return ours.gapTo(theirs).value_or(0) < -sliverOf(ours, theirs);
    }

    void meetBlocks(int block)
    {
        const Box& box = m_world.blocks()[block];
        m_found[block] =
            m_found[block] || m_world.grid().any(m_world.boundsOf(block), [&](int other) {
                m_budget.spend(1);
                const Box& theirs = m_world.blocks()[other];
                const double sliver =
                    2 * sliverShare *
                    std::min({box.half.x, box.half.y, theirs.half.x, theirs.half.y});
                if (other == block || m_survey.carrierOf(other) != m_survey.carrierOf(block) ||
                    !overlaps(box, theirs, isBox(block) && isBox(other) ? sliver : 0) ||
                    !m_survey.canMeet(block, other) || !shapesOverlap(block, other))
                    return false;
                m_found[other] = true;
                return true;
            });
    }

    /// `bricks` do not turn, or turn with the ring.
    void meetStill(int ring, std::span<const int> bricks, bool moveAsOne = false)
    {
        const Band band = m_survey.bandOf(ring);
        bool anySwept = false;
        m_budget.spend(bricks.size());
        for (const int brick : bricks) {
            const BrickShape& shape = m_survey.shapeOf(brick);
            if (!m_survey.comesNear(brick, band, -sliverOf(shape, anyBrickOf(ring))) ||
                !m_survey.canMeet(brick, m_survey.lastingBrickOf(ring)))
                continue;
            if (m_survey.turns(ring) && !moveAsOne)
                m_found[brick] = anySwept = true;
            else
                meetSlots(ring, brick);
        }
        if (anySwept)
            markAll(ring);
    }

    void meetSlots(int ring, int brick)
    {
        const BrickShape& shape = m_survey.shapeOf(brick);
        forEachSlotNear(m_survey.ring(ring), shape.center(), shape.reach(), 0, [&](int slot) {
            const int other = m_world.rings()[ring].firstBrick + slot;
            m_budget.spend(1);
            if (m_budget.isSpent() || !m_world.isSolid(other) ||
                (m_found[brick] && m_found[other]) || !m_survey.canMeet(brick, other))
                return;
            m_budget.spend(100);
            if (shareMoreThanASliver(shape, m_survey.shapeOf(other)))
                m_found[brick] = m_found[other] = true;
        });
    }

    void meetRing(int ring, int other)
    {
        const Band band = m_survey.bandOf(ring);
        if (band.gapTo(m_survey.bandOf(other).seenFrom(band.center)) >= 0 ||
            m_survey.bricksOf(other).empty() ||
            m_survey.carrierOfRing(ring) != m_survey.carrierOfRing(other) ||
            !m_survey.canMeet(m_survey.lastingBrickOf(ring), m_survey.lastingBrickOf(other)))
            return;
        if (m_survey.moveAsOne(ring, other)) {
            meetStill(ring, m_survey.bricksOf(other), true);
        } else if (!m_survey.turns(other)) {
            meetStill(ring, m_survey.bricksOf(other));
        } else if (!m_survey.turns(ring)) {
            meetStill(other, m_survey.bricksOf(ring));
        } else if (collide(ring, other)) {
            markAll(ring);
            markAll(other);
        }
    }

    /// Two turning rings may mesh like gears, so they are watched where their bands cross.
    bool collide(int ring, int other)
    {
        const double sliver = sliverOf(anyBrickOf(ring), anyBrickOf(other));
        const Band ours = m_survey.bandOf(ring);
        const Band theirs = m_survey.bandOf(other);
        if (ours.gapTo(theirs.seenFrom(ours.center)) > -sliver)
            return false;
        if (ours.center == theirs.center)
            return true;
        const std::vector<Vec2> points = crossing(ours, theirs);
        const double seconds =
            watchedTurns * 360 /
            std::min(std::abs(m_survey.ring(ring).spin), std::abs(m_survey.ring(other).spin));
        Random random(1);
        for (int moment = 0; moment < moments; ++moment) {
            m_budget.spend(8 * points.size());
            const double time = random.between(0, std::min(seconds, 1e9));
            if (std::ranges::any_of(points, [&](Vec2 point) {
                    return holds(ring, point, time, sliver / 2) &&
                           holds(other, point, time, sliver / 2);
                }))
                return true;
        }
        return false;
    }

    bool holds(int ring, Vec2 point, double time, double depth) const
    {
        const int brick =
            m_world.rings()[ring].firstBrick + m_survey.ring(ring).placeOf(point, time).slot;
        return m_world.isSolid(brick) &&
               BrickShape(m_world, brick, time).signedDistance(point) < -depth;
    }

    /// Points spread over what two bands share.
    static std::vector<Vec2> crossing(const Band& ours, const Band& theirs)
    {
        const auto radiusIn = [](const Band& band, const Band& seen, int step) {
            return std::lerp(std::max(band.inner, seen.inner), std::min(band.outer, seen.outer),
                             (step + 0.5) / pointsAcross);
        };
        const Vec2 apart = theirs.center - ours.center;
        std::vector<Vec2> points;
        for (int first = 0; first < pointsAcross; ++first) {
            const double near = radiusIn(ours, theirs.seenFrom(ours.center), first);
            for (int second = 0; second < pointsAcross; ++second) {
                const double far =
                    radiusIn(theirs, Band{ours.center, near, near}.seenFrom(theirs.center), second);
                const double along =
                    (square(near) - square(far) + dot(apart, apart)) / (2 * length(apart));
                const double aside = std::sqrt(std::max(square(near) - square(along), 0.0));
                for (const double side : {-aside, aside})
                    points.push_back(ours.center + rotated({along, side}, normalized(apart)));
            }
        }
        return points;
    }

    const BrickSurvey& m_survey;
    const World& m_world;
    SearchBudget& m_budget;
    std::vector<bool> m_found;
};

} // namespace

double sliverOf(const BrickShape& first, const BrickShape& second)
{
    return sliverShare * std::min(first.thickness(), second.thickness());
}

bool shareMoreThanASliver(const BrickShape& first, const BrickShape& second)
{
    const Bounds both = first.bounds().intersected(second.bounds());
    return !both.isEmpty() &&
           shareAPoint(first, second, both.center(), std::max(both.size().x, both.size().y) / 2,
                       sliverOf(first, second) / 2);
}

std::vector<int> findOverlaps(const BrickSurvey& survey, SearchBudget& budget)
{
    return OverlapSearch(survey, budget).run();
}

} // namespace ringbrick
