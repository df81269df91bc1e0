#pragma once

#include "editor/document/document.h"
#include "engine/level/isometry.h"

// Edits to the current level, for use inside a transaction. Values are kept within their limits,
// and what would change nothing is left out.

namespace ringbrick {

/// Return the new items' indices. Those in no group join Document::groupForNew().
std::vector<int> addBlocks(Document& document, std::vector<Block> blocks);
std::vector<int> addRings(Document& document, std::vector<Ring> rings);

/// `indices` are in rising order.
void changeBlocks(Document& document, const std::vector<int>& indices,
                  const std::function<void(Block&)>& change);
void changeRings(Document& document, const std::vector<int>& indices,
                 const std::function<void(Ring&)>& change);
void changeSettings(Document& document, const std::function<void(LevelSettings&)>& change);

void changeGroups(Document& document, const GroupNames& groups,
                  const std::function<void(Group&)>& change);
void changeMotions(Document& document, const GroupNames& groups,
                   const std::function<void(Motion&)>& change);

/// Lets the rest of each wave, train or curve stay where it is, once these blocks have left it.
void keepPlacesWithout(Document& document, const std::vector<int>& leaving);
/// A group that loses all that it held goes too.
void removeObjects(Document& document, const Selection& objects);
// The groups that the objects carry go along.
void moveObjects(Document& document, const Selection& objects, Vec2 offset);
void transformObjects(Document& document, const Selection& objects, const Isometry& isometry);

/// The objects, with the groups that they carry, as a level of the same arena.
Level copyOf(const Document& document, const Selection& objects);
/// Whether new groups that have no parent go into Document::groupForNew().
enum class Joining { ShownStage, Nothing };

/// Adds the blocks, rings and groups of `objects`, moved by `offset`, and selects them. Its groups
/// get names of their own, and any other that it names is the current level's.
/// Returns its groups' new names by the old.
std::map<std::string, std::string> addObjects(Document& document, Level objects, Vec2 offset,
                                              Joining joining = Joining::ShownStage);

void shift(Block& block, Vec2 offset);
void shift(Ring& ring, Vec2 offset, const Arena& arena);
void shift(Group& group, Vec2 offset);
/// Those that it has in the level: its pivot, and its curve's.
void movePoints(Group& group, const std::function<Vec2(Vec2)>& moved);

} // namespace ringbrick
