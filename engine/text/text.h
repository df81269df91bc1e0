#pragma once

#include <optional>
#include <string>
#include <string_view>

// Text helpers for readers and writers. None depends on the locale.

namespace ringbrick {

/// UTF-8 without a byte order mark and with "\n" line ends, from UTF-8 or UTF-16 of either order.
/// Throws FileError on broken UTF-16; UTF-8 is not checked.
std::string decodeText(std::string_view bytes);

/// "line 3, column 14" for a byte offset; columns count characters.
std::string lineAndColumn(std::string_view text, std::size_t offset);

std::string_view trimmed(std::string_view text);

/// Equal but for ASCII letter case and surrounding space.
bool looselyEqual(std::string_view a, std::string_view b);
/// The same for all texts that are loosely equal.
std::string looseForm(std::string_view text);

/// How many single-letter edits turn one into the other, ignoring case.
int editDistance(std::string_view a, std::string_view b);

/// In double quotes for a message, shortened if long, without control characters.
std::string inQuotes(std::string_view text);

/// The shortest text that reads back as exactly `value`, which must be finite.
std::string numberText(double value);

/// Nothing unless all of `text`, but for surrounding space, is one finite number.
std::optional<double> parseNumber(std::string_view text);

} // namespace ringbrick
