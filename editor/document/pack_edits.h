#pragma once

#include "editor/document/document.h"

#include <unordered_set>

// Edits to the list of levels and to the palette, for use inside a transaction.

namespace ringbrick {

/// The usual palette and one empty rect level.
Pack newPack();
/// Stays on the level of the same number.
void replacePack(Document& document, Pack pack);
/// A new level's. It is wider than the format's default, with which the average bot clears three
/// rings only one time in four.
double fairPaddleWidth(const Arena& arena);
Level newLevel(ArenaShape shape, const Pack& pack);
/// In an imported pack it has the present level's field and grid, which are those of its game.
Level newLevel(ArenaShape shape, const Document& document);

/// `wanted`, or it with a number after it, whichever no item is named yet.
template <class Named>
std::string unusedName(const std::string& wanted, const std::vector<Named>& items)
{
    std::unordered_set<std::string_view> taken;
    for (const Named& item : items)
        taken.insert(item.name);
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

/// After the current level, and makes it current.
void addLevel(Document& document, Level level);
/// From index `place` on, under names of their own. The first becomes current.
void insertLevels(Document& document, int place, std::vector<Level> levels);
/// `indices` are in rising order, and leave a level.
void removeLevels(Document& document, const std::vector<int>& indices);
/// `targets` are the indices that they have afterwards. Both are in rising order.
void moveLevels(Document& document, const std::vector<int>& indices,
                const std::vector<int>& targets);
/// The pack must have another.
void removeCurrentLevel(Document& document);
void moveCurrentLevel(Document& document, int target);

void addKind(Document& document, Kind kind);
/// Bricks follow a change of name.
void replaceKind(Document& document, int index, Kind kind);
/// Its bricks become the kind named `successor`, or go too when that is empty.
void removeKind(Document& document, int index, const std::string& successor);
int bricksOfKind(const Pack& pack, const std::string& name);
std::set<std::string> kindsUsedIn(const Level& level);
std::set<std::string> kindsUsedIn(const Pack& pack);
/// Without the kinds, items and pictures that no level uses.
Pack withOnlyWhatItUses(Pack pack);

/// A level of another pack, ready for this one: the kinds, items and pictures that it uses join,
/// under a new name where a different one has theirs.
Level adoptLevel(Document& document, const Pack& source, int index);
/// Likewise, all of them.
std::vector<Level> adoptLevels(Document& document, Pack source);

} // namespace ringbrick
