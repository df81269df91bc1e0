#pragma once

#include "engine/formats/tables/table.h"

namespace ringbrick::tables {

/// Fills the table from the literals of a program, JSON or XML. Returns false for a text that is
/// none of those, and throws FileError for one that is, but has no level.
bool readLiterals(Table& table, const ImportOptions& options, Conversion& conversion);

} // namespace ringbrick::tables
