#include "engine/formats/peers/level_codes.h"

#include "engine/formats/cell_grid.h"
#include "engine/formats/omissions.h"
#include "engine/formats/rewriting/level_origins.h"

namespace ringbrick {
namespace {

using PlacedBlocks = std::map<GameCell, const Block*>;

GameCell cellUnder(const Block& block, Vec2 cell)
{
    const auto along = [](double center, double size) {
        return static_cast<int>(std::floor(center / size));
    };
    return {along(block.center().y, cell.y), along(block.center().x, cell.x)};
}

bool fillsCell(const Block& block, Vec2 cell)
{
    const GameCell at = cellUnder(block, cell);
    const Bounds box = block.box().bounds();
    const double slack = 0.01 * cell.y;
    return length(box.min - Vec2{at.column * cell.x, at.row * cell.y}) < slack &&
           length(box.size() - cell) < slack && std::fmod(block.angle, 90) == 0;
}

bool isInField(GameCell cell, const CodeBook& book)
{
    return cell.row >= 0 && cell.row < book.rows && cell.column >= 0 && cell.column < book.columns;
}

/// Whether it is drawn on the game's own cells, so that no stray block may shift the others.
bool standsOnCells(const Level& level, const CodeBook& book)
{
    const Vec2 cell = book.cell();
    const auto onCells = std::ranges::count_if(
        level.blocks, [&](const Block& block) { return fillsCell(block, cell); });
    return !level.arena.isRound() && 2 * onCells >= std::ssize(level.blocks) &&
           (level.arena.width == book.settings.arena.width ||
            std::ranges::all_of(level.blocks, [&](const Block& block) {
                return isInField(cellUnder(block, cell), book);
            }));
}

PlacedBlocks fittedBlocks(const Level& level, const CodeBook& book, Conversion& conversion)
{
    const CellGrid grid = cellGridOf(level, book.columns, book.rows, conversion);
    PlacedBlocks placed;
    for (int index = 0; index < std::ssize(grid.cells); ++index) {
        if (grid.cells[index])
            placed[{index / book.columns, index % book.columns}] = grid.cells[index];
    }
    return placed;
}

/// Of two in one cell the later counts. What `origin` has beyond the field, or stacked, is no loss.
PlacedBlocks blocksInPlace(const Level& level, const Level* origin, const CodeBook& book,
                           Conversion& conversion)
{
    for (const Ring& ring : level.rings)
        conversion.lose(Message::tr("a brick of a ring is left out, as a grid has no rings"),
                        ring.brickCount());
    const Vec2 size = book.cell();
    std::map<GameCell, int> room;
    for (const Block& block : origin ? std::span(origin->blocks) : std::span<const Block>())
        ++room[cellUnder(block, size)];
    PlacedBlocks placed;
    for (const Block& block : level.blocks) {
        const GameCell cell = cellUnder(block, size);
        const bool hadRoom = room[cell]-- > 0;
        if (!hadRoom && placed.contains(cell))
            conversion.lose(Message::tr("a block is left out, as another has its cell"));
        if (!hadRoom && !isInField(cell, book) && !placed.contains(cell)) {
            conversion.lose(Message::tr("a block beyond the %1 × %2 cells is left out")
                                .arg(book.columns, book.rows));
            continue;
        }
        placed[cell] = &block;
        if (block.shape != BlockShape::Box)
            conversion.lose(Message::tr("a round or polygon block becomes a box"));
        if (!fillsCell(block, size))
            conversion.lose(Message::tr(
                "a block that is off the grid, turned or of another size becomes one cell"));
    }
    return placed;
}

/// Whether any is not one that the import has set.
bool hasOwn(const Properties& properties, const CodeBook& book)
{
    return std::ranges::any_of(
        properties, [&](const auto& property) { return !property.first.starts_with(book.format); });
}

/// The kinds that `asRead` has too keep their codes, whatever role the user gave those.
LevelCodes codesOf(const PlacedBlocks& placed, const Pack& pack, std::span<const Kind> asRead,
                   const CodeBook& book, Conversion& conversion)
{
    std::map<std::string_view, int> counts;
    for (const auto& [cell, block] : placed)
        ++counts[block->kind];
    std::map<std::string_view, char> bricks;
    for (const Kind& kind : pack.kinds) {
        if (const auto count = counts.find(kind.name); count != counts.end())
            bricks[kind.name] = std::ranges::count(asRead, kind) > 0
                                    ? book.keptBrick(kind)->code
                                    : book.codeFor(kind, count->second, conversion);
    }
    LevelCodes codes;
    for (const auto& [cell, block] : placed) {
        codes.emplace_hint(
            codes.end(), cell,
            CellCode{bricks.at(block->kind), book.itemCodeFor(*block, pack.items, conversion)});
        if (const auto home = book.homeOfItem ? book.homeOfItem(*block, cell) : std::nullopt;
            home && isInField(*home, book) && !placed.contains(*home) && !codes.contains(*home))
            codes[*home].item = std::exchange(codes[cell].item, {});
        if (hasOwn(block->properties, book))
            conversion.note(Message::tr("a brick's own properties are left out"));
    }
    return codes;
}

void notePackDetails(const Pack& pack, const Pack& original, const CodeBook& book,
                     Conversion& conversion)
{
    if (pack.author != original.author || hasOwn(pack.properties, book) ||
        std::ranges::any_of(pack.kinds,
                            [&](const Kind& kind) { return hasOwn(kind.properties, book); }))
        conversion.note(
            Message::tr("the pack's author, and its own and its kinds' properties, are left out"));
}

} // namespace

CellCode codeAt(const LevelCodes& codes, GameCell cell)
{
    const auto found = codes.find(cell);
    return found == codes.end() ? CellCode() : found->second;
}

std::string brickRow(const LevelCodes& codes, int row, const CodeBook& book)
{
    std::string text(book.columns, book.blanks.front());
    for (const auto& [cell, code] :
         std::ranges::subrange(codes.lower_bound({row, 0}), codes.lower_bound({row, book.columns})))
        text[cell.column] = code.brick == 0 ? book.blanks.front() : code.brick;
    return text;
}

LevelCodes fittedCodes(const Pack& pack, const Level& level, const CodeBook& book,
                       Conversion& conversion)
{
    book.noteSettings(level, conversion);
    return codesOf(fittedBlocks(level, book, conversion), pack, {}, book, conversion);
}

std::set<GameCell> LevelEdit::changedCells() const
{
    std::set<GameCell> cells;
    for (const auto& [cell, code] : before) {
        if (!after.contains(cell))
            cells.insert(cell);
    }
    for (const auto& [cell, code] : after) {
        if (codeAt(before, cell) != code)
            cells.insert(cell);
    }
    return cells;
}

void forEachEdit(const Pack& pack, const Pack& original, const Format& format,
                 Conversion& conversion, const std::function<void(const LevelEdit&)>& write)
{
    const CodeBook& book = format.codeBook();
    noteOmissions(pack, format, conversion);
    notePackDetails(pack, original, book, conversion);
    const std::vector<std::optional<int>> origins = levelOrigins(pack, original);
    const bool hasSamePalette = pack.kinds == original.kinds && pack.items == original.items;
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        conversion.step(index, pack.levels.size());
        const Level& level = pack.levels[index];
        LevelEdit edit{level, origins[index]};
        const Level* origin = edit.origin ? &original.levels[*edit.origin] : nullptr;
        noteOmissions(pack, level, format, conversion);
        if (origin && hasSamePalette && level == *origin) {
            write(edit);
            continue;
        }
        book.noteSettings(level, conversion);
        if (!level.arena.isRound() && level.arena != book.settings.arena)
            conversion.note(Message::tr("a level's arena becomes the game's"));
        if (Conversion unheard; origin)
            edit.before = codesOf(blocksInPlace(*origin, origin, book, unheard), original,
                                  original.kinds, book, unheard);
        edit.after =
            codesOf(standsOnCells(level, book) ? blocksInPlace(level, origin, book, conversion)
                                               : fittedBlocks(level, book, conversion),
                    pack, original.kinds, book, conversion);
        write(edit);
    }
}

} // namespace ringbrick
