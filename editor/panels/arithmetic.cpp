#include "editor/panels/arithmetic.h"

#include <QRegularExpression>

#include <cmath>

namespace ringbrick {
namespace {

/// Which also bounds the depth of brackets.
constexpr int longestSum = 200;
/// What is not understood. It spreads to the result, whatever is done to it.
constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

/// Without spaces, and with plain signs for full-width ones and those of a Japanese input method.
QString plainSigns(const QString& typed)
{
    constexpr QStringView from = u"−–ー÷・。、";
    constexpr QStringView to = u"---//.,";
    QString text = typed.normalized(QString::NormalizationForm_KC).simplified().remove(u' ');
    for (qsizetype index = 0; index < from.size(); ++index)
        text.replace(from[index], to[index]);
    return text;
}

///     sum     = product { (+ | -) product }
///     product = factor { (* | /) factor }
///     factor  = (+ | -) factor | (number | "(" sum ")") [unit]
class SumReader {
public:
    SumReader(const QString& typed, const QStringList& units, const QLocale& locale)
        : m_rest(plainSigns(typed)), m_separator(plainSigns(locale.groupSeparator())),
          m_point(locale.decimalPoint())
    {
        for (const QString& unit : units)
            m_units.append(plainSigns(unit));
        m_units.removeAll(QString());
        // Digits typed at the end of a field, behind its unit, go on with its number.
        for (const QString& unit : std::as_const(m_units)) {
            if (unit != u'×' && unit != u'x')
                m_rest.remove(QRegularExpression(R"((?<=\d))" + QRegularExpression::escape(unit) +
                                                 R"((?=[\d.,]))"));
        }
    }

    double whole()
    {
        const double value = sum();
        return m_rest.isEmpty() ? value : noNumber;
    }

private:
    bool take(QStringView sign)
    {
        if (!m_rest.startsWith(sign, Qt::CaseInsensitive))
            return false;
        m_rest.remove(0, sign.size());
        return true;
    }

    double sum()
    {
        for (double value = product();;) {
            if (take(u"+"))
                value += product();
            else if (take(u"-"))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        for (double value = factor();;) {
            if (take(u"*") || take(u"×") || take(u"x")) {
                value *= factor();
            } else if (take(u"/")) {
                const double divisor = factor();
                value = divisor == 0 ? noNumber : value / divisor;
            } else {
                return value;
            }
        }
    }

    double factor()
    {
        if (take(u"-"))
            return -factor();
        if (take(u"+"))
            return factor();
        const bool isBracketed = take(u"(");
        const double value = isBracketed ? sum() : number();
        if (isBracketed && !take(u")"))
            return noNumber;
        skipUnit();
        return value;
    }

    void skipUnit()
    {
        // Before an operand, the unit of a factor is the sign for times.
        static const QRegularExpression operand(R"(^[\d.,(])");
        for (const QString& unit : std::as_const(m_units)) {
            if (!m_rest.mid(unit.size()).contains(operand) && take(unit))
                return;
        }
    }

    double number()
    {
        const QString separator = QRegularExpression::escape(m_separator);
        const QRegularExpression digits(QString(R"(^[\d.,%1%2]+([eE][-+]?\d+)?)")
                                            .arg(separator, QRegularExpression::escape(m_point)));
        QString text = digits.match(m_rest).captured();
        m_rest.remove(0, text.size());
        // The locale's group separator is one only between groups of three; any other comma or
        // point is taken for the decimal mark.
        if (text.contains(QRegularExpression(R"(^[1-9]\d{0,2}()" + separator + R"(\d{3})+(?!\d))")))
            text.remove(m_separator);
        bool valid = false;
        const double value = text.replace(m_point, ".").replace(u',', u'.').toDouble(&valid);
        return valid ? value : noNumber;
    }

    QString m_rest;
    QString m_separator;
    QString m_point;
    QStringList m_units;
};

} // namespace

std::optional<double> valueOfSum(const QString& typed, const QStringList& units,
                                 const QLocale& locale)
{
    const double value =
        typed.size() <= longestSum ? SumReader(typed, units, locale).whole() : noNumber;
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace ringbrick
