#include "editor/tools/spots.h"

#include "engine/level/groups.h"
#include "engine/level/lattice.h"

namespace ringbrick {

namespace {

/// A block that is still to get its spot.
struct Loose {
    Spot* spot;
    Vec2 position;
    double height;
};

int wholeNumber(double value)
{
    constexpr double largest = 1e6;
    return static_cast<int>(std::clamp(std::floor(value), -largest, largest));
}

/// Makes x the degrees from the widest opening among them, and y the distance from the centre.
void unroll(std::vector<Loose>& blocks, Vec2 center)
{
    for (Loose& block : blocks)
        block.position = {wrapped360(angleOf(block.position - center)),
                          length(block.position - center)};
    std::ranges::sort(blocks, {}, [](const Loose& block) { return block.position.x; });
    double start = blocks.front().position.x;
    double widest = start + 360 - blocks.back().position.x;
    for (std::size_t index = 1; index < blocks.size(); ++index) {
        const double opening = blocks[index].position.x - blocks[index - 1].position.x;
        if (opening > widest + 1e-6) {
            widest = opening;
            start = blocks[index].position.x;
        }
    }
    for (Loose& block : blocks)
        block.position.x = wrapped360(block.position.x - start);
}

/// From the top, and each from the left.
std::vector<std::span<Loose>> rowsOf(std::vector<Loose>& blocks)
{
    std::ranges::sort(blocks, {}, [](const Loose& block) { return block.position.y; });
    std::vector<std::span<Loose>> rows;
    for (auto first = blocks.begin(); first != blocks.end();) {
        const double lowest = first->position.y + first->height / 4;
        const auto end = std::find_if(
            first, blocks.end(), [=](const Loose& block) { return block.position.y > lowest; });
        rows.emplace_back(std::exchange(first, end), end);
        std::ranges::sort(rows.back(), {}, [](const Loose& block) { return block.position.x; });
    }
    return rows;
}

/// The usual way from a block to the next in its row, whatever holes and half blocks there are.
double usualPitch(const std::vector<std::span<Loose>>& rows, double fallback)
{
    std::vector<double> steps;
    for (const std::span<Loose> row : rows) {
        for (std::size_t index = 1; index < row.size(); ++index) {
            if (const double step = row[index].position.x - row[index - 1].position.x;
                step > row[index].height / 100)
                steps.push_back(step);
        }
    }
    if (steps.empty())
        return fallback;
    // Sparse rows, as of text, have more holes than neighbours.
    const auto third = steps.begin() + std::ssize(steps) / 3;
    std::ranges::nth_element(steps, third);
    return *third;
}

void placeInRows(const ToolContext& context, std::vector<Loose>& blocks)
{
    if (blocks.empty())
        return;
    const bool goesRound = context.polar && context.snap;
    if (goesRound)
        unroll(blocks, context.level().arena.center());
    const std::vector<std::span<Loose>> rows = rowsOf(blocks);
    const double pitch = usualPitch(rows, context.level().gridWidth());
    const double left = std::ranges::min(blocks, {}, [](const Loose& block) {
                            return block.position.x;
                        }).position.x;
    int columns = 1;
    for (int number = 0; const std::span<Loose> row : rows) {
        int column = -1;
        for (const Loose* last = nullptr; const Loose& block : row) {
            const double steps = last ? (block.position.x - last->position.x) / pitch + 0.5
                                      : (block.position.x - left) / pitch + 1.3;
            column = std::min(column + (goesRound ? 1 : std::max(wholeNumber(steps), 1)),
                              std::numeric_limits<int>::max() / 2);
            *block.spot = {column, static_cast<int>(row.size()), number,
                           static_cast<int>(rows.size())};
            last = &block;
        }
        columns = std::max(columns, column + 1);
        ++number;
    }
    for (const Loose& block : blocks)
        block.spot->columns = goesRound ? block.spot->columns : columns;
}

Spot spotOfRing(const Level& level, int index)
{
    const RingShape own = level.rings[index].shape(level.arena);
    Spot spot{0, own.count, 0, 0};
    for (const Ring& ring : level.rings) {
        if (ring.shape(level.arena).center == own.center) {
            spot.row += ring.outer < own.outer ? 1 : 0;
            ++spot.rows;
        }
    }
    return spot;
}

/// Of those among the targets, from the top and then from the inside. One alone comes after all
/// that were drawn before it, so that a pattern goes on from curve to curve.
std::map<std::string_view, Spot> rowsOfCurves(const ToolContext& context,
                                              const PaintTargets& targets)
{
    const Level& level = context.level();
    const GroupIndex& groups = context.document.groups();
    std::set<std::string_view> targeted;
    for (const BrickRef brick : targets.bricks) {
        const auto group = level.groups.find(groupOf(level, brick));
        if (brick.isBlock() && group != level.groups.end() && group->second.curve)
            targeted.insert(group->first);
    }
    std::vector<std::string_view> rows(targeted.begin(), targeted.end());
    std::ranges::sort(rows, {}, [&](std::string_view name) {
        const Bounds bounds = groups.boundsOf(name);
        return std::pair{std::round(bounds.center().y / level.gridHeight()), bounds.size().x};
    });
    int earlier = 0;
    for (const auto& [name, group] : level.groups) {
        if (rows.size() == 1 && group.curve &&
            groups.ownMembersOf(name).blocks < groups.ownMembersOf(rows[0]).blocks)
            ++earlier;
    }
    std::map<std::string_view, Spot> curves;
    for (int row = earlier; const std::string_view name : rows)
        curves[name] = {.row = row++, .rows = earlier + static_cast<int>(rows.size())};
    return curves;
}

/// Fills in the spots on rings and curves, and returns the other blocks.
std::vector<Loose> placeAlongLines(const ToolContext& context, const PaintTargets& targets,
                                   std::vector<Spot>& spots)
{
    const Level& level = context.level();
    std::map<std::string_view, Spot> curves = rowsOfCurves(context, targets);
    const std::vector<int> places = curves.empty() ? std::vector<int>() : placesInGroups(level);
    for (auto& [name, spot] : curves)
        spot.columns =
            std::max(places[context.document.groups().ownMembersOf(name).blocks.back()], 0) + 1;

    std::map<int, Spot> rings;
    std::vector<Loose> loose;
    const auto addLoose = [&](Spot& spot, const Block& block) {
        loose.push_back({&spot, block.center(), std::min(block.w, block.h)});
    };
    auto spot = spots.begin();
    for (const BrickRef brick : targets.bricks) {
        if (!brick.isBlock()) {
            if (!rings.contains(brick.index))
                rings[brick.index] = spotOfRing(level, brick.index);
            *spot = rings[brick.index];
            spot->column = brick.slot;
        } else if (const auto curve = curves.find(level.blocks[brick.index].group);
                   curve != curves.end()) {
            *spot = curve->second;
            spot->column = places[brick.index];
        } else {
            addLoose(*spot, level.blocks[brick.index]);
        }
        ++spot;
    }
    for (const Block& block : targets.blocks)
        addLoose(*spot++, block);
    return loose;
}

} // namespace

std::vector<Spot> spotsOf(const ToolContext& context, const PaintTargets& targets)
{
    std::vector<Spot> spots(targets.bricks.size() + targets.blocks.size());
    std::vector<Loose> loose = placeAlongLines(context, targets, spots);
    placeInRows(context, loose);
    return spots;
}

std::vector<Spot> spotsOnGrid(const ToolContext& context, const PaintTargets& targets)
{
    std::vector<Spot> spots(targets.bricks.size() + targets.blocks.size());
    const Lattice lattice(context.level());
    const Bounds arena = context.level().arena.bounds();
    const Vec2 first = lattice.indexOf(arena.min);
    for (const Loose& block : placeAlongLines(context, targets, spots)) {
        const Vec2 index = lattice.indexOf(block.position) - first;
        *block.spot = {wholeNumber(index.x), wholeNumber(arena.size().x / lattice.cell.x) + 1,
                       wholeNumber(index.y), wholeNumber(arena.size().y / lattice.cell.y) + 1};
    }
    return spots;
}

} // namespace ringbrick
