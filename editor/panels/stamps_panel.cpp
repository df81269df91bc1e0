#include "editor/panels/stamps_panel.h"

#include "editor/document/stamp.h"
#include "editor/panels/dialogs.h"
#include "editor/panels/icons.h"
#include "editor/tools/stamp_picture.h"
#include "engine/formats/file_names.h"
#include "engine/text/file_error.h"
#include "engine/ui/captions.h"
#include "engine/ui/plain_message.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStandardItemModel>

namespace ringbrick {
namespace {

constexpr QSize stampIconSize(60, 44);
constexpr int longestStampName = 80;

QString titleOf(const StampLibrary::Entry& entry)
{
    return entry.name.left(longestStampName).simplified();
}

} // namespace

StampsPanel::StampsPanel(Document& document, ToolBox& tools, QWidget* parent)
    : ListPanel(tr("Stamps"), stampIconSize, parent), m_document(document), m_tools(tools),
      m_rows(new QStandardItemModel),
      m_rename(new QAction(themedIcon("edit"), tr("Rename Stamp…"), this)),
      m_delete(new QAction(themedIcon("delete"), tr("Delete Stamp…"), this))
{
    setModel(m_rows);
    list().setViewMode(QListView::IconMode);
    list().setMovement(QListView::Static);
    list().setResizeMode(QListView::Adjust);
    list().setSelectionRectVisible(false);
    list().setGridSize(stampIconSize + QSize(10, fontMetrics().height() + 10));
    m_rename->setObjectName("renameStamp");
    m_delete->setObjectName("deleteStamp");
    connect(m_rename, &QAction::triggered, this, &StampsPanel::renameMarked);
    connect(m_delete, &QAction::triggered, this, &StampsPanel::deleteMarked);
    // The stamp that is marked already is taken up again, too.
    connect(&list(), &QListView::clicked, this,
            [this](const QModelIndex& index) { pick(index.row()); });
    refreshCommands();
}

void StampsPanel::addCommandsAfter(QAction* save)
{
    addCommands({save, m_rename, m_delete});
}

bool StampsPanel::saveSelection()
{
    m_document.interrupt();
    if (m_document.selection().isEmpty())
        return false;
    const std::string& group = m_document.selection().group;
    const auto name =
        askForName(tr("Save as Stamp"), group.empty() ? tr("My stamp") : shortLine(group));
    QString path;
    if (!name || !attempt(tr("The stamp was not saved."), [&] {
            path = StampLibrary::add(stampOfSelection(m_document, name->toStdString()));
        }))
        return false;
    refresh(path);
    emit noticed(tr("Saved %1").arg(QString::fromStdString(shownPath(path))));
    return true;
}

bool StampsPanel::event(QEvent* event)
{
    // Another window may have changed the folder.
    if (event->type() == QEvent::WindowActivate && !visibleRegion().isEmpty())
        refresh();
    return ListPanel::event(event);
}

void StampsPanel::pick(int row)
{
    const StampLibrary::Entry& entry = m_library.entries().at(row);
    refreshCommands();
    if (!entry.stamp) {
        emit noticed(entry.fault);
        return;
    }
    takeUp(entry);
    m_tools.setTool("stamp");
    if (!list().hasFocus())
        emit finished();
}

void StampsPanel::takeUp(const StampLibrary::Entry& entry)
{
    m_tools.changeOptions([&](ToolOptions& options) {
        options.stamp = entry.stamp;
        options.stampTurn = {};
    });
}

void StampsPanel::refresh(const QString& chosenPath)
{
    const std::optional<StampLibrary::Entry> before = marked();
    if (!m_library.refresh())
        return;
    fill();
    const std::vector<StampLibrary::Entry>& entries = m_library.entries();
    const auto chosen = std::ranges::find_if(entries, [&](const StampLibrary::Entry& entry) {
        if (!chosenPath.isEmpty())
            return entry.path == chosenPath;
        return before && entry.path == before->path &&
               (!entry.path.isEmpty() || entry.stamp == before->stamp);
    });
    if (chosen != entries.end()) {
        showCurrent(static_cast<int>(chosen - entries.begin()));
        if (chosen->stamp && chosen->stamp != m_tools.context().stamp)
            takeUp(*chosen);
    } else if (before && before->stamp == m_tools.context().stamp) {
        takeUp({});
        if (m_tools.tool().id == std::string_view("stamp"))
            m_tools.setTool("select");
    }
    refreshCommands();
}

void StampsPanel::fill()
{
    m_rows->clear();
    QList<QStandardItem*> items;
    for (const StampLibrary::Entry& entry : m_library.entries()) {
        auto* item =
            new QStandardItem(entry.stamp ? untintedIcon(QPixmap::fromImage(stampPicture(
                                                *entry.stamp, stampIconSize, devicePixelRatio())))
                                          : QIcon(":/icons/warning.svg"),
                              titleOf(entry));
        const QString detail =
            entry.stamp ? tr("%Ln brick(s)", nullptr, entry.stamp->levels[0].brickCount())
                        : entry.fault;
        item->setToolTip("<b>" + item->text().toHtmlEscaped() + "</b><br>" +
                         detail.toHtmlEscaped());
        item->setSizeHint(list().gridSize() - QSize(2, 2));
        items.append(item);
    }
    m_rows->appendColumn(items);
}

void StampsPanel::refreshCommands()
{
    const std::optional<StampLibrary::Entry> entry = marked();
    m_delete->setEnabled(entry && !entry->path.isEmpty());
    m_rename->setEnabled(m_delete->isEnabled() && entry->stamp);
}

std::optional<StampLibrary::Entry> StampsPanel::marked() const
{
    const QModelIndex index = list().currentIndex();
    return index.isValid() ? std::optional(m_library.entries().at(index.row())) : std::nullopt;
}

std::optional<QString> StampsPanel::askForName(const QString& title, const QString& name)
{
    QDialog dialog(this);
    dialog.setWindowTitle(title);
    auto* field = new QLineEdit;
    field->setMaxLength(longestStampName);
    field->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 30);
    QDialogButtonBox* buttons = okAndCancel(dialog);
    connect(field, &QLineEdit::textChanged, buttons, [buttons](const QString& text) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!text.trimmed().isEmpty());
    });
    field->setText(name);
    field->selectAll();
    auto* rows = new QFormLayout(&dialog);
    rows->addRow(tr("&Name"), field);
    rows->addRow(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text().simplified())
                                              : std::nullopt;
}

bool StampsPanel::attempt(const QString& failure, const std::function<void()>& change)
{
    try {
        change();
        return true;
    } catch (const FileError& error) {
        PlainMessage(this, QMessageBox::Critical, failure, error.what()).exec();
        return false;
    }
}

void StampsPanel::renameMarked()
{
    const StampLibrary::Entry entry = marked().value();
    if (const auto name = askForName(tr("Rename Stamp"), titleOf(entry)))
        attempt(tr("The stamp was not renamed."), [&] { StampLibrary::rename(entry.path, *name); });
    refresh();
}

void StampsPanel::deleteMarked()
{
    const StampLibrary::Entry entry = marked().value();
    PlainMessage question(this, QMessageBox::Warning,
                          tr("Delete the stamp “%1”?").arg(titleOf(entry)),
                          tr("This cannot be undone. Bricks that were placed with it stay."),
                          QMessageBox::Yes | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() == QMessageBox::Yes)
        attempt(tr("The stamp was not deleted."), [&] { StampLibrary::remove(entry.path); });
    refresh();
}

} // namespace ringbrick
