#include "engine/formats/cell_layout.h"

#include <algorithm>

// The blocks of the commonest size decide. Each pitch that they suggest is tried, and the first
// that holds most of them wins. Flush cells come early, so a hole that a brick would just fill
// stays one.

namespace ringbrick {
namespace {

constexpr double slackShare = 0.01; ///< Of a cell.
/// Of a brick's height: the rows of a honeycomb, or of packed discs, reach into each other.
constexpr double nestedShare = 0.7;

using Axis = double Vec2::*;

struct Tally {
    double value = 0;
    std::ptrdiff_t count = 0;
};

Tally commonest(std::vector<double> values)
{
    std::ranges::sort(values);
    Tally best;
    for (auto run = values.begin(); run != values.end();) {
        const auto end = std::upper_bound(run, values.end(), *run + std::abs(*run) * 1e-9);
        best = end - run > best.count ? Tally{*run, end - run} : best;
        run = end;
    }
    return best;
}

/// The blocks of the commonest size along one direction.
struct UsualBlocks {
    UsualBlocks(const Level& level, std::span<const Bounds> boxes, Axis axis, double cell)
        : edge(level.arena.bounds().min.*axis)
    {
        std::vector<double> sizes;
        for (const Bounds& box : boxes)
            sizes.push_back(box.size().*axis);
        size = commonest(sizes).value;
        for (const Bounds& box : boxes) {
            if (std::abs(box.size().*axis - size) <= slackShare * size)
                centers.push_back(box.center());
        }
        if ((level.gridGap > 0 || level.gridStagger > 0) && size < (1 + slackShare) * cell &&
            size > cell / 2 - level.gridGap)
            statedPitch = cell;
    }

    double edge;
    double size = 0;
    std::optional<double> statedPitch;
    std::vector<Vec2> centers;
};

/// What the steps of at least `shortest` between neighbours suggest.
std::vector<double> pitchesAmong(std::vector<double> centers, double size, double shortest)
{
    std::ranges::sort(centers);
    std::vector<double> steps;
    for (std::size_t index = 1; index < centers.size(); ++index) {
        if (const double step = centers[index] - centers[index - 1]; step > shortest)
            steps.push_back(step);
    }
    if (steps.empty())
        return {};
    std::vector<double> pitches;
    const double span = centers.back() - centers.front();
    for (const double step : {commonest(steps).value, std::ranges::min(steps)}) {
        // A space that a brick would fit into is a hole, unless the level's grid says otherwise.
        if (step < 2 * size)
            pitches.insert(
                pitches.end(),
                {step, span / std::round(span / step)}); // Rounded coordinates would add up.
    }
    return pitches;
}

struct Fit {
    CellLine line;
    std::ptrdiff_t held = -1;
};

Fit fitOf(const UsualBlocks& usual, std::span<const double> centers, double pitch)
{
    std::vector<double> phases;
    for (const double center : centers) {
        const double cells = (center - usual.edge) / pitch;
        phases.push_back(std::round((cells - std::floor(cells + slackShare)) * 1e6) / 1e6);
    }
    const CellLine line{usual.size, pitch, usual.edge + commonest(phases).value * pitch};
    return {line,
            std::ranges::count_if(centers, [&](double center) { return line.isCenter(center); })};
}

std::vector<double> usualPitches(const UsualBlocks& usual, std::span<const double> centers,
                                 double shortest)
{
    std::vector<double> pitches =
        pitchesAmong({centers.begin(), centers.end()}, usual.size, shortest);
    pitches.insert(pitches.begin(), {usual.statedPitch.value_or(usual.size), usual.size});
    return pitches;
}

Fit bestFit(const UsualBlocks& usual, Axis axis, double shortestShare, double otherGap)
{
    std::vector<double> centers;
    centers.reserve(usual.centers.size());
    for (const Vec2 center : usual.centers)
        centers.push_back(center.*axis);
    std::vector<double> pitches = usualPitches(usual, centers, shortestShare * usual.size);
    // Where no two are neighbours, the gap may still show the other way.
    pitches.insert(pitches.begin() + 2, usual.size + std::max(otherGap, 0.0));
    Fit best;
    for (const double pitch : pitches) {
        if (const Fit fit = fitOf(usual, centers, pitch); fit.held > best.held)
            best = fit;
    }
    return best;
}

/// Nothing unless shifting every other row holds more blocks than `toBeat`.
std::optional<std::array<CellLine, 2>> staggeredRows(const UsualBlocks& usual, const CellLine& down,
                                                     std::ptrdiff_t toBeat)
{
    std::array<std::vector<double>, 2> centers;
    for (const Vec2 center : usual.centers)
        centers[down.cellOf(center.y) % 2 == 0 ? 0 : 1].push_back(center.x);
    // Unless the level says so, one stray block is no bond.
    const std::ptrdiff_t fewest = usual.statedPitch ? 1 : 2;
    std::optional<std::array<CellLine, 2>> best;
    for (const std::vector<double>& some : centers) {
        for (const double pitch : usualPitches(usual, some, (1 - slackShare) * usual.size)) {
            const Fit even = fitOf(usual, centers[0], pitch);
            const Fit odd = fitOf(usual, centers[1], pitch);
            if (even.held + odd.held > toBeat && std::min(even.held, odd.held) >= fewest &&
                !even.line.isCenter(odd.line.firstCenter)) {
                toBeat = even.held + odd.held;
                best = {even.line, odd.line};
            }
        }
    }
    if (!best)
        return best;
    // The rows that fit the wall better keep their columns, and the others fall in with them.
    const auto [kept, moved] =
        std::minmax({&best->front(), &best->back()}, [&](const CellLine* a, const CellLine* b) {
            return std::abs(a->firstCenter - usual.edge - a->pitch / 2) <
                   std::abs(b->firstCenter - usual.edge - b->pitch / 2);
        });
    moved->firstCenter +=
        moved->pitch *
        std::floor((kept->firstCenter - moved->firstCenter) / moved->pitch + 0.5 + slackShare);
    return best;
}

double placeOn(const CellLine& line, double coordinate)
{
    return std::clamp((coordinate - line.firstCenter) / line.pitch, -1e8, 1e8);
}

} // namespace

int CellLine::cellOf(double coordinate) const
{
    return static_cast<int>(std::lround(placeOn(*this, coordinate)));
}

bool CellLine::isCenter(double coordinate) const
{
    return std::abs(placeOn(*this, coordinate) - cellOf(coordinate)) < slackShare;
}

bool CellLine::holds(double center, double size) const
{
    return isCenter(center) && std::abs(size - brickSize) < slackShare * pitch;
}

CellLayout::CellLayout(const Level& level, std::span<const Bounds> boxes)
{
    const Vec2 cell{level.gridWidth(), level.gridHeight()};
    if (boxes.empty()) {
        const Vec2 first = level.arena.bounds().min + cell / 2;
        down = {cell.y, cell.y, first.y};
        rows.fill({cell.x, cell.x, first.x});
        return;
    }
    const UsualBlocks x(level, boxes, &Vec2::x, cell.x);
    const UsualBlocks y(level, boxes, &Vec2::y, cell.y);
    const bool canNest = std::ranges::any_of(
        level.blocks, [](const Block& block) { return block.shape != BlockShape::Box; });
    const CellLine columns = bestFit(x, &Vec2::x, 1 - slackShare, 0).line;
    down =
        bestFit(y, &Vec2::y, canNest ? nestedShare : 1 - slackShare, columns.pitch - x.size).line;
    const Fit straight = bestFit(x, &Vec2::x, 1 - slackShare, down.pitch - y.size);
    // What the level states wins a tie.
    const bool saysStaggered =
        level.gridStagger > 0 && x.statedPitch && straight.line.pitch != *x.statedPitch;
    rows = staggeredRows(x, down, straight.held - (saysStaggered ? 1 : 0))
               .value_or(std::array{straight.line, straight.line});
}

} // namespace ringbrick
