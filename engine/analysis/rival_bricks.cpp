#include "engine/analysis/rival_bricks.h"

#include "engine/game/frame_clock.h"

namespace ringbrick {
namespace {

/// The farthest bricks are kept in this many directions, so the widest pair is missed by under 1%.
constexpr int rivalDirections = 24;

/// For each group that comes later, the place where it may keep a brick from growing back.
std::map<int, Bounds> placesOfArrivals(const BrickSurvey& survey)
{
    const Plot& plot = survey.links().start();
    std::map<int, Bounds> places;
    for (const int brick : survey.bricks()) {
        if (const int group = plot.groupOf(brick); plot.statusOf(group) == Plot::Status::Waiting)
            places[group] = places[group].united(survey.rangeOf(brick).box);
    }
    return places;
}

/// Those that a group waits for, that only a ball's touch breaks, and that are sure to come back.
std::vector<int> returningBricks(const Racecourse& course, SearchBudget& budget)
{
    const BrickSurvey& survey = course.survey;
    const Plot& plot = survey.links().start();
    const std::map<int, Bounds> arrivals = placesOfArrivals(survey);
    std::vector<int> bricks;
    for (const int brick : survey.descriptions().regenerating()) {
        const Kind& kind = survey.kindOf(brick);
        const int group = plot.groupOf(brick);
        if (kind.staysBroken || !plot.waitsFor(brick) || course.blasted[brick] ||
            !survey.links()[group].untils.empty() ||
            (course.powers.softens && kind.mostHits() > 1) || budget.isSpent())
            continue;
        budget.spend(arrivals.size());
        const Bounds place = survey.rangeOf(brick).box;
        if (std::ranges::none_of(arrivals, [&](const auto& arrival) {
                return arrival.first != group && arrival.second.touches(place);
            }))
            bricks.push_back(brick);
    }
    return bricks;
}

LostRace raceBetween(const Racecourse& course, int first, int second, double secondsBeforeRecall)
{
    const BrickSurvey& survey = course.survey;
    const World& world = survey.movingWorld();
    const double allowed =
        std::max(survey.kindOf(first).regenerates, survey.kindOf(second).regenerates);
    const double speed = course.pace.ofBall(course.powers, course.pace.ofFastestBrick());
    // A brick waits while the ball is within two radii, and the other is hit from one.
    const double slack = (survey.isStepped() ? 5 : 3) * world.ballRadius();
    double flight = (gapBetween(survey.rangeOf(first), survey.rangeOf(second)) - slack) / speed;
    if (world.body(world.bodyOf(first)).movesWith(world.body(world.bodyOf(second))))
        flight = std::max(
            flight,
            (survey.shapeOf(first).distanceTo(survey.shapeOf(second)) - slack) /
                (speed + std::max(course.pace.ofBrick(first), course.pace.ofBrick(second))));
    // The paddle takes a ball anywhere in no time. One that is recalled need not even fly to it.
    const auto [nearer, farther] =
        std::minmax({wayFromPaddle(survey, first), wayFromPaddle(survey, second)});
    const bool mayBeRecalled = !survey.carriers().areStill() || allowed >= secondsBeforeRecall - 1;
    const double byPaddle = nearer + (mayBeRecalled ? 0 : farther - world.ballRadius());
    return {allowed, std::min(flight, byPaddle / speed)};
}

/// `bricks` are in the order of their times, so each is tried against the quicker ones. Gives the
/// pair that is lost by most.
std::optional<Hindered> rivalsAmong(const Racecourse& course, std::span<const int> bricks,
                                    double secondsBeforeRecall, SearchBudget& budget)
{
    struct Outpost {
        Vec2 way;
        double distance = -infinity;
        int brick = -1;
    };
    std::array<Outpost, rivalDirections> outposts;
    for (int index = 0; index < rivalDirections; ++index)
        outposts[index].way = direction(360.0 * index / rivalDirections);
    std::optional<Hindered> worst;
    double lostBy = 3.0 / ticksPerSecond; // Breaking and growing back both fall on ticks.
    for (const int brick : bricks) {
        const Vec2 center = course.survey.shapeOf(brick).center();
        int farthest = -1;
        double widest = -1;
        for (Outpost& outpost : outposts) {
            const double distance = dot(center, outpost.way);
            if (outpost.distance - distance > widest) {
                widest = outpost.distance - distance;
                farthest = outpost.brick;
            }
            if (distance > outpost.distance)
                outpost = {outpost.way, distance, brick};
        }
        budget.spend(rivalDirections + 30);
        if (farthest < 0 || budget.isSpent())
            continue;
        const LostRace race = raceBetween(course, brick, farthest, secondsBeforeRecall);
        if (race.needed - race.allowed > lostBy) {
            lostBy = race.needed - race.allowed;
            worst = Hindered{{farthest, brick}, race};
        }
    }
    return worst;
}

} // namespace

std::vector<Rivals> findRivals(const Racecourse& course, double secondsBeforeRecall,
                               SearchBudget& budget)
{
    const BrickSurvey& survey = course.survey;
    const Powers& powers = course.powers;
    if (survey.descriptions().regenerating().empty() || powers.manyBalls || powers.bolts ||
        powers.portals || powers.grows || powers.blastReach > 0)
        return {};
    std::vector<int> bricks = returningBricks(course, budget);
    std::ranges::stable_sort(bricks, {},
                             [&](int brick) { return survey.kindOf(brick).regenerates; });
    const Plot& plot = survey.links().start();
    std::map<int, std::vector<int>> byGroup;
    for (const int brick : bricks) {
        for (int group = plot.groupOf(brick);; group = plot.parentOf(group)) {
            if (group == plot.goal() || plot.isTrigger(group))
                byGroup[group].push_back(brick);
            if (group == Plot::wholeLevel)
                break;
        }
    }
    std::vector<Rivals> found;
    for (const auto& [group, own] : byGroup) {
        if (const auto rivals = rivalsAmong(course, own, secondsBeforeRecall, budget))
            found.push_back({*rivals, group});
    }
    return found;
}

} // namespace ringbrick
