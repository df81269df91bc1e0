#pragma once

#include "engine/formats/tables/plain/line_roles.h"

// What the lines above a level's rows say of it.

namespace ringbrick::tables {

/// Without the signs around it.
Strip headingText(const Strip& line);

/// Takes a name, an author or a level's number, and says whether there was one. A line that is not
/// the level's own is the file's, and is never rewritten.
bool takeWords(const Strip& line, bool isOwn, const Table& table, Sheet& sheet);

/// Takes its size and its counts, and says whether the line gives a size.
bool takeNumbers(const Line& line, const Table& table, Sheet& sheet);

} // namespace ringbrick::tables
