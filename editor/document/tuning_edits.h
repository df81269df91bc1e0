#pragma once

#include "editor/document/document.h"

// Edits to any level of the pack, for use inside a transaction.

namespace ringbrick {

/// Gives a level the settings and rings of `tuned`, which has the same bricks.
void retuneLevel(Document& document, int index, const Level& tuned);

/// `order` has, for each place, the index that its level has now. The current level stays so.
void reorderLevels(Document& document, const std::vector<int>& order);

} // namespace ringbrick
