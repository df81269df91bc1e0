#pragma once

#include "engine/formats/tables/literals/value.h"

// Strings of code that are rows.

namespace ringbrick::tables {

constexpr std::size_t mostStringsLookedAt = 200;

constexpr QStringView rowMarksInStrings = u"/|;,";

/// A number such as 0b110011, whose digits are cells.
bool isBits(const Value& value, const Literals& literals);

/// Its lines, of which there is at least one.
std::vector<Strip> stripsOf(const Value& text, const Literals& literals);

enum class Likeness { None, Possible, Evident };
/// Whether these strings are rows, and not words, paths or colours.
Likeness likenessToRows(std::span<const Strip> strings);

} // namespace ringbrick::tables
