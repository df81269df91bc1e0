#include "editor/document/pack_edits.h"

#include "engine/formats/pack_files.h"
#include "engine/level/brick_order.h"

namespace ringbrick {
namespace {

template <class Item>
ListEdit<Item> single(ListOperation operation, int index, Item item = {})
{
    ListEdit<Item> edit{operation};
    edit.entries.push_back({index, std::move(item)});
    return edit;
}

template <class Item>
void applyToRun(Document& document, ListOperation operation, std::vector<Item> items,
                std::size_t first)
{
    ListEdit<Item> edit{operation};
    for (Item& item : items)
        edit.entries.push_back({static_cast<int>(first + edit.entries.size()), std::move(item)});
    if (!edit.entries.empty())
        document.apply(std::move(edit));
}

/// With no kind to go to, the bricks go. Nothing is returned when that is all of the ring's.
std::optional<Ring> withKindReplaced(const Ring& ring, const std::string& from,
                                     const std::string& to)
{
    Ring result = ring;
    result.overrides.clear();
    std::vector<std::optional<SlotBrick>> bricks;
    for (int slot = 0; slot < ring.count; ++slot) {
        std::optional<SlotBrick> brick = ring.brickAt(slot);
        if (brick && brick->kind == from)
            brick = to.empty() ? std::nullopt : std::optional(SlotBrick{to, brick->drop});
        if (brick && result.kind == from)
            result.kind = to.empty() ? brick->kind : to;
        bricks.push_back(brick);
    }
    if (result.kind == from)
        result.kind = to;
    if (result.kind.empty())
        return std::nullopt;
    for (int slot = 0; slot < ring.count; ++slot)
        result.setBrick(slot, bricks[slot]);
    return result;
}

void replaceKindInLevel(Document& document, int index, const std::string& from,
                        const std::string& to)
{
    const Level& level = document.pack().levels[index];
    ListEdit<Block> blocks{to.empty() ? ListOperation::Remove : ListOperation::Replace, index};
    for (int block = 0; block < std::ssize(level.blocks); ++block) {
        if (level.blocks[block].kind != from)
            continue;
        blocks.entries.push_back({block, level.blocks[block]});
        blocks.entries.back().item.kind = to;
    }
    ListEdit<Ring> changedRings{ListOperation::Replace, index};
    ListEdit<Ring> emptiedRings{ListOperation::Remove, index};
    for (int ring = 0; ring < std::ssize(level.rings); ++ring) {
        const std::optional<Ring> result = withKindReplaced(level.rings[ring], from, to);
        if (result != level.rings[ring])
            (result ? changedRings : emptiedRings)
                .entries.push_back({ring, result.value_or(Ring())});
    }
    if (!blocks.entries.empty())
        document.apply(std::move(blocks));
    for (ListEdit<Ring>* rings : {&changedRings, &emptiedRings}) {
        if (!rings->entries.empty())
            document.apply(std::move(*rings));
    }
}

} // namespace

Pack newPack()
{
    Pack pack;
    pack.kinds = samplePack().kinds;
    pack.levels.push_back(newLevel(ArenaShape::Rect, pack));
    return pack;
}

void replacePack(Document& document, Pack pack)
{
    const int level = document.levelIndex();
    const std::size_t oldKinds = document.pack().kinds.size();
    const std::size_t oldLevels = document.pack().levels.size();
    document.setSelection({});
    // The new comes before the old goes, so that there is always a level, and its kinds.
    applyToRun(document, ListOperation::Insert, std::move(pack.kinds), oldKinds);
    applyToRun(document, ListOperation::Insert, std::move(pack.levels), oldLevels);
    applyToRun(document, ListOperation::Remove, std::vector<Level>(oldLevels), 0);
    applyToRun(document, ListOperation::Remove, std::vector<Kind>(oldKinds), 0);
    document.apply(std::move(pack.info()));
    document.setLevelIndex(level);
}

Level newLevel(ArenaShape shape, const Pack& pack)
{
    Level level;
    const QString name =
        shape == ArenaShape::Rect ? Document::tr("Rect level") : Document::tr("Round level");
    level.name = unusedName(name.toStdString(), pack.levels);
    level.arena.shape = shape;
    return level;
}

void addLevel(Document& document, Level level)
{
    const int index = document.levelIndex() + 1;
    document.apply(single(ListOperation::Insert, index, std::move(level)));
    document.setLevelIndex(index);
}

void removeCurrentLevel(Document& document)
{
    document.setSelection({});
    document.apply(single<Level>(ListOperation::Remove, document.levelIndex()));
}

void moveCurrentLevel(Document& document, int target)
{
    if (target == document.levelIndex())
        return;
    Level level = document.level();
    removeCurrentLevel(document);
    document.apply(single(ListOperation::Insert, target, std::move(level)));
    document.setLevelIndex(target);
}

void addKind(Document& document, Kind kind)
{
    document.apply(single(ListOperation::Insert, static_cast<int>(document.pack().kinds.size()),
                          std::move(kind)));
}

void replaceKind(Document& document, int index, Kind kind)
{
    const Kind& old = document.pack().kinds[index];
    if (kind == old)
        return;
    if (kind.name == old.name) {
        document.apply(single(ListOperation::Replace, index, std::move(kind)));
        return;
    }
    // The new name comes before the old one goes, so that no brick is ever without its kind.
    const std::string name = kind.name;
    document.apply(single(ListOperation::Insert, index, std::move(kind)));
    removeKind(document, index + 1, name);
}

void removeKind(Document& document, int index, const std::string& successor)
{
    if (successor.empty())
        document.setSelection({});
    const std::string name = document.pack().kinds[index].name;
    for (int level = 0; level < std::ssize(document.pack().levels); ++level)
        replaceKindInLevel(document, level, name, successor);
    document.apply(single<Kind>(ListOperation::Remove, index));
}

std::set<std::string> kindsUsedIn(const Level& level)
{
    std::set<std::string> names;
    for (const Block& block : level.blocks)
        names.insert(block.kind);
    for (const Ring& ring : level.rings) {
        names.insert(ring.kind);
        for (const auto& [slot, brick] : ring.overrides) {
            if (brick && !brick->kind.empty())
                names.insert(brick->kind);
        }
    }
    return names;
}

Level adoptLevel(Document& document, const Pack& source, int index)
{
    Level level = source.levels.at(index);
    const KindIndex sourceKinds(source.kinds);
    std::map<std::string, std::string> names = {{"", ""}};
    for (const std::string& name : kindsUsedIn(level)) {
        Kind kind = sourceKinds.at(name);
        const std::vector<Kind>& palette = document.pack().kinds;
        // An earlier paste may have added it already.
        for (int number = 2; std::ranges::count(palette, kind) == 0; ++number) {
            if (std::ranges::count(palette, kind.name, &Kind::name) == 0)
                addKind(document, kind);
            else
                kind.name = name + ' ' + std::to_string(number);
        }
        names[name] = kind.name;
    }
    for (Block& block : level.blocks)
        block.kind = names.at(block.kind);
    for (Ring& ring : level.rings) {
        ring.kind = names.at(ring.kind);
        for (auto& [slot, brick] : std::exchange(ring.overrides, {}))
            ring.setBrick(slot, brick ? std::optional(SlotBrick{names.at(brick->kind), brick->drop})
                                      : std::nullopt);
    }
    return level;
}

Pack levelTemplates()
{
    return loadPack(QStringLiteral(":/levels/templates.bricks")).pack;
}

int bricksOfKind(const Pack& pack, const std::string& name)
{
    int count = 0;
    for (const Level& level : pack.levels)
        forEachBrick(level, [&](const LevelBrick& brick) { count += brick.kind == name ? 1 : 0; });
    return count;
}

} // namespace ringbrick
