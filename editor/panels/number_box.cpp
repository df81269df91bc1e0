#include "editor/panels/number_box.h"

#include "editor/document/conform.h"
#include "editor/panels/arithmetic.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMultiMap>
#include <QTimer>

#include <cmath>

namespace ringbrick {

NumberBox::NumberBox(Quantity quantity, QWidget* parent)
    : QAbstractSpinBox(parent), m_quantity(quantity)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccelerated(true);
    connect(lineEdit(), &QLineEdit::textEdited, this, &NumberBox::readTyped);
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::endTyping);
}

void NumberBox::showValue(std::optional<double> value, bool automatic)
{
    m_value = value;
    m_automatic = automatic;
    if (!m_typing)
        showText();
}

void NumberBox::endTyping()
{
    if (std::exchange(m_typing, false))
        showText();
}

void NumberBox::showText()
{
    QLocale format = locale();
    format.setNumberOptions(QLocale::OmitGroupSeparator);
    QString shown;
    if (m_value) {
        const double value = *m_value * shownPerUnit();
        // Four digits are enough for a value that the user did not choose.
        const int wholeDigits =
            value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
        const double scale = std::pow(10.0, std::clamp((m_automatic ? 4 : 7) - wholeDigits, 0, 8));
        shown = format.toString(std::round(value * scale) / scale + 0.0, 'f',
                                QLocale::FloatingPointShortest) +
                unitText();
    }
    if (shown != lineEdit()->text()) {
        lineEdit()->setText(shown);
        lineEdit()->setCursorPosition(0);
        if (hasFocus())
            lineEdit()->selectAll();
    }
    lineEdit()->setPlaceholderText(m_value ? QString() : m_blankText);
    QFont style = font();
    style.setItalic(m_automatic);
    lineEdit()->setFont(style);
}

void NumberBox::readTyped(const QString& typed)
{
    if (!std::exchange(m_typing, true))
        m_beforeTyping = m_value;
    if (const auto value = valueOfSum(typed, unitSpellings(), locale())) {
        offer(tidied(*value / shownPerUnit()));
        return;
    }
    // The "800" of "800/" was never meant.
    if (m_beforeTyping && m_value != m_beforeTyping)
        emit edited(double{*m_beforeTyping});
    emit invalidated(typed.trimmed().isEmpty());
}

void NumberBox::offer(double value)
{
    emit edited(std::clamp(m_quantity.isWhole() ? std::round(value) : value, m_quantity.min,
                           m_quantity.max));
}

void NumberBox::stepBy(int steps)
{
    m_typing = false;
    offer(tidied(value() + steps * step()));
}

QAbstractSpinBox::StepEnabled NumberBox::stepEnabled() const
{
    StepEnabled enabled;
    enabled.setFlag(StepUpEnabled, m_value && *m_value < m_quantity.max);
    enabled.setFlag(StepDownEnabled, m_value && *m_value > m_quantity.min);
    return enabled;
}

QSize NumberBox::sizeHint() const
{
    const QSize frame = QAbstractSpinBox::sizeHint();
    return {frame.width() + fontMetrics().horizontalAdvance("0000 u/s"), frame.height()};
}

QString NumberBox::unitText() const
{
    switch (m_quantity.unit) {
    case Unit::Length:
        return tr(" u");
    case Unit::Speed:
        return tr(" u/s");
    case Unit::Degrees:
        return tr("°");
    case Unit::DegreesPerSecond:
        return tr("°/s");
    case Unit::Seconds:
        return tr(" s");
    case Unit::Factor:
        return tr(" ×");
    case Unit::Chance:
    case Unit::Share:
        return tr("%");
    case Unit::Count:
        break;
    }
    return {};
}

QStringList NumberBox::unitSpellings() const
{
    // The manual's spellings hold in every language.
    static const QMultiMap<Unit, QString> plain = {{Unit::Length, "u"},
                                                   {Unit::Speed, "u/s"},
                                                   {Unit::Degrees, "°"},
                                                   {Unit::Degrees, "deg"},
                                                   {Unit::DegreesPerSecond, "°/s"},
                                                   {Unit::DegreesPerSecond, "deg/s"},
                                                   {Unit::Seconds, "s"},
                                                   {Unit::Factor, "×"},
                                                   {Unit::Factor, "x"},
                                                   {Unit::Chance, "%"},
                                                   {Unit::Share, "%"}};
    return QStringList{unitText(), m_otherUnit} + plain.values(m_quantity.unit);
}

double NumberBox::shownPerUnit() const
{
    return m_quantity.unit == Unit::Chance || m_quantity.unit == Unit::Share ? 100 : 1;
}

double NumberBox::step() const
{
    switch (m_quantity.unit) {
    case Unit::Length:
        return m_lengthStep;
    case Unit::Speed:
        return m_lengthStep * 10;
    case Unit::Factor:
    case Unit::Chance:
    case Unit::Share:
        return 0.01;
    default:
        return 1;
    }
}

bool NumberBox::event(QEvent* event)
{
    return !claimsUndoKeys(*event) && QAbstractSpinBox::event(event);
}

void NumberBox::wheelEvent(QWheelEvent* event)
{
    // Scrolling a form must not change whatever passes under the pointer.
    if (hasFocus())
        QAbstractSpinBox::wheelEvent(event);
    else
        event->ignore();
}

void NumberBox::focusInEvent(QFocusEvent* event)
{
    QAbstractSpinBox::focusInEvent(event);
    // After the click that brought the focus has placed the cursor, so that typing replaces all.
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && !m_typing)
            lineEdit()->selectAll();
    });
}

bool claimsUndoKeys(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

} // namespace ringbrick
