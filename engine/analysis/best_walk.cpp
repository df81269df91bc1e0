#include "engine/analysis/best_walk.h"

#include "engine/analysis/needed_bricks.h"

namespace ringbrick {

namespace {

/// The groups that a player may do well to clear late: those that bring walls, and before them
/// those whose clearing may clear such a one. None where no wall comes.
std::vector<int> fatefulGroups(const BrickSurvey& survey)
{
    const PlotLinks& links = survey.links();
    const Plot& plot = links.start();
    std::vector<bool> bringsWalls(plot.groupCount());
    std::vector<bool> clearsOthers(plot.groupCount());
    for (int group = 1; group < plot.groupCount(); ++group) {
        const bool hasWalls = std::ranges::any_of(
            plot.bricksOf(group), [&](int brick) { return survey.kindOf(brick).indestructible; });
        for (const int after : links[group].afters)
            bringsWalls[after] = bringsWalls[after] || (hasWalls && !plot.isCleared(after));
        for (const int until : links[group].untils)
            clearsOthers[until] =
                clearsOthers[until] || (!plot.isCleared(group) && !plot.isCleared(until));
    }
    std::vector<int> groups;
    for (int group = 1; group < plot.groupCount(); ++group) {
        if (bringsWalls[group] || clearsOthers[group])
            groups.push_back(group);
    }
    const auto late =
        std::ranges::stable_partition(groups, [&](int group) { return !bringsWalls[group]; });
    return late.empty() ? std::vector<int>() : groups;
}

/// The level's plot with a latch in each of those groups: a further brick, numbered after all
/// others, that keeps it from being cleared.
Plot latchedPlot(const BrickSurvey& survey, const LevelSettings& settings,
                 std::span<const int> groups)
{
    const std::array kinds = {Kind{.name = "needed"}, Kind{.name = "spare", .optional = true}};
    const Plot& plot = survey.links().start();
    Level level{settings};
    const auto add = [&](bool isNeeded, int group) {
        Block& block = level.blocks.emplace_back();
        block.kind = kinds[isNeeded ? 0 : 1].name;
        block.group = plot.nameOf(group);
    };
    for (int brick = 0; brick < survey.world().brickCount(); ++brick)
        add(plot.waitsFor(brick), plot.groupOf(brick));
    for (const int group : groups)
        add(true, group);
    return {level, KindIndex(kinds)};
}

/// One of the latches that could be released at some point.
struct Choice {
    std::size_t taken = 0;
    std::size_t count = 0;
};

/// Takes the choices of `path`, and past its end the first of each, which it adds.
void follow(Walk& walk, std::span<const int> groups, int firstLatch, std::vector<Choice>& path,
            SearchBudget& budget)
{
    for (std::size_t step = 0; !budget.isSpent(); ++step) {
        walk.advance(budget);
        std::vector<int> ready;
        budget.spend(groups.size());
        for (int index = 0; index < std::ssize(groups); ++index) {
            if (walk.plot().waitsFor(firstLatch + index) && walk.plot().leftIn(groups[index]) == 1)
                ready.push_back(index);
        }
        if (ready.empty() || budget.isSpent())
            return;
        if (step == path.size())
            path.push_back({0, ready.size()});
        const int index = ready.at(path[step].taken);
        walk.release(firstLatch + index, groups[index], budget);
    }
}

/// False when all have been tried.
bool nextPath(std::vector<Choice>& path)
{
    while (!path.empty() && ++path.back().taken == path.back().count)
        path.pop_back();
    return !path.empty();
}

void noteCleared(const Plot& plot, std::vector<bool>& cleared)
{
    cleared.resize(plot.groupCount());
    for (int group = 0; group < plot.groupCount(); ++group)
        cleared[group] = cleared[group] || plot.isCleared(group);
}

} // namespace

Ending findEnding(const BrickSurvey& survey, const Level& level, std::span<const Pinch> pinches,
                  SearchBudget& budget)
{
    // No order gets further than this, so it stands wherever not all orders are tried.
    Ending hopeful{{survey, level, pinches, survey.links().start(), Walk::LateWalls::Ignored}};
    hopeful.walk.advance(budget);
    noteCleared(hopeful.walk.plot(), hopeful.canClear);
    const std::vector<int> groups = fatefulGroups(survey);
    if (groups.empty() || !hopeful.walk.plot().isWon())
        return hopeful;

    const Plot latched = latchedPlot(survey, level, groups);
    const auto left = [](const Walk& walk) {
        return std::pair(walk.plot().leftIn(walk.plot().goal()),
                         walk.plot().leftIn(Plot::wholeLevel));
    };
    std::optional<Walk> best;
    std::vector<bool> canClear;
    for (std::vector<Choice> path;;) {
        Walk walk(survey, level, pinches, latched, Walk::LateWalls::Stand);
        follow(walk, groups, survey.world().brickCount(), path, budget);
        if (budget.isSpent())
            return hopeful;
        noteCleared(walk.plot(), canClear);
        if (!best || left(walk) < left(*best))
            best = std::move(walk);
        if (!nextPath(path))
            return {std::move(*best), std::move(canClear)};
        if (best->plot().isWon())
            return hopeful;
    }
}

Plot plotWithout(const BrickSurvey& survey, const Level& level, std::span<const Pinch> pinches,
                 std::span<const int> groups, SearchBudget& budget)
{
    Walk walk(survey, level, pinches, latchedPlot(survey, level, groups), Walk::LateWalls::Ignored);
    if (hasPlot(level))
        walk.advance(budget);
    return walk.plot();
}

std::vector<int> findDeadEnds(const BrickSurvey& survey, const Level& level,
                              std::span<const Pinch> pinches, SearchBudget& budget)
{
    /// What it takes to set out a walk, in tests for each brick and group.
    constexpr std::size_t costOfWalk = 50;
    if (fatefulGroups(survey).empty())
        return {};
    const Plot& start = survey.links().start();
    std::map<int, std::vector<int>> neededByGroup;
    for (const int brick : survey.bricks()) {
        if (isNeededToWin(start, brick))
            neededByGroup[start.groupOf(brick)].push_back(brick);
    }
    std::vector<int> found;
    for (const auto& [group, needed] : neededByGroup) {
        if (budget.isSpent())
            break;
        budget.spend(costOfWalk * (survey.bricks().size() + start.groupCount()));
        // The latch is never released, so all happens that can while the group is not cleared.
        Walk walk(survey, level, pinches, latchedPlot(survey, level, {&group, 1}),
                  Walk::LateWalls::Stand);
        walk.advance(budget);
        if (!walk.plot().isWon() && walk.plot().statusOf(group) == Plot::Status::Present)
            std::ranges::copy(walk.shutIn(needed, budget), std::back_inserter(found));
    }
    std::ranges::sort(found);
    return found;
}

} // namespace ringbrick
