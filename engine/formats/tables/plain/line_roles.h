#pragma once

#include "engine/formats/tables/table.h"

namespace ringbrick::tables {

enum class LineRole {
    Blank,
    Comment,
    Divider,
    Words,   ///< A heading, a title or a setting.
    Numbers, ///< A size, or the like, above the rows.
    Row,
};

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

/// The numbers of a line that has nothing else, or of one such as "size: 12x8".
std::vector<std::pair<int, Span>> numbersIn(const Strip& line);

} // namespace ringbrick::tables
