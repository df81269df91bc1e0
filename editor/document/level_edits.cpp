#include "editor/document/level_edits.h"

#include "editor/document/conform.h"
#include "editor/document/group_namer.h"
#include "editor/document/pack_edits.h"
#include "engine/level/groups.h"
#include "engine/level/lattice.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

template <class Item>
void applyIfAny(Document& document, ListEdit<Item> edit)
{
    if (!edit.entries.empty())
        document.apply(std::move(edit));
}

template <class Item>
std::vector<int> append(Document& document, const std::vector<Item>& list, std::vector<Item> items)
{
    ListEdit<Item> edit{ListOperation::Insert, document.levelIndex()};
    std::vector<int> indices;
    for (Item& item : items) {
        indices.push_back(static_cast<int>(list.size() + indices.size()));
        edit.entries.push_back({indices.back(), std::move(item)});
    }
    applyIfAny(document, std::move(edit));
    return indices;
}

template <class Item, class Change>
void replace(Document& document, const std::vector<Item>& list, const std::vector<int>& indices,
             const Change& change)
{
    ListEdit<Item> edit{ListOperation::Replace, document.levelIndex()};
    for (const int index : indices) {
        Item item = list[index];
        change(item, list[index]);
        if (item != list[index])
            edit.entries.push_back({index, std::move(item)});
    }
    applyIfAny(document, std::move(edit));
}

template <class Item>
ListEdit<Item> removal(int level, const std::vector<int>& indices)
{
    ListEdit<Item> edit{ListOperation::Remove, level};
    for (const int index : indices)
        edit.entries.push_back({index, {}});
    return edit;
}

/// What is new and would be in no group arrives with the shown stage.
void joinStage(const Document& document, std::string& holder)
{
    if (holder.empty())
        holder = document.groupForNew();
}

void shiftObjects(Document& document, const Selection& objects, Vec2 offset)
{
    changeBlocks(document, objects.blocks, [&](Block& block) { shift(block, offset); });
    changeRings(document, objects.rings,
                [&](Ring& ring) { shift(ring, offset, document.level().arena); });
}

} // namespace

std::vector<int> addBlocks(Document& document, std::vector<Block> blocks)
{
    for (Block& block : blocks) {
        conform(block);
        joinStage(document, block.group);
    }
    return append(document, document.level().blocks, std::move(blocks));
}

std::vector<int> addRings(Document& document, std::vector<Ring> rings)
{
    for (Ring& ring : rings) {
        conform(ring, {.count = ring.count, .kind = ring.kind, .gap = ring.gap},
                document.level().arena);
        joinStage(document, ring.group);
    }
    return append(document, document.level().rings, std::move(rings));
}

void changeBlocks(Document& document, const std::vector<int>& indices,
                  const std::function<void(Block&)>& change)
{
    replace(document, document.level().blocks, indices, [&](Block& block, const Block& before) {
        change(block);
        if (block.group != before.group)
            block.skip = 0;
        conform(block);
    });
}

void changeRings(Document& document, const std::vector<int>& indices,
                 const std::function<void(Ring&)>& change)
{
    replace(document, document.level().rings, indices, [&](Ring& ring, const Ring& before) {
        change(ring);
        conform(ring, before, document.level().arena);
    });
}

void changeSettings(Document& document, const std::function<void(LevelSettings&)>& change)
{
    const LevelSettings before = document.level().settings();
    LevelSettings settings = before;
    change(settings);
    // A paddle that is as a new level has it goes on suiting the arena.
    if (before.chosen.paddleWidth == fairPaddleWidth(before.arena) &&
        settings.chosen.paddleWidth == before.chosen.paddleWidth)
        settings.chosen.paddleWidth = fairPaddleWidth(settings.arena);
    conform(settings);
    if (settings.gridGap != before.gridGap)
        settings.gridGap = tidied(Lattice(settings).gap);
    if (settings == before)
        return;
    // Blocks stay as they are when the arena changes, so the grid that they sit on must too.
    if (!document.level().blocks.empty() &&
        settings.arena.bounds().size().x != before.arena.bounds().size().x) {
        settings.chosen.gridWidth = before.gridWidth();
        settings.chosen.gridHeight = before.gridHeight();
    }
    const bool reshaped = settings.arena.shape != before.arena.shape;
    // The two shapes have different origins; the design stays in the middle.
    const Vec2 offset = reshaped ? settings.arena.center() - before.arena.center() : Vec2();
    for (auto& [name, group] : settings.groups)
        shift(group, offset);
    document.apply(SettingsEdit{document.levelIndex(), std::move(settings)});
    if (!reshaped)
        return;
    Selection placed = Selection::everythingIn(document.level());
    std::erase_if(placed.rings, [&](int index) { return !document.level().rings[index].center; });
    shiftObjects(document, placed, offset);
}

void changeGroups(Document& document, const GroupNames& groups,
                  const std::function<void(Group&)>& change)
{
    if (groups.empty())
        return;
    changeSettings(document, [&](LevelSettings& settings) {
        for (const std::string& name : groups) {
            change(settings.groups.at(name));
            conform(settings.groups.at(name));
        }
    });
}

void changeMotions(Document& document, const GroupNames& groups,
                   const std::function<void(Motion&)>& change)
{
    changeGroups(document, groups, [&](Group& group) {
        if (group.motion)
            change(*group.motion);
    });
}

void keepPlacesWithout(Document& document, const std::vector<int>& leaving)
{
    const Level& level = document.level();
    GroupNames spread;
    for (const int index : leaving) {
        if (countsPlaces(level.groups, level.blocks[index].group))
            spread.insert(level.blocks[index].group);
    }
    std::map<int, int> gaps;
    for (const std::string& name : spread) {
        int gap = 0;
        for (const int index : document.groups().ownMembersOf(name).blocks) {
            if (std::ranges::binary_search(leaving, index))
                gap += level.blocks[index].skip + 1;
            else if (gap > 0)
                gaps[index] = std::exchange(gap, 0);
        }
    }
    ListEdit<Block> edit{ListOperation::Replace, document.levelIndex()};
    for (const auto& [index, gap] : gaps) {
        Block block = level.blocks[index];
        block.skip = std::min(block.skip + gap, limits::skippedPlaces);
        edit.entries.push_back({index, std::move(block)});
    }
    applyIfAny(document, std::move(edit));
}

void removeObjects(Document& document, const Selection& objects)
{
    keepPlacesWithout(document, objects.blocks);
    std::vector<Edit> edits;
    if (!objects.blocks.empty())
        edits.emplace_back(removal<Block>(document.levelIndex(), objects.blocks));
    if (!objects.rings.empty())
        edits.emplace_back(removal<Ring>(document.levelIndex(), objects.rings));
    if (edits.empty())
        return;
    if (const GroupNames emptied = document.groups().carriedBy({objects.blocks, objects.rings});
        !emptied.empty()) {
        SettingsEdit pruned{document.levelIndex(), document.level().settings()};
        std::erase_if(pruned.settings.groups,
                      [&](const auto& entry) { return emptied.contains(entry.first); });
        // What came after a wave that goes now follows the one before it.
        const Groups& former = document.level().groups;
        for (auto& [name, group] : pruned.settings.groups) {
            for (std::size_t step = 0; step < emptied.size() && emptied.contains(group.after);
                 ++step)
                group.after = former.at(group.after).after;
        }
        dropLooseLinks(pruned.settings);
        edits.emplace_back(std::move(pruned));
    }
    Selection kept = document.selection();
    kept.blocks = renumbered(kept.blocks, objects.blocks);
    kept.rings = renumbered(kept.rings, objects.rings);
    document.applyTogether(std::move(edits), std::move(kept));
}

void moveObjects(Document& document, const Selection& objects, Vec2 offset)
{
    shiftObjects(document, objects, offset);
    changeGroups(document, document.groups().carriedBy(objects),
                 [&](Group& group) { shift(group, offset); });
}

void transformObjects(Document& document, const Selection& objects, const Isometry& isometry)
{
    changeBlocks(document, objects.blocks, [&](Block& block) { block = isometry.of(block); });
    changeRings(document, objects.rings,
                [&](Ring& ring) { ring = isometry.of(ring, document.level().arena); });
    changeGroups(document, document.groups().carriedBy(objects),
                 [&](Group& group) { group = isometry.of(group); });
}

Level copyOf(const Document& document, const Selection& objects)
{
    Level copy = objects.copiedFrom(document.level());
    for (const std::string& name : document.groups().carriedBy(objects))
        copy.groups[name] = document.level().groups.at(name);
    for (Block& block : copy.blocks)
        block.skip = copy.groups.contains(block.group) ? block.skip : 0;
    return copy;
}

std::map<std::string, std::string> addObjects(Document& document, Level objects, Vec2 offset,
                                              Joining joining)
{
    GroupNamer namer(document.level().groups);
    std::map<std::string, std::string> names = renameGroups(objects, namer);
    // A curve has no place for more blocks, but they should still move with it.
    std::map<std::string, std::string> besideCurves;
    for (Block& block : objects.blocks) {
        const auto holder = document.level().groups.find(block.group);
        if (holder == document.level().groups.end() || !holder->second.curve)
            continue;
        const auto [beside, isNew] = besideCurves.try_emplace(block.group, holder->second.parent);
        if (isNew && holder->second.motion)
            objects.groups[beside->second = namer.take(block.group)].parent = block.group;
        block.group = beside->second;
    }
    for (auto& [name, group] : objects.groups) {
        shift(group, offset);
        conform(group);
        if (joining == Joining::ShownStage && group.after.empty())
            joinStage(document, group.parent);
    }
    changeSettings(document,
                   [&](LevelSettings& settings) { settings.groups.merge(objects.groups); });
    for (Block& block : objects.blocks)
        shift(block, offset);
    for (Ring& ring : objects.rings)
        ring.center = tidied(ring.shape(objects.arena).center + offset);
    document.setSelection({addBlocks(document, std::move(objects.blocks)),
                           addRings(document, std::move(objects.rings))});
    return names;
}

void shift(Group& group, Vec2 offset)
{
    if (offset != Vec2{})
        movePoints(group, [offset](Vec2 point) { return point + offset; });
}

void movePoints(Group& group, const std::function<Vec2(Vec2)>& moved)
{
    if (group.motion && group.motion->turns())
        group.motion->pivot = tidied(moved(group.motion->pivot));
    for (Vec2& point : group.curve ? std::span(group.curve->points) : std::span<Vec2>())
        point = tidied(moved(point));
}

void shift(Block& block, Vec2 offset)
{
    if (offset == Vec2{})
        return;
    block.x = tidied(block.x + offset.x);
    block.y = tidied(block.y + offset.y);
}

void shift(Ring& ring, Vec2 offset, const Arena& arena)
{
    if (offset != Vec2{})
        ring.center = tidied(ring.shape(arena).center + offset);
}

} // namespace ringbrick
