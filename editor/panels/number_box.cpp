#include "editor/panels/number_box.h"

#include "editor/document/conform.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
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
        // Four digits are enough for a value that the user did not choose.
        const int wholeDigits =
            *m_value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(*m_value)))) + 1;
        const double scale = std::pow(10.0, std::clamp((m_automatic ? 4 : 7) - wholeDigits, 0, 8));
        shown = format.toString(std::round(*m_value * scale) / scale + 0.0, 'f',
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
    m_typing = true;
    // Compatibility form turns full-width digits into plain ones.
    QString number = typed.normalized(QString::NormalizationForm_KC).trimmed();
    number.remove(unitText().trimmed()).remove(u' ');
    // The locale's group separator is one only between groups of three; any other comma or point
    // is taken for the decimal mark.
    const QString separator = locale().groupSeparator();
    if (number.contains(QRegularExpression(
            "^-?[1-9]\\d{0,2}(" + QRegularExpression::escape(separator) + "\\d{3})+(?!\\d)")))
        number.remove(separator);
    bool valid = false;
    const double value = number.replace(locale().decimalPoint(), ".")
                             .replace(u',', u'.')
                             .replace(u'−', u'-')
                             .toDouble(&valid);
    if (valid && std::isfinite(value))
        offer(value);
    else
        emit invalidated(number.isEmpty());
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
    case Unit::Count:
    case Unit::Chance:
    case Unit::Share:
        break;
    }
    return {};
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
