#pragma once

#include "engine/formats/tables/strip.h"

// What can be told from a line without the others.

namespace ringbrick::tables {

enum class LineRole {
    Blank,
    Comment,
    Divider,
    Words,   ///< A heading, a title or a setting.
    Numbers, ///< A size, or the like, above the rows.
    Row,
};

constexpr qsizetype longestWords = 400;

/// As much of it as words could be.
QString startOf(const Strip& line);
/// A row, unless it is plainly something else.
LineRole evidentRole(const Strip& line);
bool isFewNumbers(const Strip& line);
/// As "=====" or "+---+".
bool isRule(const Strip& line);
/// Its whole numbers, with their places.
std::vector<std::pair<int, Span>> numbersIn(const Strip& line);

} // namespace ringbrick::tables
