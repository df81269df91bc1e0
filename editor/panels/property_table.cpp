#include "editor/panels/property_table.h"

#include "editor/panels/dialogs.h"
#include "editor/panels/live_delegate.h"
#include "engine/text/text.h"
#include "engine/ui/screen_fit.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace ringbrick {
namespace {

enum Column { Name, Value, Type, Columns };

PropertyValue valueOf(const QString& text)
{
    if (text == "true" || text == "false")
        return text == "true";
    if (text.size() >= 2 && text.startsWith(u'"') && text.endsWith(u'"'))
        return text.mid(1, text.size() - 2).toStdString();
    if (const auto number =
            parseNumber(QString(text).replace(QLocale().decimalPoint(), ".").toStdString()))
        return *number + 0.0;
    return text.toStdString();
}

/// The inverse of valueOf().
QString textOf(const PropertyValue& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value))
        return QString::fromStdString(numberText(*number)).replace(u'.', QLocale().decimalPoint());
    const QString text = QString::fromStdString(std::get<std::string>(value));
    return valueOf(text) == value ? text : QString(u'"' + text + u'"');
}

} // namespace

PropertyTable::PropertyTable(const Properties& properties, QWidget* parent)
    : QWidget(parent), m_table(new QTableWidget(0, Columns))
{
    m_table->setAccessibleName(tr("Custom properties"));
    m_table->setHorizontalHeaderLabels({tr("Name"), tr("Value"), tr("Type")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_table->setItemDelegate(new LiveDelegate(m_table));
    m_table->setTabKeyNavigation(false);
    for (const auto& [name, value] : properties)
        addRow(QString::fromStdString(name), textOf(value));
    followEdit();
    connect(m_table, &QTableWidget::itemChanged, this, &PropertyTable::followEdit);

    auto* hint = new QLabel(tr("Your own values, carried into exports. Quotes keep a number or "
                               "true as text. Empty a row to remove it."));
    hint->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_table);
    column->addWidget(hint);
}

void PropertyTable::addRow(const QString& name, const QString& value)
{
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    m_table->setItem(row, Name, new QTableWidgetItem(name));
    m_table->setItem(row, Value, new QTableWidgetItem(value));
    m_table->setItem(row, Type, new QTableWidgetItem);
    m_table->item(row, Type)->setFlags({});
}

void PropertyTable::followEdit()
{
    const QSignalBlocker quiet(m_table);
    const auto isBlank = [this](int row) {
        return cell(row, Name).isEmpty() && cell(row, Value).isEmpty();
    };
    if (m_table->rowCount() == 0 || !isBlank(m_table->rowCount() - 1))
        addRow({}, {});
    const std::array types = {tr("true or false"), tr("number"), tr("text")};
    for (int row = 0; row < m_table->rowCount(); ++row)
        m_table->item(row, Type)->setText(isBlank(row) ? QString()
                                                       : types[valueOf(cell(row, Value)).index()]);
    emit changed();
}

QString PropertyTable::cell(int row, int column) const
{
    return m_table->item(row, column)->text();
}

Properties PropertyTable::properties() const
{
    Properties properties;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (!cell(row, Name).isEmpty())
            properties[cell(row, Name).toStdString()] = valueOf(cell(row, Value));
    }
    return properties;
}

QString PropertyTable::complaint() const
{
    QSet<QString> names;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const QString name = cell(row, Name);
        if (name.isEmpty() && !cell(row, Value).isEmpty())
            return tr("A value needs a name.");
        if (!name.isEmpty() && names.contains(name))
            return tr("Two values have the same name.");
        names.insert(name);
    }
    return {};
}

std::optional<Properties> askForProperties(QWidget* parent, const Properties& properties)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(PropertyTable::tr("Custom Properties"));
    auto* table = new PropertyTable(properties);
    auto* complaint = new QLabel;
    auto* buttons = okAndCancel(dialog);
    QObject::connect(table, &PropertyTable::changed, buttons, [=] {
        complaint->setText(table->complaint());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(complaint->text().isEmpty());
    });
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(table);
    column->addWidget(complaint);
    column->addWidget(buttons);
    resizeWithinScreen(dialog, {440, 320});
    return dialog.exec() == QDialog::Accepted ? std::optional(table->properties()) : std::nullopt;
}

} // namespace ringbrick
