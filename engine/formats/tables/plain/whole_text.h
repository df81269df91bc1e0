#pragma once

#include "engine/formats/tables/plain/line_roles.h"

// What sort of text the lines are as a whole.

namespace ringbrick::tables {

/// Where a text has Markdown's fences, the rows are within them.
void heedFences(std::vector<Line>& lines);
/// A table that names its columns, but not the first, has its rows' numbers there.
void dropIndex(std::vector<Line>& lines);
/// Throws FileError if it has no rows, or mostly sentences.
void refuseProse(const SortedLines& sorted, const Table& table);

} // namespace ringbrick::tables
