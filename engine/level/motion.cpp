#include "engine/level/motion.h"

namespace ringbrick {

double Motion::pausedSeconds() const
{
    double seconds = 0;
    for (const PathPoint& point : points) {
        const bool isPassedTwice = !closed && &point != &points.front() && &point != &points.back();
        seconds += isPassedTwice ? 2 * point.pause : point.pause;
    }
    return seconds;
}

double Motion::pathLength() const
{
    double total =
        closed && !points.empty() ? length(points.back().offset - points.front().offset) : 0;
    for (std::size_t index = 1; index < points.size(); ++index)
        total += length(points[index].offset - points[index - 1].offset);
    return total;
}

} // namespace ringbrick
