#pragma once

#include "engine/formats/format.h"

namespace ringbrick::tables {

/// A cell that is read back as a brick named `symbol`, and that no spreadsheet takes for a formula.
QString csvCell(const QString& symbol);

QByteArray writeCsv(const Pack& pack, const Level& level, const ExportOptions& options,
                    Conversion& conversion);

} // namespace ringbrick::tables
