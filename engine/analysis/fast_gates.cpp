#include "engine/analysis/fast_gates.h"

// A ball in a gate flies inwards until the gate's side strikes it, which takes no longer than the
// gate takes to pass. A side that is much faster than the ball sends it off along the tangent, and
// it then gains less than v/ω on the centre: seen from the ring, that is all the centrifugal force
// allows. Later strikes only slow its way inwards.

namespace ringbrick {
namespace {

/// How many times faster than the ball a gate's side must be for that to hold.
constexpr double leastSideSpeed = 1.5;
constexpr int depthsTried = 16;

struct RingMotion {
    double turnRate = 0; ///< Radians a second, either way.
    bool travels = false;
};

/// Nothing unless it turns steadily about its own centre.
std::optional<RingMotion> motionOfRing(const Racecourse& course, int ring)
{
    const RingShape& shape = course.survey.ring(ring);
    double spin = shape.spin;
    bool travels = false;
    for (std::string_view name = course.level.rings[ring].group; !name.empty();) {
        const Group& group = course.level.groups.find(name)->second;
        name = group.parent;
        if (!group.motion)
            continue;
        if (!group.motion->turns())
            travels = true;
        else if (group.motion->type == MotionType::Spin && !travels &&
                 group.motion->pivot == shape.center)
            spin += group.motion->spin;
        else
            return std::nullopt;
    }
    return RingMotion{std::abs(spin) * radiansPerDegree, travels};
}

/// In radians, between two of `walls`, which are the ring's and in rising order.
double widestOpening(const RingShape& shape, std::span<const int> walls)
{
    int slots = walls.front() + shape.count - walls.back();
    for (std::size_t index = 1; index < walls.size(); ++index)
        slots = std::max(slots, walls[index] - walls[index - 1]);
    return ((slots - 1) * shape.pitch() + shape.gap) * radiansPerDegree;
}

/// A distance from the ring's centre that no ball's centre gets within, if it also keeps the ball
/// from all in the hole.
std::optional<double> nearestApproach(const RingShape& shape, double opening, double turnRate,
                                      double ballRadius, double speed)
{
    const double mouth = shape.outer + ballRadius;
    for (int step = 1; step <= depthsTried; ++step) {
        const double radius = std::lerp(mouth, shape.inner + ballRadius, 1.0 * step / depthsTried);
        if (turnRate * radius < leastSideSpeed * speed)
            break;
        const double struckAt = mouth - speed * opening / (turnRate - speed / radius);
        if (struckAt > length({radius, speed / turnRate}))
            return radius;
    }
    return std::nullopt;
}

/// The speed of the fastest brick outside the ring. Nothing if a ball could be squeezed against the
/// ring, served into it, or come out of a portal inside it.
std::optional<double> paceAround(const Racecourse& course, int ring, int viewer,
                                 SearchBudget& budget)
{
    const BrickSurvey& survey = course.survey;
    const Band band = survey.bandOf(ring);
    const double room = 2 * survey.world().ballRadius();
    const Range places =
        survey.carriers().at(viewer).rangeOf(Range::ofDisc(band.center, band.outer));
    const Arena& arena = survey.world().arena();
    const Bounds swept = places.box.grown(room);
    const double depth =
        arena.isRound() ? length(places.center) + places.radius + room : swept.max.y;
    if (depth > survey.paddle().frontDepth() ||
        (!arena.isRound() && (swept.min.x < 0 || swept.min.y < 0 || swept.max.x > arena.width)))
        return std::nullopt;

    const int own = survey.lastingBrickOf(ring);
    double fastest = 0;
    budget.spend(10 * survey.bricks().size());
    for (const int brick : survey.bricks()) {
        const bool isPortal = survey.kindOf(brick).portal;
        if (!isPortal && (survey.world().ringOf(brick) == ring || !survey.canMeet(own, brick)))
            continue;
        const Range range = survey.rangeOf(brick, viewer);
        const Band other =
            survey.carrierOf(brick) == viewer || survey.carrierOf(brick) == survey.carrierOf(own)
                ? survey.sweptFrom(band.center, brick)
                : Band{band.center, range.signedDistance(band.center),
                       length(range.center - band.center) + range.radius};
        if (other.outer <= band.inner * (1 + 1e-9) && !isPortal)
            continue;
        if (other.inner < band.outer + room)
            return std::nullopt;
        fastest = std::max(fastest, course.pace.ofBrick(brick));
    }
    return fastest;
}

std::optional<FastGate> fastGateOf(const Racecourse& course, int ring, SearchBudget& budget)
{
    const BrickSurvey& survey = course.survey;
    const std::optional<RingMotion> motion = motionOfRing(course, ring);
    std::vector<int> walls;
    std::ranges::copy_if(survey.bricksOf(ring), std::back_inserter(walls), [&](int brick) {
        const Kind& kind = survey.kindOf(brick);
        const bool opens = kind.soft && (course.powers.pierces || course.powers.softens);
        return kind.indestructible && !opens;
    });
    if (!motion || walls.empty())
        return std::nullopt;

    const RingShape& shape = survey.ring(ring);
    const double ballRadius = survey.world().ballRadius();
    const double opening = widestOpening(shape, walls);
    const int viewer = motion->travels ? survey.carrierOfRing(ring) : stillBody;
    const Body& carrier = survey.carriers().at(viewer);
    const double drift =
        carrier.distortionIn(carrier.rangeOf(Range::ofDisc(shape.center, 0))).addedSpeed;
    const auto speedAfter = [&](double pace) {
        return course.pace.ofBall(course.powers, pace) + drift;
    };
    // Most rings are too slow even for a ball that nothing else has thrown.
    if (opening == 0 ||
        !nearestApproach(shape, opening, motion->turnRate, ballRadius, speedAfter(0)))
        return std::nullopt;
    const std::optional<double> pace = paceAround(course, ring, viewer, budget);
    if (!pace)
        return std::nullopt;
    const double speed = speedAfter(*pace);
    const auto nearest = nearestApproach(shape, opening, motion->turnRate, ballRadius, speed);
    if (!nearest)
        return std::nullopt;
    return FastGate{
        {walls.front(), viewer, shape.center, shape.inner, *nearest},
        {opening / motion->turnRate, (shape.outer - shape.inner + 2 * ballRadius) / speed}};
}

} // namespace

std::vector<FastGate> findFastGates(const Racecourse& course, SearchBudget& budget)
{
    // A bolt is faster than a ball, and a thrown ball that splits turns inwards. To stepped
    // collisions a gate has no sides.
    const Powers& powers = course.powers;
    std::vector<FastGate> gates;
    if (powers.bolts || powers.manyBalls || powers.grows || course.survey.isStepped())
        return gates;
    for (int ring = 0; ring < course.survey.ringCount() && !budget.isSpent(); ++ring) {
        if (const std::optional<FastGate> gate = fastGateOf(course, ring, budget))
            gates.push_back(*gate);
    }
    return gates;
}

} // namespace ringbrick
