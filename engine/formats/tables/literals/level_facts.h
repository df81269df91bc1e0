#pragma once

#include "engine/formats/tables/literals/value.h"

// What the code around one level says of it.

namespace ringbrick::tables {

/// The start of that part of the text.
QString sourceOf(Span span, const Literals& literals);
/// All that stands before its literal.
QString prefixOf(const Value& value, const Literals& literals);
/// Of a number, which may be in quotes.
Span digitsOf(const Value& value);

/// Gives the sheet its name, author, key and counts. The first `depth` of `path` lead to the value
/// that is the level with all that goes with it. `isAlone` if the file has no other level.
void describeLevel(const Path& path, std::size_t depth, bool isAlone, const Literals& literals,
                   Sheet& sheet);

} // namespace ringbrick::tables
