#include "engine/analysis/ring_barriers.h"

namespace ringbrick {
namespace {

constexpr int samplesPerStretch = 40;

/// Clockwise, in degrees at time 0.
struct Arc {
    double from = 0;
    double to = 0;
};

struct Wheel {
    int ring = 0;
    std::vector<Arc> walls; ///< Its runs of indestructible bricks.
};

Wheel wheelOf(const BrickSurvey& survey, const std::vector<bool>& walls, int ring)
{
    const auto& [shape, firstBrick] = survey.world().rings()[ring];
    Wheel wheel{ring};
    for (int previous = -2; const int brick : survey.bricksOf(ring)) {
        if (!walls[brick])
            continue;
        const double middle = shape.slotAngle(brick - firstBrick, 0);
        if (shape.gap == 0 && previous == brick - 1)
            wheel.walls.back().to = middle + shape.halfWidth();
        else
            wheel.walls.push_back({middle - shape.halfWidth(), middle + shape.halfWidth()});
        previous = brick;
    }
    return wheel;
}

/// How many degrees past a brick's end it touches a ball whose centre is at `radius`; nothing if
/// the ball is clear of the ring.
std::optional<double> overhang(const RingShape& ring, double radius, double ballRadius)
{
    if (radius <= ring.inner - ballRadius || radius >= ring.outer + ballRadius)
        return std::nullopt;
    return radius + ring.inner <= ballRadius ? 180 : ring.overhang(radius, ballRadius);
}

bool isShutAt(const BrickSurvey& survey, std::span<const Wheel> wheels, double radius,
              double ballRadius, SearchBudget& budget)
{
    std::vector<Arc> arcs;
    double covered = 0; // From 0 up to here.
    for (const Wheel& wheel : wheels) {
        const std::optional<double> extra = overhang(survey.ring(wheel.ring), radius, ballRadius);
        for (std::size_t index = 0; extra && index < wheel.walls.size(); ++index) {
            const Arc& wall = wheel.walls[index];
            const double from = wrapped360(wall.from - *extra);
            arcs.push_back({from, from + wall.to - wall.from + 2 * *extra});
            covered = std::max(covered, arcs.back().to - 360);
        }
    }
    budget.spend(wheels.size() + 4 * arcs.size());
    std::ranges::sort(arcs, {}, &Arc::from);
    for (const Arc& arc : arcs) {
        if (arc.from <= covered)
            covered = std::max(covered, arc.to);
    }
    return covered >= 360;
}

/// Of rings that turn as one, whose gates must also line up.
void addBarriers(const BrickSurvey& survey, std::span<const Wheel> wheels, double ballRadius,
                 SearchBudget& budget, std::vector<Band>& barriers)
{
    std::vector<double> radii;
    for (const Wheel& wheel : wheels) {
        const RingShape& ring = survey.ring(wheel.ring);
        // A gate is at its narrowest close to an edge.
        for (const auto& [from, to] : {std::pair{ring.inner - ballRadius, ring.inner + ballRadius},
                                       {ring.inner, ring.outer},
                                       {ring.outer - ballRadius, ring.outer + ballRadius}}) {
            for (int sample = 0; sample <= samplesPerStretch; ++sample)
                radii.push_back(std::max(
                    std::lerp(from, to, (sample + 0.01) / (samplesPerStretch + 0.02)), 0.0));
        }
    }
    std::ranges::sort(radii);
    bool wasShut = false;
    double last = -infinity;
    for (const double radius : radii) {
        if (radius - last < ballRadius / samplesPerStretch || budget.isSpent())
            continue;
        last = radius;
        const bool isShut = isShutAt(survey, wheels, radius, ballRadius, budget);
        if (isShut && wasShut)
            barriers.back().outer = radius;
        else if (isShut)
            barriers.push_back({survey.ring(wheels[0].ring).center, radius, radius});
        wasShut = isShut;
    }
}

} // namespace

std::vector<Band> ringBarriers(const BrickSurvey& survey, const std::vector<bool>& walls,
                               std::span<const int> rings, double ballRadius, SearchBudget& budget)
{
    std::vector<std::vector<Wheel>> groups;
    for (const int ring : rings) {
        Wheel wheel = wheelOf(survey, walls, ring);
        if (wheel.walls.empty())
            continue;
        const auto group = std::ranges::find_if(groups, [&](const std::vector<Wheel>& wheels) {
            return survey.moveAsOne(wheels[0].ring, ring);
        });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(std::move(wheel));
    }
    std::vector<Band> barriers;
    for (const std::vector<Wheel>& wheels : groups)
        addBarriers(survey, wheels, ballRadius, budget, barriers);
    std::erase_if(barriers, [](const Band& band) { return band.inner == band.outer; });
    return barriers;
}

} // namespace ringbrick
