#include "editor/tools/patterns.h"

#include "editor/document/level_edits.h"
#include "editor/tools/painting.h"
#include "editor/tools/spots.h"
#include "engine/game/random.h"
#include "engine/level/fields.h"

namespace ringbrick {

namespace {

/// Which of `count` kinds a spot gets.
int choiceAt(const Spot& spot, const ToolOptions& options, int count)
{
    const auto wrapped = [count](int number) { return (number % count + count) % count; };
    const auto spread = [count](int place, int places) {
        return static_cast<int>(std::clamp((place + 0.5) * count / places, 0.0, count - 1.0));
    };
    switch (options.pattern) {
    case Pattern::Alternate:
        return wrapped(spot.column);
    case Pattern::Checker:
        return wrapped(spot.column + spot.row);
    case Pattern::Rows:
        return wrapped(spot.row);
    case Pattern::GradientAcross:
        return spread(spot.column, spot.columns);
    case Pattern::GradientDown:
        return spread(spot.row, spot.rows);
    case Pattern::Random:
        break;
    }
    // By the spot alone, so that the kinds hold still while an area is dragged out.
    std::uint64_t state = 0;
    for (const int number : {options.seed, spot.row, spot.column})
        state = Random(state + static_cast<std::uint64_t>(number)).next();
    return Random(state).below(count);
}

PaintTargets patterned(const ToolContext& context, PaintTargets targets,
                       decltype(spotsOf)* spotsFor)
{
    const std::vector<std::string> kinds = context.kindNames();
    if (kinds.size() == 1)
        return targets;
    const std::vector<Spot> spots = spotsFor(context, targets);
    auto next = [&, spot = spots.begin()]() mutable -> const std::string& {
        return kinds[choiceAt(*spot++, context, static_cast<int>(kinds.size()))];
    };
    for (const BrickRef brick : targets.bricks)
        targets.kinds[brick] = next();
    for (Block& block : targets.blocks)
        block.kind = next();
    return targets;
}

PaintTargets bricksOf(const Level& level, const Selection& objects)
{
    PaintTargets targets;
    for (const int index : objects.blocks)
        targets.bricks.push_back({index});
    for (const int index : objects.rings) {
        for (int slot = 0; slot < level.rings[index].count; ++slot) {
            if (level.rings[index].brickAt(slot))
                targets.bricks.push_back({index, slot});
        }
    }
    return targets;
}

bool isNth(const ToolOptions& options, int place)
{
    return place + 1 >= options.firstOfEvery &&
           (place + 1 - options.firstOfEvery) % options.every == 0;
}

PaintTargets everyNthBrick(const ToolContext& context, const Selection& objects)
{
    const PaintTargets all = bricksOf(context.level(), objects);
    const std::vector<Spot> spots = spotsOf(context, all);
    PaintTargets chosen;
    for (auto spot = spots.begin(); const BrickRef brick : all.bricks) {
        if (isNth(context, spot->columns == 1 && brick.isBlock() ? spot->row : spot->column))
            chosen.bricks.push_back(brick);
        ++spot;
    }
    return chosen;
}

} // namespace

PaintTargets withPattern(const ToolContext& context, PaintTargets targets)
{
    return patterned(context, std::move(targets), spotsOf);
}

PaintTargets withPatternOfGrid(const ToolContext& context, PaintTargets targets)
{
    return patterned(context, std::move(targets), spotsOnGrid);
}

std::vector<std::string> kindsToGoWith(const ToolContext& context, Pattern pattern)
{
    constexpr std::size_t most = 7;
    const std::size_t wanted =
        pattern == Pattern::Alternate || pattern == Pattern::Checker ? 1 : most;
    std::vector<Kind> others = context.document.pack().kinds;
    if (const std::optional<int> chosen = context.kindIndex()) {
        std::ranges::rotate(others, others.begin() + *chosen + 1);
        others.pop_back();
    }
    // Steel that nobody asked for could seal a level.
    if (!std::ranges::all_of(others, hasBehaviour))
        std::erase_if(others, hasBehaviour);
    std::vector<std::string> names;
    for (const Kind& kind : std::span(others).first(std::min(wanted, others.size())))
        names.push_back(kind.name);
    return names;
}

void paintSelection(const ToolContext& context)
{
    const Selection selection = context.document.selection();
    // So that only the slots that differ from it are listed in the file.
    changeRings(context.document, selection.rings,
                [kind = context.useKind()](Ring& ring) { ring.kind = kind; });
    paintOnly(context, withPattern(context, bricksOf(context.level(), selection)), Ink::Kind);
}

Selection everyNthObject(const ToolContext& context)
{
    const Selection& selection = context.document.selection();
    Selection chosen;
    for (const BrickRef brick : everyNthBrick(context, {selection.blocks}).bricks)
        chosen.blocks.push_back(brick.index);
    std::vector<int> rings = selection.rings;
    std::ranges::stable_sort(rings, {},
                             [&](int index) { return context.level().rings[index].outer; });
    for (int place = 0; const int index : rings) {
        if (isNth(context, place++))
            chosen.rings.push_back(index);
    }
    std::ranges::sort(chosen.rings);
    return chosen;
}

void removeEveryNth(const ToolContext& context)
{
    paintOnly(context, everyNthBrick(context, context.document.selection()), Ink::Erase);
}

} // namespace ringbrick
