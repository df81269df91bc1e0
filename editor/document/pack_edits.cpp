#include "editor/document/pack_edits.h"

#include "editor/document/difference.h"
#include "editor/document/item_edits.h"
#include "engine/formats/pack_files.h"
#include "engine/geometry/tidy.h"
#include "engine/level/brick_order.h"

#include <unordered_map>

namespace ringbrick {
namespace {

template <class Item>
ListEdit<Item> single(ListOperation operation, int index, Item item = {})
{
    ListEdit<Item> edit{operation};
    edit.entries.push_back({index, std::move(item)});
    return edit;
}

SlotBrick withKind(SlotBrick brick, const std::string& kind)
{
    brick.kind = kind;
    return brick;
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
            brick = to.empty() ? std::nullopt : std::optional(withKind(*brick, to));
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

ListEdit<Level> levelRemoval(const std::vector<int>& indices)
{
    ListEdit<Level> edit{ListOperation::Remove};
    for (const int index : indices)
        edit.entries.push_back({index, {}});
    return edit;
}

/// The names in this pack, by those in another.
using KindNames = std::map<std::string, std::string>;

KindNames adoptKinds(Document& document, const Pack& source, const std::set<std::string>& used)
{
    KindNames names = {{"", ""}};
    std::unordered_map<std::string, Kind> palette;
    for (const Kind& kind : document.pack().kinds)
        palette.emplace(kind.name, kind);
    const KindIndex sourceKinds(source.kinds);
    ListEdit<Kind> additions{ListOperation::Insert};
    for (const std::string& name : used) {
        Kind kind = sourceKinds.at(name);
        if (!kind.picture.empty())
            kind.picture = addPicture(document, kind.picture, source.pictures.at(kind.picture));
        // An earlier paste may have added it already.
        for (int number = 2; palette.contains(kind.name) && palette.at(kind.name) != kind; ++number)
            kind.name = name + ' ' + std::to_string(number);
        if (palette.emplace(kind.name, kind).second)
            additions.entries.push_back({static_cast<int>(palette.size()) - 1, kind});
        names[name] = kind.name;
    }
    if (!additions.entries.empty())
        document.apply(std::move(additions));
    return names;
}

void renameKinds(Level& level, const KindNames& names)
{
    for (Block& block : level.blocks)
        block.kind = names.at(block.kind);
    for (Ring& ring : level.rings) {
        ring.kind = names.at(ring.kind);
        for (auto& [slot, brick] : std::exchange(ring.overrides, {}))
            ring.setBrick(slot, brick ? std::optional(withKind(*brick, names.at(brick->kind)))
                                      : std::nullopt);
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
    document.setSelection({});
    document.applyTogether(editsBetween(document.pack(), std::move(pack)));
}

double fairPaddleWidth(const Arena& arena)
{
    return tidied(arena.isRound() ? arena.radius * 0.8 : arena.width * 0.15);
}

Level newLevel(ArenaShape shape, const Pack& pack)
{
    Level level;
    const QString name =
        shape == ArenaShape::Rect ? Document::tr("Rect level") : Document::tr("Round level");
    level.name = unusedName(name.toStdString(), pack.levels);
    level.arena.shape = shape;
    level.chosen.paddleWidth = fairPaddleWidth(level.arena);
    return level;
}

Level newLevel(ArenaShape shape, const Document& document)
{
    Level level = newLevel(shape, document.pack());
    if (const Level& present = document.level();
        !document.importedFrom().isEmpty() && present.arena.shape == shape) {
        level.arena = present.arena;
        level.chosen = present.chosen;
    }
    return level;
}

void addLevel(Document& document, Level level)
{
    const int index = document.levelIndex() + 1;
    document.apply(single(ListOperation::Insert, index, std::move(level)));
    document.setLevelIndex(index);
}

void insertLevels(Document& document, int place, std::vector<Level> levels)
{
    Q_ASSERT(!levels.empty() && place >= 0 && place <= std::ssize(document.pack().levels));
    std::unordered_set<std::string> taken;
    for (const Level& level : document.pack().levels)
        taken.insert(level.name);
    std::unordered_map<std::string, int> lastNumbers;
    ListEdit<Level> edit{ListOperation::Insert};
    for (int index = place; Level & level : levels) {
        const std::string wanted = level.name;
        while (!wanted.empty() && !taken.insert(level.name).second)
            level.name = wanted + ' ' + std::to_string(++lastNumbers[wanted] + 1);
        edit.entries.push_back({index++, std::move(level)});
    }
    document.setSelection({});
    document.apply(std::move(edit));
    document.setLevelIndex(place);
}

void removeLevels(Document& document, const std::vector<int>& indices)
{
    Q_ASSERT(!indices.empty() && indices.size() < document.pack().levels.size());
    document.setSelection({});
    document.apply(levelRemoval(indices));
    document.setLevelIndex(
        std::min(indices.front(), static_cast<int>(document.pack().levels.size()) - 1));
}

void moveLevels(Document& document, const std::vector<int>& indices,
                const std::vector<int>& targets)
{
    Q_ASSERT(indices.size() == targets.size() && std::ranges::is_sorted(targets));
    if (indices == targets)
        return;
    ListEdit<Level> insertion{ListOperation::Insert};
    int current = targets.front();
    for (std::size_t entry = 0; entry < indices.size(); ++entry) {
        insertion.entries.push_back({targets[entry], document.pack().levels[indices[entry]]});
        insertion.keys.push_back(document.levelKey(indices[entry]));
        current = indices[entry] == document.levelIndex() ? targets[entry] : current;
    }
    std::vector<Edit> edits;
    edits.emplace_back(levelRemoval(indices));
    edits.emplace_back(std::move(insertion));
    document.applyTogether(std::move(edits), Selection());
    document.setLevelIndex(current);
}

void removeCurrentLevel(Document& document)
{
    removeLevels(document, {document.levelIndex()});
}

void moveCurrentLevel(Document& document, int target)
{
    moveLevels(document, {document.levelIndex()}, {target});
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

std::set<std::string> kindsUsedIn(const Pack& pack)
{
    std::set<std::string> names;
    for (const Level& level : pack.levels)
        names.merge(kindsUsedIn(level));
    return names;
}

Pack withOnlyWhatItUses(Pack pack)
{
    const std::set<std::string> used = kindsUsedIn(pack);
    std::erase_if(pack.kinds, [&](const Kind& kind) { return !used.contains(kind.name); });
    std::set<std::string> drops;
    for (const Level& level : pack.levels)
        drops.merge(possibleDrops(level, pack.items));
    std::erase_if(pack.items, [&](const auto& item) { return !drops.contains(item.first); });
    pack.dropUnusedPictures();
    return pack;
}

Level adoptLevel(Document& document, const Pack& source, int index)
{
    Level level = source.levels.at(index);
    renameKinds(level, adoptKinds(document, source, kindsUsedIn(level)));
    adoptItemsAndFaces(document, source, std::span(&level, 1));
    return level;
}

std::vector<Level> adoptLevels(Document& document, Pack source)
{
    const KindNames names = adoptKinds(document, source, kindsUsedIn(source));
    for (Level& level : source.levels)
        renameKinds(level, names);
    adoptItemsAndFaces(document, source, source.levels);
    return std::move(source.levels);
}

int bricksOfKind(const Pack& pack, const std::string& name)
{
    int count = 0;
    for (const Level& level : pack.levels)
        forEachBrick(level, [&](const LevelBrick& brick) { count += brick.kind == name ? 1 : 0; });
    return count;
}

} // namespace ringbrick
