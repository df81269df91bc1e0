#pragma once

#include "editor/document/document.h"

// Edits to the current level, for use inside a transaction. Values are kept within their limits,
// and what would change nothing is left out.

namespace ringbrick {

/// Return the new items' indices.
std::vector<int> addBlocks(Document& document, std::vector<Block> blocks);
std::vector<int> addRings(Document& document, std::vector<Ring> rings);

/// `indices` are in rising order.
void changeBlocks(Document& document, const std::vector<int>& indices,
                  const std::function<void(Block&)>& change);
void changeRings(Document& document, const std::vector<int>& indices,
                 const std::function<void(Ring&)>& change);
void changeSettings(Document& document, const std::function<void(LevelSettings&)>& change);

void removeObjects(Document& document, const Selection& objects);
void moveObjects(Document& document, const Selection& objects, Vec2 offset);
/// Adds the blocks and rings of `objects`, moved by `offset`, and selects them.
void addObjects(Document& document, Level objects, Vec2 offset);

void shift(Block& block, Vec2 offset);
void shift(Ring& ring, Vec2 offset, const Arena& arena);

} // namespace ringbrick
