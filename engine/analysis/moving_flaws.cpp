#include "engine/analysis/moving_flaws.h"

#include "engine/analysis/overlaps.h"
#include <map>
#include <utility>

namespace ringbrick {

namespace {

constexpr double watchedSeconds = 120;
constexpr int mostWatchedPeriods = 1'200; ///< Of the shortest.
// How far, in shares of its thickness, a brick may go between two looks when it is that close to a
// flaw. So a flaw that is shallower may be missed.
constexpr double strideAtEdges = 0.005;
constexpr double strideAtBricks = 0.05;
constexpr int testsPerLook = 5;

double secondsToWatch(std::span<const double> periods)
{
    if (periods.empty())
        return 0;
    const double longest = std::ranges::max(periods);
    const double most =
        std::min(std::max(watchedSeconds, longest), mostWatchedPeriods * std::ranges::min(periods));
    const auto repeatsAfter = [&](double seconds) {
        return std::ranges::all_of(periods, [=](double period) {
            return std::abs(seconds / period - std::round(seconds / period)) < 1e-6;
        });
    };
    int count = 1;
    while (count * longest < most && !repeatsAfter(count * longest))
        ++count;
    return std::min(count * longest, most);
}

/// A brick with what bounds its motion.
struct Traveller {
    Traveller(const BrickSurvey& survey, int number) : brick(number), range(survey.rangeOf(number))
    {
        const Body& body = survey.movingWorld().body(survey.movingWorld().bodyOf(brick));
        topSpeed = body.distortionIn(range).addedSpeed;
        periods = body.periods();
    }

    int brick;
    Range range;
    double topSpeed = 0;
    std::vector<double> periods;
};

/// The first time at which `roomAt`, which changes no faster than `speed`, is below 0.
template <class Room>
std::optional<double> firstTimeShort(double seconds, double speed, double stride,
                                     SearchBudget& budget, const Room& roomAt)
{
    for (double time = 0; time <= seconds && !budget.isSpent();) {
        budget.spend(testsPerLook);
        const double room = roomAt(time);
        if (room < 0)
            return time;
        time = speed > 0 && stride > 0 ? time + std::max(room, stride) / speed : infinity;
    }
    return std::nullopt;
}

template <class Room>
std::optional<double> watchAlone(const BrickSurvey& survey, int brick, SearchBudget& budget,
                                 const Room& roomOf)
{
    const Traveller traveller(survey, brick);
    return firstTimeShort(
        secondsToWatch(traveller.periods), traveller.topSpeed,
        strideAtEdges * survey.shapeOf(brick).thickness(), budget,
        [&](double time) { return roomOf(BrickShape(survey.movingWorld(), brick, time)); });
}

/// How far `inner` is from sticking out of `outer`.
double roomIn(const Bounds& outer, const Bounds& inner)
{
    return std::min({inner.min.x - outer.min.x, inner.min.y - outer.min.y,
                     outer.max.x - inner.max.x, outer.max.y - inner.max.y});
}

/// Below 0 where they overlap by more than a sliver.
double roomBetween(const BrickShape& first, const BrickShape& second, SearchBudget& budget)
{
    const double apart = length(first.center() - second.center()) - first.reach() - second.reach();
    if (apart > first.reach())
        return apart;
    if (const std::optional<double> gap = first.gapTo(second)) {
        budget.spend(first.costOfGapTo(second));
        return *gap + sliverOf(first, second);
    }
    budget.spend(20);
    // That distance errs towards more.
    if (const double distance = first.distanceTo(second); distance > sliverOf(first, second))
        return distance / 2;
    budget.spend(100);
    return shareMoreThanASliver(first, second) ? -1 : 0;
}

std::optional<double> firstCollision(const BrickSurvey& survey, const Traveller& first,
                                     const Traveller& second, double until, SearchBudget& budget)
{
    budget.spend(1);
    const BrickShape& ours = survey.shapeOf(first.brick);
    const BrickShape& theirs = survey.shapeOf(second.brick);
    if (!first.range.box.grown(-sliverOf(ours, theirs)).touches(second.range.box) ||
        !first.range.comesWithin(0, second.range) || !survey.canMeet(first.brick, second.brick))
        return std::nullopt;
    std::vector<double> periods = first.periods;
    periods.insert(periods.end(), second.periods.begin(), second.periods.end());
    const World& world = survey.movingWorld();
    return firstTimeShort(
        std::min(secondsToWatch(periods), until), first.topSpeed + second.topSpeed,
        strideAtBricks * std::min(ours.thickness(), theirs.thickness()), budget, [&](double time) {
            return roomBetween({world, first.brick, time}, {world, second.brick, time}, budget);
        });
}

/// All the bricks of one carrier, or else one that has none.
struct Party {
    std::vector<Traveller> members;
    Bounds range;
};

/// Those with a carrier come first.
std::vector<Party> partiesOf(const BrickSurvey& survey)
{
    std::vector<Party> parties(survey.carriers().all().size());
    for (const int brick : survey.bricks()) {
        Party& party =
            survey.isCarried(brick) ? parties[survey.carrierOf(brick)] : parties.emplace_back();
        party.range = party.range.united(party.members.emplace_back(survey, brick).range.box);
    }
    return parties;
}

} // namespace

std::optional<double> firstTimeOutside(const BrickSurvey& survey, int brick, double slack,
                                       SearchBudget& budget)
{
    const Arena& arena = survey.world().arena();
    const Range range = survey.rangeOf(brick);
    if ((arena.isRound() ? arena.radius - length(range.center) - range.radius
                         : roomIn(arena.bounds(), range.box)) > -slack)
        return std::nullopt;
    return watchAlone(survey, brick, budget, [&](const BrickShape& shape) {
        return slack + (arena.isRound() ? arena.radius - shape.farthestDistance({})
                                        : roomIn(arena.bounds(), shape.bounds()));
    });
}

std::optional<double> firstTimeInPaddlesWay(const BrickSurvey& survey, int brick, double slack,
                                            SearchBudget& budget)
{
    const Paddle& paddle = survey.paddle();
    const double radius = survey.world().ballRadius();
    const double serveTop = paddle.frontDepth() - 2 * radius;
    const Range range = survey.rangeOf(brick);
    if ((paddle.isRound() ? length(range.center) + range.radius : range.box.max.y) <
        serveTop + slack)
        return std::nullopt;
    // The waiting ball rides along with the paddle, and must not be served through steel.
    const double top = survey.kindOf(brick).indestructible ? serveTop : paddle.frontDepth();
    return watchAlone(survey, brick, budget, [&](const BrickShape& shape) {
        const Bounds bounds = shape.bounds();
        const double toLane =
            paddle.isRound()
                ? std::max(top - shape.farthestDistance({}),
                           shape.signedDistance({}) - paddle.backDepth())
                : std::max({top - bounds.max.y, bounds.min.y - paddle.backDepth(), -bounds.max.x,
                            bounds.min.x - survey.world().arena().width});
        return slack + std::min(toLane, shape.signedDistance(paddle.servePoint()) - radius);
    });
}

std::vector<Sighting> findCollisions(const BrickSurvey& survey, SearchBudget& budget)
{
    if (survey.carriers().areStill())
        return {};
    const std::vector<Party> parties = partiesOf(survey);
    std::vector<Bounds> ranges;
    ranges.reserve(parties.size());
    for (const Party& party : parties)
        ranges.push_back(party.range);
    const BlockGrid grid(std::move(ranges), survey.world().ballRadius(), survey.world().field());

    std::map<int, double> times;
    double earliest = infinity;
    const auto meet = [&](const Traveller& first, const Party& others) {
        for (auto second = others.members.begin();
             second != others.members.end() && !budget.isSpent(); ++second) {
            const bool areKnown = times.contains(first.brick) && times.contains(second->brick);
            budget.spend(1);
            if (const auto time = firstCollision(survey, first, *second,
                                                 areKnown ? earliest : infinity, budget)) {
                earliest = std::min(earliest, *time);
                for (const int brick : {first.brick, second->brick})
                    times[brick] = std::min(times.emplace(brick, *time).first->second, *time);
            }
        }
    };
    std::vector<int> lastMet(parties.size(), -1);
    for (int carrier = 0; carrier < std::ssize(survey.carriers().all()) && !budget.isSpent();
         ++carrier) {
        grid.search(parties[carrier].range, [&](int other) {
            budget.spend(1);
            if (other <= carrier || std::exchange(lastMet[other], carrier) == carrier)
                return;
            for (const Traveller& member : parties[carrier].members) {
                budget.spend(1);
                if (member.range.box.touches(parties[other].range))
                    meet(member, parties[other]);
            }
        });
    }
    std::vector<Sighting> sightings;
    sightings.reserve(times.size());
    for (const auto& [brick, time] : times)
        sightings.push_back({brick, time});
    return sightings;
}

} // namespace ringbrick
