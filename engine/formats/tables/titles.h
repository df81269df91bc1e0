#pragma once

#include "engine/formats/tables/text_grid.h"

#include <span>

// Tells words from rows of symbols.

namespace ringbrick::grid {

/// As opposed to a row of symbols that happen to be letters.
bool readsAsWords(const QString& line);
bool isTitleLine(const QString& line, const QStringList& below);
/// Whether the first is a title over the rest.
bool isTitleRow(std::span<const Row> rows);

// Both throw FileError.
void refuseHeading(const QString& text, int line);
void refuseProse(const QStringList& lines, int firstLine);

} // namespace ringbrick::grid
