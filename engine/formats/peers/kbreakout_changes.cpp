#include "engine/formats/peers/kbreakout.h"

// What an edit means for a level's lines and gifts, in either form.

namespace ringbrick::kbreakout {
namespace {

/// Gives `code` to the first line that has a brick in that column, so that the gifts after it still
/// find one, or else to the first of all.
void putCode(std::span<LineText> lines, int column, char code)
{
    const auto hasBrick = [&](const LineText& line) {
        return column < line.codes.size() && line.codes[column] != u'-';
    };
    const auto holder = std::ranges::find_if(lines, hasBrick);
    QString& codes = (holder == lines.end() ? lines.front() : *holder).codes;
    for (LineText& line : lines) {
        if (hasBrick(line))
            line.codes[column] = u'-';
    }
    if (code != 0) {
        codes = codes.leftJustified(column + 1, u'-');
        codes[column] = QLatin1Char(code);
    }
}

void changeLines(const LevelEdit& edit, const std::set<GameCell>& changed, const LevelText& origin,
                 LevelChanges& changes)
{
    std::vector<LineText> before = origin.lines;
    std::ranges::stable_sort(before, {}, &LineText::row);
    std::vector<LineText> after = before;
    for (const GameCell cell : changed) {
        const char code = codeAt(edit.after, cell).brick;
        if (code == codeAt(edit.before, cell).brick)
            continue;
        if (const auto lines = std::ranges::equal_range(after, cell.row, {}, &LineText::row);
            lines.empty())
            changes.newRows[cell.row] = brickRow(edit.after, cell.row, book());
        else
            putCode(lines, cell.column, code);
    }
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (after[index].codes != before[index].codes)
            changes.lines.push_back(after[index]);
    }
}

void changeGifts(const LevelEdit& edit, const std::set<GameCell>& changed, const LevelText& origin,
                 LevelChanges& changes, Conversion& conversion)
{
    std::multimap<std::string, GameCell> added;
    for (const GameCell cell : changed) {
        if (const std::string type = codeAt(edit.after, cell).item;
            !type.empty() && type != codeAt(edit.before, cell).item)
            added.emplace(type, cell);
    }
    const bool haveBricksMoved = std::ranges::any_of(changed, [&](GameCell cell) {
        return edit.before.contains(cell) != edit.after.contains(cell);
    });
    for (const GiftText& gift : origin.gifts) {
        int count = gift.count;
        for (const GameCell cell : gift.holders) {
            if (codeAt(edit.before, cell).item != gift.type ||
                codeAt(edit.after, cell).item == gift.type)
                continue;
            // One that has only moved with its brick is still left to chance.
            if (const auto moved = added.find(gift.type);
                moved != added.end() && haveBricksMoved && !gift.isFixed()) {
                added.erase(moved);
                conversion.note(Message::tr("a gift's place is left to chance"));
            } else {
                --count;
            }
        }
        // A position that had no say must get none from a change there.
        const bool isUpset = gift.position && !gift.isFixed() && changed.contains(*gift.position);
        if (isUpset && gift.holders.empty())
            count = 0;
        if (isUpset || count != gift.count)
            changes.recounts.push_back({&gift, count});
    }
    for (const auto& [type, cell] : added)
        changes.newGifts.emplace(cell, type);
}

} // namespace

LevelChanges changesOf(const LevelEdit& edit, const LevelText& origin, Conversion& conversion)
{
    const std::set<GameCell> changed = edit.changedCells();
    if (!edit.origin || !changed.empty())
        noteIfBrickless(edit.after, conversion);
    LevelChanges changes;
    changeLines(edit, changed, origin, changes);
    changeGifts(edit, changed, origin, changes, conversion);
    return changes;
}

} // namespace ringbrick::kbreakout
