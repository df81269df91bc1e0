#pragma once

#include "engine/formats/tables/literals/finds.h"

// Arrays whose values are cells: a row, or a whole level that is flat.

namespace ringbrick::tables {

using Values = std::vector<const Value*>;

/// Nothing unless it is a list of cells.
std::optional<Values> cellsOf(const Value& row, const Literals& literals);
Row rowOf(const Value& list, const Values& cells, Search& search);

/// Few values, and none such as only colours and measures have.
bool looksLikeCells(const Sheet& sheet, const Table& table);

} // namespace ringbrick::tables
