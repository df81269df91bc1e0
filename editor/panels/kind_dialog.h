#pragma once

#include "engine/level/face.h"
#include "engine/level/kind.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;

namespace ringbrick {

class ColorButton;
class PropertyTable;

/// Edits a copy of one kind.
class KindDialog : public QDialog {
    Q_OBJECT

public:
    /// `takenNames` are those of the palette's other kinds.
    KindDialog(Kind kind, QStringList takenNames, Pictures pictures, QWidget* parent);

    const Kind& kind() const { return m_kind; }
    /// The pack's, with any that was brought in for the kind.
    const Pictures& pictures() const { return m_pictures; }

private:
    void addPicture(QFormLayout& rows);
    void addNumbers(QFormLayout& rows);
    void addFlags(QFormLayout& rows);

    void refresh();

    Kind m_kind;
    QStringList m_takenNames;
    Pictures m_pictures;
    std::vector<std::function<void()>> m_refreshers;
    ColorButton* m_color;
    PropertyTable* m_properties;
    QLabel* m_complaint;
    QDialogButtonBox* m_buttons;
};

} // namespace ringbrick
