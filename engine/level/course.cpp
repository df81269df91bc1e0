#include "engine/level/course.h"

#include "engine/geometry/angle.h"
#include <algorithm>
#include <cassert>

namespace ringbrick {

namespace {

/// The way that a smooth curve heads through each point. The last of a closed line is its first.
std::vector<Vec2> headingsThrough(std::span<const Vec2> points, bool closed)
{
    const std::size_t last = points.size() - 1;
    const auto chord = [&](std::size_t from) {
        return normalized(points[from + 1] - points[from], {});
    };
    std::vector<Vec2> headings(points.size(), chord(0));
    for (std::size_t index = 1; index < last; ++index)
        headings[index] = normalized(chord(index - 1) + chord(index), {});
    // An open end mirrors its neighbour, which makes an arc between the two.
    const auto mirrored = [](Vec2 heading, Vec2 line) {
        return line * (2 * dot(heading, line)) - heading;
    };
    headings[0] =
        closed ? normalized(chord(last - 1) + chord(0), {}) : mirrored(headings[1], chord(0));
    headings[last] = closed ? headings[0] : mirrored(headings[last - 1], chord(last - 1));
    return headings;
}

/// Cubic Bézier curves, with arms of the length that makes a circle of points that lie on one.
std::vector<Vec2> curveThrough(std::span<const Vec2> points, bool closed)
{
    const std::vector<Vec2> headings = headingsThrough(points, closed);
    std::vector<Vec2> curve;
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
        const Vec2 chord = points[index + 1] - points[index];
        const auto arm = [&](Vec2 heading) {
            return heading *
                   (length(chord) * 2 / 3 / (1 + std::max(dot(heading, normalized(chord)), 0.0)));
        };
        const Vec2 first = arm(headings[index]);
        const Vec2 second = chord - arm(headings[index + 1]);
        for (int piece = 0; piece < Course::piecesInCurve; ++piece) {
            const double done = static_cast<double>(piece) / Course::piecesInCurve;
            const double left = 1 - done;
            curve.push_back(points[index] + (first * left + second * done) * (3 * left * done) +
                            chord * (done * done * done));
        }
    }
    curve.push_back(points.back());
    return curve;
}

/// The share of its time in which an eased leg covers a share of its way.
double easedTimeTo(double way)
{
    return angleOf({1 - 2 * way, 2 * std::sqrt(way * (1 - way))}) / 180;
}

} // namespace

Course::Course(const Motion& path) : m_isEased(path.ease)
{
    assert(path.points.size() >= 2 && path.pausedSeconds() < path.period);
    for (const PathPoint& point : path.points)
        m_line.push_back(point.offset);
    if (path.closed)
        m_line.push_back(path.points.front().offset);
    if (path.smooth)
        m_line = curveThrough(m_line, path.closed);

    std::vector<double> distances;
    for (std::size_t index = 0; index < m_line.size(); ++index) {
        distances.push_back(
            index == 0 ? 0 : distances.back() + length(m_line[index] - m_line[index - 1]));
        m_bounds = m_bounds.united({m_line[index], m_line[index]});
    }
    addKeys(path, distances);
    for (std::size_t index = 1; index < m_keys.size(); ++index)
        addLeg(m_keys[index - 1], m_keys[index], distances);
    m_pieces.back().until = 1;
}

void Course::addKeys(const Motion& path, std::span<const double> distances)
{
    const int count = static_cast<int>(path.points.size());
    const int farEnd = path.closed ? count : count - 1;
    const int lastVisit = path.closed ? farEnd : 2 * farEnd;
    const double wholeWay = distances.back() * (path.closed ? 1 : 2);
    const double moving = 1 - path.pausedSeconds() / path.period;
    double paused = 0;
    for (int visit = 0; visit < lastVisit && wholeWay > 0; ++visit) {
        const int point = std::min(visit, 2 * farEnd - visit);
        const double pause = path.points[point].pause / path.period;
        if (pause == 0 && visit != 0 && visit != farEnd)
            continue;
        const double distance =
            distances[static_cast<std::size_t>(point) * (path.smooth ? piecesInCurve : 1)];
        const double time =
            paused + moving * (visit > farEnd ? wholeWay - distance : distance) / wholeWay;
        m_keys.push_back({time, distance});
        if (pause > 0)
            m_keys.push_back({time + pause, distance});
        paused += pause;
    }
    if (m_keys.empty())
        m_keys.emplace_back();
    m_keys.push_back({1, path.closed ? distances.back() : 0});
}

void Course::addLeg(Key from, Key to, std::span<const double> distances)
{
    const double duration = to.time - from.time;
    const double way = to.distance - from.distance;
    if (duration <= 0)
        return;
    if (way == 0) {
        m_pieces.push_back(
            {to.time, from.time, 0,
             m_line[std::ranges::lower_bound(distances, from.distance) - distances.begin()]});
        return;
    }
    const int step = way > 0 ? 1 : -1;
    for (auto corner = std::ranges::lower_bound(distances, from.distance) - distances.begin();
         distances[corner] != to.distance; corner += step) {
        const double covered = distances[corner + step] - distances[corner];
        if (covered == 0)
            continue;
        const Vec2 heading = (m_line[corner + step] - m_line[corner]) / covered;
        const double share = (distances[corner + step] - from.distance) / way;
        m_pieces.push_back({from.time + duration * (m_isEased ? easedTimeTo(share) : share),
                            from.time, 1 / duration,
                            m_line[corner] + heading * (from.distance - distances[corner]),
                            heading * way});
    }
    const double speed = std::abs(way) / duration * (m_isEased ? std::numbers::pi / 2 : 1);
    m_topSpeed = std::max(m_topSpeed, speed);
    m_topAcceleration =
        std::max(m_topAcceleration, m_isEased ? speed * std::numbers::pi / duration : 0);
}

Course::Spot Course::at(double time) const
{
    const Piece& piece =
        *std::ranges::upper_bound(m_pieces.begin(), m_pieces.end() - 1, time, {}, &Piece::until);
    double share = (time - piece.legStart) * piece.legsPerTime;
    double slope = piece.legsPerTime;
    if (m_isEased) {
        const Vec2 wave = direction(180 * share);
        share = (1 - wave.x) / 2;
        slope *= wave.y * (std::numbers::pi / 2);
    }
    return {piece.start + piece.span * share, piece.span * slope, piece.until - time};
}

bool Course::operator==(const Course& other) const
{
    return m_isEased == other.m_isEased && m_line == other.m_line &&
           std::ranges::equal(m_keys, other.m_keys, [](Key a, Key b) {
               return a.time == b.time && a.distance == b.distance;
           });
}

} // namespace ringbrick
