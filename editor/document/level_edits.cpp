#include "editor/document/level_edits.h"

#include "editor/document/conform.h"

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

/// The selected indices as they are once `removed` has gone from the list.
std::vector<int> renumbered(const std::vector<int>& selected, const std::vector<int>& removed)
{
    std::vector<int> kept;
    for (const int index : selected) {
        const auto next = std::ranges::lower_bound(removed, index);
        if (next == removed.end() || *next != index)
            kept.push_back(index - static_cast<int>(next - removed.begin()));
    }
    return kept;
}

} // namespace

std::vector<int> addBlocks(Document& document, std::vector<Block> blocks)
{
    for (Block& block : blocks)
        conform(block);
    return append(document, document.level().blocks, std::move(blocks));
}

std::vector<int> addRings(Document& document, std::vector<Ring> rings)
{
    for (Ring& ring : rings)
        conform(ring, {.count = ring.count, .kind = ring.kind, .gap = ring.gap},
                document.level().arena);
    return append(document, document.level().rings, std::move(rings));
}

void changeBlocks(Document& document, const std::vector<int>& indices,
                  const std::function<void(Block&)>& change)
{
    replace(document, document.level().blocks, indices, [&](Block& block, const Block& /*before*/) {
        change(block);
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
    conform(settings);
    if (settings == before)
        return;
    // Blocks stay as they are when the arena changes, so the grid that they sit on must too.
    if (!document.level().blocks.empty() &&
        settings.arena.bounds().size().x != before.arena.bounds().size().x) {
        settings.chosen.gridWidth = before.gridWidth();
        settings.chosen.gridHeight = before.gridHeight();
    }
    const bool reshaped = settings.arena.shape != before.arena.shape;
    const Vec2 shift = settings.arena.center() - before.arena.center();
    document.apply(SettingsEdit{document.levelIndex(), std::move(settings)});
    if (!reshaped)
        return;
    // The two shapes have different origins; the design stays in the middle.
    Selection placed = Selection::everythingIn(document.level());
    std::erase_if(placed.rings, [&](int index) { return !document.level().rings[index].center; });
    moveObjects(document, placed, shift);
}

void removeObjects(Document& document, const Selection& objects)
{
    auto blocks = removal<Block>(document.levelIndex(), objects.blocks);
    auto rings = removal<Ring>(document.levelIndex(), objects.rings);
    const Selection& selected = document.selection();
    // `objects` may be the selection itself, so it is not used past this line.
    document.setSelection(
        {renumbered(selected.blocks, objects.blocks), renumbered(selected.rings, objects.rings)});
    applyIfAny(document, std::move(blocks));
    applyIfAny(document, std::move(rings));
}

void moveObjects(Document& document, const Selection& objects, Vec2 offset)
{
    changeBlocks(document, objects.blocks, [&](Block& block) { shift(block, offset); });
    changeRings(document, objects.rings,
                [&](Ring& ring) { shift(ring, offset, document.level().arena); });
}

void addObjects(Document& document, Level objects, Vec2 offset)
{
    for (Block& block : objects.blocks)
        shift(block, offset);
    for (Ring& ring : objects.rings)
        ring.center = tidied(ring.shape(objects.arena).center + offset);
    document.setSelection({addBlocks(document, std::move(objects.blocks)),
                           addRings(document, std::move(objects.rings))});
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
