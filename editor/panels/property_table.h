#pragma once

#include "engine/level/kind.h"

#include <QWidget>

class QTableWidget;

namespace ringbrick {

/// Edits the designer's own named values. There is always an empty row to type the next one in.
class PropertyTable : public QWidget {
    Q_OBJECT

public:
    explicit PropertyTable(const Properties& properties, QWidget* parent = nullptr);

    /// A cell that is being typed in counts.
    Properties properties() const;
    /// Why the table cannot be taken as it is, for the user; empty when it can.
    QString complaint() const;

signals:
    void changed();

private:
    void addRow(const QString& name, const QString& value);
    void followEdit();
    QString cell(int row, int column) const;

    QTableWidget* m_table;
};

/// Shows a table in a dialog. Nothing is returned when the user cancels.
std::optional<Properties> askForProperties(QWidget* parent, const Properties& properties);

} // namespace ringbrick
