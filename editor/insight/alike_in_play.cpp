#include "editor/insight/alike_in_play.h"

#include "editor/document/pack_edits.h"

namespace ringbrick {

namespace {

/// Without what cannot change a game.
LevelSettings forPlay(LevelSettings level)
{
    level.name = level.author = {};
    level.background = {};
    level.face = {};
    level.chosen.gridWidth = level.chosen.gridHeight = {};
    level.gridGap = level.gridStagger = level.gridOffsetX = level.gridOffsetY = 0;
    level.properties = {};
    return level;
}

Kind forPlay(Kind kind)
{
    kind.color = {};
    kind.picture = {};
    kind.properties = {};
    return kind;
}

/// Those that the level can drop.
OwnItems forPlay(OwnItems items, const Level& level)
{
    const std::set<std::string> drops = possibleDrops(level, items);
    std::erase_if(items, [&](const auto& entry) { return !drops.contains(entry.first); });
    for (auto& [name, item] : items)
        item = {item.effect, item.amount, item.seconds};
    return items;
}

} // namespace

bool areAlikeInPlay(const Pack& firstPack, const Level& first, const Pack& secondPack,
                    const Level& second)
{
    if (first.blocks != second.blocks || first.rings != second.rings ||
        forPlay(first) != forPlay(second) ||
        firstPack.extraLifeEvery != secondPack.extraLifeEvery ||
        (firstPack.items != secondPack.items &&
         forPlay(firstPack.items, first) != forPlay(secondPack.items, second)))
        return false;
    const bool isGapAlike = first.gridGap == second.gridGap;
    if (isGapAlike && firstPack.kinds == secondPack.kinds)
        return true;
    const KindIndex firstKinds(firstPack.kinds);
    const KindIndex secondKinds(secondPack.kinds);
    return std::ranges::all_of(kindsUsedIn(first), [&](const std::string& name) {
        const Kind& kind = firstKinds.at(name);
        return forPlay(kind) == forPlay(secondKinds.at(name)) && (isGapAlike || !kind.grows);
    });
}

} // namespace ringbrick
