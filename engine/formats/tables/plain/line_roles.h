#pragma once

#include "engine/formats/tables/plain/lone_line.h"
#include "engine/formats/tables/table.h"

namespace ringbrick::tables {

struct Line {
    Strip whole;
    Strip cells; ///< Of a row: without what stands around them.
    LineRole role = LineRole::Row;
};

/// The lines of a text, with the rows told from the rest.
struct SortedLines {
    std::vector<Line> lines;
    Cut cut;
    bool marksEmpties = false; ///< With a symbol, and not with blanks.
    bool hasNumberedRows = false;
};

/// Throws FileError for a text that has no rows.
SortedLines sortLines(std::vector<Strip> strips, const TableOptions& options, const Table& table);

} // namespace ringbrick::tables
