#include "editor/document/stages.h"

#include "engine/level/brick_order.h"
#include "engine/level/plot.h"

namespace ringbrick {
namespace {

/// Each holds names of all groups, so the list must end somewhere.
constexpr std::size_t mostStages = 50;

bool isInside(const Plot& plot, int group, int outer)
{
    while (group != outer && group != Plot::wholeLevel)
        group = plot.parentOf(group);
    return group == outer;
}

/// A trigger whose bricks are all there. Those that open something come first, since the others may
/// lie behind that; then the smallest.
std::optional<int> nextTrigger(const Plot& plot, const std::set<std::string_view>& openers)
{
    std::vector<bool> isHeldUp(plot.groupCount());
    for (int group = 1; group < plot.groupCount(); ++group) {
        if (plot.statusOf(group) != Plot::Status::Waiting || plot.leftIn(group) == 0)
            continue;
        for (int outer = group; outer != Plot::wholeLevel; outer = plot.parentOf(outer))
            isHeldUp[outer] = true;
    }
    const auto rank = [&](int group) {
        return std::pair(!openers.contains(plot.nameOf(group)), plot.leftIn(group));
    };
    std::optional<int> next;
    for (int group = 1; group < plot.groupCount(); ++group) {
        const bool wins = plot.goal() != Plot::wholeLevel && isInside(plot, plot.goal(), group);
        if (plot.isTrigger(group) && !plot.isCleared(group) && !isHeldUp[group] && !wins &&
            (!next || rank(group) < rank(*next)))
            next = group;
    }
    return next;
}

Stage stageOf(const Plot& plot, const Plot& start, int trigger)
{
    // For each group, whether it or a child has a brick that stays when all is cleared.
    std::vector<bool> hasRest(plot.groupCount());
    for (int group = 1; group < plot.groupCount(); ++group) {
        if (plot.statusOf(group) == Plot::Status::Present &&
            !std::ranges::all_of(plot.bricksOf(group),
                                 [&](int brick) { return start.waitsFor(brick); })) {
            for (int outer = group; outer != Plot::wholeLevel; outer = plot.parentOf(outer))
                hasRest[outer] = true;
        }
    }
    Stage stage{plot.nameOf(trigger)};
    for (int group = 1; group < plot.groupCount(); ++group) {
        const bool wasBroken = plot.isCleared(group) && !start.isCleared(group);
        if (plot.statusOf(group) != Plot::Status::Present || (wasBroken && !hasRest[group]))
            stage.absent.insert(plot.nameOf(group));
        if (wasBroken)
            stage.cleared.insert(plot.nameOf(group));
    }
    return stage;
}

} // namespace

std::vector<Stage> stagesOf(const Level& level, std::span<const Kind> kinds)
{
    if (!hasPlot(level))
        return {};
    const Plot start(level, KindIndex(kinds));
    Plot plot = start;
    std::set<std::string_view> openers;
    for (const auto& [name, group] : level.groups)
        openers.insert(group.until);
    std::vector<Stage> stages = {stageOf(plot, start, Plot::wholeLevel)};
    for (auto trigger = nextTrigger(plot, openers); trigger && stages.size() < mostStages;
         trigger = nextTrigger(plot, openers)) {
        for (int group = 1; group < plot.groupCount(); ++group) {
            for (const int brick :
                 isInside(plot, group, *trigger) ? plot.bricksOf(group) : std::span<const int>())
                plot.release(brick);
        }
        stages.push_back(stageOf(plot, start, *trigger));
    }
    return stages;
}

// With the cleared groups' bricks gone, the plot does the rest as the game starts.
Level startedIn(Level level, std::span<const Kind> kinds, const Stage& stage)
{
    const KindIndex index(kinds);
    const auto isBroken = [&](const std::string& group, const std::string& kind) {
        return stage.cleared.contains(group) && index.at(kind).isNeeded();
    };
    std::map<std::string, int> gaps; // So that the rest of a wave or a train keeps its places.
    for (Block& block : std::exchange(level.blocks, {})) {
        if (isBroken(block.group, block.kind)) {
            gaps[block.group] += block.skip + 1;
        } else {
            block.skip += std::exchange(gaps[block.group], 0);
            level.blocks.push_back(std::move(block));
        }
    }
    for (Ring& ring : level.rings) {
        for (int slot = 0; slot < ring.count; ++slot) {
            if (const auto brick = ring.brickAt(slot); brick && isBroken(ring.group, brick->kind))
                ring.setBrick(slot, std::nullopt);
        }
    }
    return level;
}

} // namespace ringbrick
