#pragma once

#include "editor/document/document.h"

// Edits to any level of the pack, for use inside a transaction.

namespace ringbrick {

/// Gives levels the settings and rings of `tuned`, which are by index and have the same bricks.
void retuneLevels(Document& document, const std::map<int, Level>& tuned);

/// `order` has, for each place, the index that its level has now. The current level stays so.
void reorderLevels(Document& document, const std::vector<int>& order);

} // namespace ringbrick
