#pragma once

#include "engine/level/own_items.h"
#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;

namespace ringbrick {

class ColorButton;
class NumberBox;

/// Edits a copy of one of a pack's items.
class ItemDialog : public QDialog {
    Q_OBJECT

public:
    /// `takenNames` are those of the other items.
    ItemDialog(std::string name, OwnItem item, QStringList takenNames, QWidget* parent);

    const std::string& name() const { return m_name; }
    const OwnItem& item() const { return m_item; }

private:
    void addEffect();
    void addTime();
    void addLook();
    /// Each effect's amount has a name and a unit of its own.
    void replaceAmount();
    void refresh();

    std::string m_name;
    OwnItem m_item;
    QStringList m_takenNames;
    QFormLayout* m_rows;
    QLabel* m_token;
    QLabel* m_help;
    NumberBox* m_amount = nullptr;
    NumberBox* m_seconds;
    QCheckBox* m_lasts;
    ColorButton* m_color;
    QLabel* m_complaint;
    QDialogButtonBox* m_buttons;
};

} // namespace ringbrick
