#pragma once

#include "engine/formats/tables/table.h"

namespace ringbrick::tables {

/// Fills the table if each line is a brick, and says whether that is so. The fields are named by a
/// heading, by the user or in each line, or else guessed.
bool readPlainLists(const std::vector<Strip>& lines, Table& table, const ImportOptions& options,
                    Conversion& conversion);

} // namespace ringbrick::tables
