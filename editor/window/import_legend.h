#pragma once

#include "engine/formats/format.h"

#include <QCoreApplication>
#include <QTableWidget>

namespace ringbrick {

/// A row for each value of a file's cells, where a click makes it empty, a brick or a solid one.
class ImportLegend : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(ImportLegend)

public:
    ImportLegend();

    /// It keeps its current cell, and where it is scrolled to.
    void list(const Legend& legend);

    std::function<void(const QString& symbol, Role role)> onChoice;

private:
    void choose(const QTableWidgetItem& chosen);
};

} // namespace ringbrick
