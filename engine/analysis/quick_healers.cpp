#include "engine/analysis/quick_healers.h"

#include "engine/game/frame_clock.h"

// A brick that regenerates breaks only if two hits come within its healing time. A ball that has
// left a still convex shape must bounce off something else to come back, so the room around the
// shape bounds that time.
//
// Bricks that never break can make up such a shape together: a *slab* is one block, upright boxes
// that fill a rectangle, or a closed ring. A seam in it, or between it and a wall, is too shallow
// to send the ball back to the brick that it came from.

namespace ringbrick {
namespace {

/// In radii. The two corners of such a seam differ by 44°, and it takes 90° to turn a ball round.
constexpr double widestSeam = 0.75;
/// Room is measured up to this many times what it takes to heal.
constexpr double mostRoomMeasured = 4;

struct Slab {
    std::vector<int> bricks;
    Range range;
    int ring = -1;
    bool isUpright = false;
};

/// Whether boxes line the side of `whole` at which `along` runs, and `across` is `level`.
bool linesSide(std::span<const Bounds> boxes, const Bounds& whole, double Vec2::* along,
               double Vec2::* across, double level, double seam)
{
    const double slack = seam * 1e-3;
    std::vector<std::pair<double, double>> stretches;
    for (const Bounds& box : boxes) {
        if (std::min(std::abs(box.min.*across - level), std::abs(box.max.*across - level)) <= slack)
            stretches.emplace_back(box.min.*along, box.max.*along);
    }
    std::ranges::sort(stretches);
    double covered = whole.min.*along - seam + slack;
    for (const auto& [from, to] : stretches) {
        if (from <= covered + seam)
            covered = std::max(covered, to);
    }
    return covered >= whole.max.*along - slack;
}

class HealerSearch {
public:
    HealerSearch(const Racecourse& course, SearchBudget& budget)
        : m_course(course), m_survey(course.survey), m_plot(m_survey.links().start()),
          m_budget(budget), m_radius(m_survey.world().ballRadius()),
          m_speed(course.pace.ofBall(course.powers, course.pace.ofFastestBrick())),
          m_seam(course.powers.scatters || m_survey.isStepped() ? 0 : widestSeam * m_radius),
          m_slabOf(m_survey.world().brickCount(), -1)
    {
        for (const int brick : m_survey.bricks()) {
            if (m_survey.isCarried(brick))
                m_carried.emplace_back(brick, m_survey.rangeOf(brick));
        }
    }

    std::vector<Hindered> run()
    {
        std::vector<Hindered> found;
        for (const int brick : m_survey.bricks()) {
            if (m_slabOf[brick] >= 0 || !isHealer(brick) || m_budget.isSpent())
                continue;
            const int ring = m_survey.world().ringOf(brick);
            const std::optional<Slab> slab = ring < 0 ? slabAround(brick) : slabOfRing(ring, brick);
            if (!slab)
                continue;
            Hindered healers;
            for (const int each : slab->bricks) {
                if (!isHealer(each))
                    continue;
                healers.bricks.push_back(each);
                healers.race.allowed =
                    std::max(healers.race.allowed, m_survey.kindOf(each).regenerates);
            }
            const double enough = healingTime(healers.race.allowed) * m_speed / 2 + 2 * m_radius;
            const double room = roomAround(*slab, brick, enough);
            healers.race.needed = 2 * (room - 2 * m_radius) / m_speed;
            if (room > enough)
                found.push_back(std::move(healers));
        }
        return found;
    }

private:
    /// Hits and healing both fall on ticks.
    static double healingTime(double seconds) { return seconds + 2.0 / ticksPerSecond; }

    bool isThereAtStart(int brick) const
    {
        return m_plot.statusOf(m_plot.groupOf(brick)) == Plot::Status::Present;
    }

    /// A brick that moves may catch up with a ball that has left it.
    bool isHealer(int brick) const
    {
        const Kind& kind = m_survey.kindOf(brick);
        if (kind.regenerates == 0 || kind.indestructible || m_survey.isCarried(brick) ||
            m_course.blasted[brick])
            return false;
        return kind.hits > 1 ||
               (kind.healsTo > 1 && isThereAtStart(brick) &&
                healingTime(kind.regenerates) * m_speed < wayFromPaddle(m_survey, brick));
    }

    bool canBeInSlab(int brick) const
    {
        const Kind& kind = m_survey.kindOf(brick);
        return m_seam > 0 && isThereAtStart(brick) && !m_survey.isCarried(brick) &&
               (isHealer(brick) || (kind.indestructible && !kind.portal));
    }

    bool isUprightBox(int block) const
    {
        const Box* box = m_survey.shapeOf(block).box();
        return box && std::abs(box->axis.x * box->axis.y) < 1e-9;
    }

    std::optional<Slab> slabAround(int first)
    {
        Slab slab{.bricks = {first}, .isUpright = isUprightBox(first)};
        m_slabOf[first] = first;
        std::vector<Bounds> boxes;
        Bounds whole;
        for (std::size_t next = 0; next < slab.bricks.size(); ++next) {
            boxes.push_back(m_survey.shapeOf(slab.bricks[next]).bounds());
            whole = whole.united(boxes.back());
            if (!slab.isUpright || !canBeInSlab(first) || m_budget.isSpent())
                continue;
            // Small bricks look no further than their own size, which bounds the work.
            const Bounds near = boxes.back().grown(
                std::min(m_seam, m_survey.shapeOf(slab.bricks[next]).thickness()));
            std::size_t looks = 0;
            m_survey.world().grid().search(near, [&](int block) {
                ++looks;
                if (m_slabOf[block] < 0 && m_plot.groupOf(block) == m_plot.groupOf(first) &&
                    near.touches(m_survey.world().boundsOf(block)) && isUprightBox(block) &&
                    canBeInSlab(block)) {
                    m_slabOf[block] = first;
                    slab.bricks.push_back(block);
                }
            });
            m_budget.spend(looks / 4); // Most end at the first test.
        }
        slab.range = Range::of(whole);
        const bool isWhole = boxes.size() == 1 ||
                             (linesSide(boxes, whole, &Vec2::x, &Vec2::y, whole.min.y, m_seam) &&
                              linesSide(boxes, whole, &Vec2::x, &Vec2::y, whole.max.y, m_seam) &&
                              linesSide(boxes, whole, &Vec2::y, &Vec2::x, whole.min.x, m_seam) &&
                              linesSide(boxes, whole, &Vec2::y, &Vec2::x, whole.max.x, m_seam));
        return isWhole ? std::optional(std::move(slab)) : std::nullopt;
    }

    std::optional<Slab> slabOfRing(int ring, int first)
    {
        const RingShape& shape = m_survey.ring(ring);
        const std::span<const int> bricks = m_survey.bricksOf(ring);
        for (const int brick : bricks)
            m_slabOf[brick] = first;
        // A ball in the seam of a lone brick hits it on both sides.
        if (std::ssize(bricks) < shape.count || (shape.count == 1 && shape.gap > 0) ||
            shape.gap * radiansPerDegree * shape.outer > m_seam ||
            !std::ranges::all_of(bricks, [this](int brick) { return canBeInSlab(brick); }))
            return std::nullopt;
        return Slab{{bricks.begin(), bricks.end()}, Range::ofDisc(shape.center, shape.outer), ring};
    }

    /// To the walls, and to the paddle's front.
    double roomInArena(const Slab& slab) const
    {
        double depth = 0;
        for (const int brick : slab.bricks)
            depth = std::max(depth, m_survey.sweptDepths(brick).second);
        double room = m_survey.paddle().frontDepth() - depth;
        const Arena& arena = m_survey.world().arena();
        const Bounds& box = slab.range.box;
        for (const double gap : {box.min.x, box.min.y, arena.width - box.max.x}) {
            const bool isSeam = slab.isUpright && m_seam > 0 && gap <= m_seam / 2;
            if (!arena.isRound() && !isSeam)
                room = std::min(room, gap);
        }
        return room;
    }

    /// To the nearest thing that a ball could come back from; exact only from `enough` up.
    double roomAround(const Slab& slab, int first, double enough) const
    {
        double room = std::min(roomInArena(slab), mostRoomMeasured * enough);
        const auto consider = [&](int brick, double gap, double farthest) {
            m_budget.spend(5);
            const bool isShutIn = slab.ring >= 0 && !m_course.powers.portals &&
                                  farthest <= m_survey.ring(slab.ring).outer;
            if (m_slabOf[brick] != first && !isShutIn && m_survey.canMeet(first, brick))
                room = std::min(room, gap);
            if (m_budget.isSpent())
                room = 0;
            return room <= enough;
        };
        const auto considerRange = [&](int brick, const Range& range) {
            return consider(brick, gapBetween(slab.range, range),
                            length(range.center - slab.range.center) + range.radius);
        };
        for (int ring = 0; ring < m_survey.ringCount() && room > enough; ++ring) {
            if (m_survey.bricksOf(ring).empty() || m_survey.carrierOfRing(ring) != stillBody)
                continue;
            const Band band = m_survey.bandOf(ring);
            const double apart = length(band.center - slab.range.center);
            consider(m_survey.lastingBrickOf(ring),
                     std::max(band.inner - apart - slab.range.radius,
                              slab.range.signedDistance(band.center) - band.outer),
                     apart + band.outer);
        }
        for (std::size_t index = 0; index < m_carried.size() && room > enough; ++index)
            considerRange(m_carried[index].first, m_carried[index].second);
        if (room > enough)
            m_survey.world().grid().any(slab.range.box.grown(room), [&](int block) {
                return m_slabOf[block] != first && !m_survey.isCarried(block) &&
                       considerRange(block, m_survey.rangeOf(block));
            });
        return room;
    }

    const Racecourse& m_course;
    const BrickSurvey& m_survey;
    const Plot& m_plot;
    SearchBudget& m_budget;
    double m_radius;
    double m_speed;
    double m_seam;             ///< 0 where a ball may leave a seam in any direction.
    std::vector<int> m_slabOf; ///< By brick: the first of its slab, or −1.
    std::vector<std::pair<int, Range>> m_carried;
};

} // namespace

std::vector<Hindered> findQuickHealers(const Racecourse& course, SearchBudget& budget)
{
    const Powers& powers = course.powers;
    if (course.survey.descriptions().regenerating().empty() || powers.manyBalls || powers.bolts ||
        powers.pierces || powers.softens || powers.grows || powers.blastReach > 0)
        return {};
    return HealerSearch(course, budget).run();
}

} // namespace ringbrick
