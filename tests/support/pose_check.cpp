#include "tests/support/pose_check.h"

#include "engine/level/course.h"

#include <ranges>
#include <utility>

namespace ringbrick::test {

namespace {

constexpr double degree = std::numbers::pi / 180;

Vec2 turnedBy(Vec2 vector, double degrees)
{
    const double cosine = std::cos(std::fmod(degrees, 360) * degree);
    const double sine = std::sin(std::fmod(degrees, 360) * degree);
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

} // namespace

CheckedPose::CheckedPose(const Level& level, const std::string& group, int place)
{
    for (std::string name = group; !name.empty(); name = level.groups.at(name).parent, place = 0) {
        const std::optional<Motion>& motion = level.groups.at(name).motion;
        if (!motion)
            continue;
        Stage stage{*motion, motion->points};
        stage.motion.phase += place * motion->spread;
        std::vector<PathPoint>& route = stage.route;
        if (motion->closed)
            route.push_back(route.front());
        if (motion->smooth) {
            const Course course(*motion);
            const std::vector<PathPoint> corners = std::exchange(route, {});
            for (std::size_t index = 0; index < course.line().size(); ++index)
                route.push_back(
                    {course.line()[index], index % Course::piecesInCurve == 0
                                               ? corners[index / Course::piecesInCurve].pause
                                               : 0});
        }
        for (auto back = std::ssize(route) - 2; !motion->closed && back >= 0; --back)
            route.push_back(route[back]);
        stage.movingSeconds = motion->period;
        for (std::size_t index = 1; index < route.size(); ++index) {
            stage.routeLength += length(route[index].offset - route[index - 1].offset);
            stage.movingSeconds -= route[index - 1].pause;
        }
        m_stages.insert(m_stages.begin(), std::move(stage));
    }
}

Vec2 CheckedPose::offsetOnRoute(const Stage& stage, double seconds)
{
    const std::vector<PathPoint>& route = stage.route;
    const auto stopsAt = [&](std::size_t index) {
        return route[index].pause > 0 || index + 1 == route.size() ||
               (!stage.motion.closed && 2 * index + 1 == route.size());
    };
    const auto pieceAfter = [&](std::size_t index) {
        return length(route[index + 1].offset - route[index].offset);
    };
    for (std::size_t from = 0; from + 1 < route.size();) {
        if (seconds -= route[from].pause; seconds <= 0)
            return route[from].offset;
        std::size_t to = from + 1;
        double way = pieceAfter(from);
        while (!stopsAt(to))
            way += pieceAfter(to++);
        const double duration = stage.movingSeconds * way / stage.routeLength;
        if (seconds < duration) {
            const double share = seconds / duration;
            double left =
                way * (stage.motion.ease ? (1 - std::cos(std::numbers::pi * share)) / 2 : share);
            while (from + 1 < to && left > pieceAfter(from))
                left -= pieceAfter(from++);
            return route[from].offset +
                   (route[from + 1].offset - route[from].offset) * (left / pieceAfter(from));
        }
        seconds -= duration;
        from = to;
    }
    return route.back().offset;
}

Vec2 CheckedPose::asDrawn(Vec2 point, double time) const
{
    for (const Stage& stage : m_stages) {
        const Motion& motion = stage.motion;
        const double theta =
            motion.phase +
            (motion.type == MotionType::Spin ? motion.spin : 360 / motion.period) * time;
        if (motion.type == MotionType::Path) {
            point = point -
                    offsetOnRoute(stage, (theta / 360 - std::floor(theta / 360)) * motion.period);
            continue;
        }
        const Vec2 wave = turnedBy({1, 0}, theta);
        if (motion.type == MotionType::Orbit)
            point = point -
                    turnedBy({motion.radii.x * (wave.x - 1), motion.radii.y * wave.y}, motion.tilt);
        else
            point = motion.pivot + turnedBy(point - motion.pivot, motion.type == MotionType::Spin
                                                                      ? -theta
                                                                      : -motion.angle * wave.y);
    }
    return point;
}

double CheckedPose::topSpeed(double reach) const
{
    double speed = 0;
    for (const auto& stage : std::views::reverse(m_stages)) {
        const Motion& motion = stage.motion;
        const double radius = std::max(std::abs(motion.radii.x), std::abs(motion.radii.y));
        const double beat = 2 * std::numbers::pi / motion.period;
        const double arm = reach + length(motion.pivot);
        speed += stage.routeLength / stage.movingSeconds * std::numbers::pi / 2 + radius * beat +
                 (std::abs(motion.spin) + std::abs(motion.angle) * beat) * degree * arm;
        double farthest = 2 * radius + 2 * length(motion.pivot);
        for (const PathPoint& point : stage.route)
            farthest = std::max(farthest, length(point.offset));
        reach += farthest;
    }
    return speed;
}

} // namespace ringbrick::test
