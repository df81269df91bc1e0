#pragma once

#include "engine/level/fields.h"

#include <QAbstractSpinBox>

namespace ringbrick {

/// A field for a number with a unit. Unlike QDoubleSpinBox it never rounds a value that the user
/// has not touched, can show that values differ, and signals only what the user does. It takes
/// sums. Chances and shares are shown and typed in per cent, though their values run from 0 to 1.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(Quantity quantity, QWidget* parent = nullptr);

    /// Nothing stands for several different values. What is being typed is not overwritten.
    void showValue(std::optional<double> value, bool automatic = false);
    double value() const { return m_value.value_or(0); }
    /// The step for lengths, which have no fixed scale.
    void setLengthStep(double step) { m_lengthStep = step; }
    /// What shows in place of no value.
    void setBlankText(const QString& text) { m_blankText = text; }
    /// Lets this be typed after a number too, without changing its value.
    void allowUnit(const QString& unit) { m_otherUnit = unit; }
    /// Drops the typed text in favour of the value.
    void endTyping();

    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// With each key and step, and within the quantity's range. When the text stops being a
    /// number, with the value from before the typing.
    void edited(double value);
    /// The text is no longer a number; `empty` when nothing at all is left.
    void invalidated(bool empty);

protected:
    StepEnabled stepEnabled() const override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void readTyped(const QString& typed);
    void showText();
    void offer(double value);
    QString unitText() const;
    QStringList unitSpellings() const;
    double shownPerUnit() const;
    double step() const;

    Quantity m_quantity;
    std::optional<double> m_value;
    std::optional<double> m_beforeTyping;
    QString m_otherUnit;
    double m_lengthStep = 1;
    QString m_blankText = tr("Mixed");
    bool m_automatic = false;
    bool m_typing = false;
};

/// Whether `event` asks a text field to keep Undo or Redo for itself. Fields refuse, so that those
/// keys mean the same everywhere in the window.
bool claimsUndoKeys(const QEvent& event);

} // namespace ringbrick
