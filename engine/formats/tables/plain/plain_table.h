#pragma once

#include "engine/formats/tables/table.h"

namespace ringbrick::tables {

/// Fills the table from lines of cells, or of bricks. Throws FileError if it finds no level.
void readPlainText(Table& table, const ImportOptions& options, Conversion& conversion);

/// The same for the lines of one string in a program. These levels cannot be rearranged.
std::vector<Sheet> sheetsOfLines(std::vector<Strip> lines, Table& table,
                                 const ImportOptions& options, Conversion& conversion);

} // namespace ringbrick::tables
