#pragma once

#include "engine/formats/tables/text_grid.h"

#include <optional>

// The ways in which a text is cut into cells. Each throws FileError.

namespace ringbrick::grid {

/// The one that stands in the most lines, if in enough of them.
std::optional<QChar> separatorOf(const QStringList& lines);
/// With quotes as in CSV. `line` is the first one's number.
std::vector<Row> splitAt(const QString& text, QChar separator, int line);
/// `[[1, 0], [0, 1]]` or `["#.", ".#"]`, with whatever stands around it.
std::vector<Row> arrayRows(const QString& text);
/// A space may part cells, or be an empty one.
std::vector<Row> unseparatedRows(const QStringList& lines, int firstLine);

} // namespace ringbrick::grid
