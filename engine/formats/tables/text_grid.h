#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/text_input.h"

#include <QStringList>

namespace ringbrick {

/// The symbols of a grid, as spreadsheets, text editors and programs write one.
struct TextGrid {
    struct Row {
        int line = 0;
        QStringList cells; ///< Empty where there is no brick.
    };

    QString title;
    std::vector<Row> rows;
};

/// Throws FileError where the text is no grid, or could be read in two ways.
TextGrid parseTextGrid(std::string_view source, Conversion& conversion);

/// A cell that parseTextGrid() reads back as `symbol`, and that no spreadsheet takes for a formula.
QString csvCell(const QString& symbol);

namespace grid {

using Row = TextGrid::Row;

[[noreturn]] inline void fail(int line, const std::string& cause)
{
    throw FileError(linePlace(line), cause);
}

} // namespace grid
} // namespace ringbrick
