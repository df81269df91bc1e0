#include "engine/formats/own/game_groups.h"

#include "engine/json/group_reader.h"
#include "engine/json/pack_limits.h"
#include "engine/level/course.h"
#include "engine/level/limits.h"
#include "engine/level/motion_fields.h"

namespace ringbrick {
namespace {

constexpr int mostPointsOfCourse = limits::pointsInPath * Course::piecesInCurve + 1;
constexpr int mostKeysOfCourse = 4 * limits::pointsInPath + 1;
/// As a share of a period, or of a path's length.
constexpr double courseTolerance = 1e-7;

/// A path as game JSON has it.
struct WorkedCourse {
    std::vector<Vec2> line;
    std::vector<double> distances; ///< To each point of the line.
    std::vector<Course::Key> keys;

    bool isNear(double first, double second) const
    {
        return std::abs(first - second) <= courseTolerance * distances.back();
    }
    bool hasLineOf(const Course& course) const
    {
        return std::ranges::equal(line, course.line(),
                                  [this](Vec2 a, Vec2 b) { return isNear(length(a - b), 0); });
    }
    bool hasKeysOf(const Course& course) const
    {
        return std::ranges::equal(keys, course.keys(), [this](Course::Key a, Course::Key b) {
            return std::abs(a.time - b.time) <= courseTolerance && isNear(a.distance, b.distance);
        });
    }
};

WorkedCourse readWorkedCourse(ObjectReader& object, const GameNumbers& numbers)
{
    WorkedCourse course;
    const JsonValue points = readArray(object.require("points"), mostPointsOfCourse,
                                       Message::tr("%1 points are more than the limit of %2"));
    if (points.size() < 2)
        points.fail(Message::tr("a path needs at least 2 points"));
    for (const JsonValue point : points) {
        const Vec2 offset = numbers.offset(point);
        course.distances.push_back(course.line.empty() ? 0
                                                       : course.distances.back() +
                                                             length(offset - course.line.back()));
        course.line.push_back(offset);
    }
    for (const JsonValue key : readArray(object.require("keys"), mostKeysOfCourse)) {
        const auto [time, distance] = readGamePair(key);
        course.keys.push_back(
            {readGameNumber(time), readGameNumber(distance) * numbers.space.unit});
    }
    return course;
}

/// Every `stride`th point of the line.
std::vector<PathPoint> pathPointsOf(const WorkedCourse& course, bool closed, std::size_t stride)
{
    std::vector<PathPoint> points;
    for (std::size_t index = 0; index + (closed ? 1 : 0) < course.line.size(); index += stride)
        points.push_back({course.line[index]});
    return points;
}

/// A pause is two keys at one distance. Those of the way back repeat the way out, and match no
/// later point.
void restorePauses(Motion& path, const WorkedCourse& course)
{
    const std::size_t stride = path.smooth ? Course::piecesInCurve : 1;
    std::size_t point = 0;
    for (std::size_t index = 1; index < course.keys.size(); ++index) {
        const Course::Key from = course.keys[index - 1];
        const Course::Key to = course.keys[index];
        if (from.distance != to.distance || to.time <= from.time)
            continue;
        while (point < path.points.size() &&
               !course.isNear(course.distances[point * stride], to.distance))
            ++point;
        if (point == path.points.size())
            return;
        const double seconds = (to.time - from.time) * path.period;
        path.points[point++].pause = simplestNear(seconds, [&](double pause) {
            return std::abs(pause - seconds) <= 1e-14 * path.period;
        });
    }
}

void restorePath(Motion& path, JsonValue where, const WorkedCourse& course, Conversion& conversion)
{
    path.closed = course.line.size() > 2 && course.line.front() == course.line.back() &&
                  !course.keys.empty() && course.keys.back().distance > 0;
    if (course.line.size() % Course::piecesInCurve == 1) {
        path.points = pathPointsOf(course, path.closed, Course::piecesInCurve);
        path.smooth = true;
        path.smooth = path.points.size() >= 2 && course.hasLineOf(Course(path));
    }
    if (!path.smooth)
        path.points = pathPointsOf(course, path.closed, 1);
    if (course.distances.back() > 0)
        restorePauses(path, course);
    refuse(where, motionFault(path));
    if (!course.hasKeysOf(Course(path)))
        conversion.note(Message::tr("a path's \"keys\" do not follow from its points and pauses, "
                                    "so its timing is changed"));
}

Motion readGameMotion(JsonValue value, const GameNumbers& numbers, Conversion& conversion)
{
    ObjectReader object(value, conversion.warnings);
    Motion motion{.type = readKeyword(object.require("type"), motionTypes())};
    const NumberFields<Motion> fields = fieldsOf(motion.type).numbers;
    const auto degrees = [&](std::string_view key, bool isTurn) {
        const auto angle = object.find(key);
        const Quantity quantity = quantityOf(fields, key);
        return angle ? (isTurn ? numbers.turn(*angle, quantity) : numbers.amount(*angle, quantity))
                     : 0;
    };
    const bool isSpin = motion.type == MotionType::Spin;
    motion.phase = degrees("phase", isSpin);
    motion.spread = degrees("spread", isSpin);
    const JsonValue omega = object.require("omega");
    if (isSpin) {
        motion.spin = numbers.turn(omega, quantityOf(fields, "spin"));
    } else {
        const double rate = readNumber(omega, {Unit::Factor, 1e-9, 1e9});
        const auto givesRate = [&](double period) {
            return period > 0 && 360 / period * radiansPerDegree == rate;
        };
        motion.period = withinLimits(simplestNear(360 * radiansPerDegree / rate, givesRate),
                                     quantityOf(fields, "period"), omega);
    }
    if (motion.type == MotionType::Path) {
        const auto ease = object.find("ease");
        motion.ease = ease && readBoolean(*ease);
        restorePath(motion, value, readWorkedCourse(object, numbers), conversion);
    } else if (motion.type == MotionType::Orbit) {
        motion.radii = numbers.offset(object.require("radii"));
        motion.tilt = degrees("tilt", true);
    } else {
        motion.pivot = numbers.place(object.require("pivot"));
        motion.angle = isSpin ? 0 : degrees("angle", true);
    }
    object.warnOfUnknownKeys();
    return motion;
}

} // namespace

Groups readGameGroups(JsonValue value, const GameNumbers& numbers, Conversion& conversion)
{
    PackTally tally;
    Groups groups = blankGroupsIn(value, tally);
    const GroupNameReader names(groups);
    for (const JsonValue each : value) {
        ObjectReader object(each, conversion.warnings);
        Group& group = groups.find(each.key())->second;
        for (const auto& [key, link] : {std::pair{"parent", &group.parent},
                                        {"after", &group.after},
                                        {"until", &group.until}}) {
            if (const auto name = object.find(key))
                *link = names.read(*name);
        }
        if (const auto motion = object.find("motion"))
            group.motion = readGameMotion(*motion, numbers, conversion);
        object.warnOfUnknownKeys();
    }
    for (const JsonValue group : value)
        refuse(group, nestingFault(groups, group.key()));
    return groups;
}

} // namespace ringbrick
