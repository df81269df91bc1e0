#include "editor/panels/level_list_model.h"

#include "editor/document/clipboard.h"
#include "editor/document/level_edits.h"
#include "editor/panels/icons.h"
#include "engine/picture/board_colors.h"
#include "engine/picture/board_painter.h"
#include "engine/text/file_error.h"

#include <QGuiApplication>

namespace ringbrick {
namespace {

constexpr int pauseMilliseconds = 200;

/// Properties of a drag's data, which only this process sees.
constexpr auto sourceProperty = "source";
constexpr auto rowsProperty = "rows";

} // namespace

LevelListModel::LevelListModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document)
{
    QPixmap blank(thumbnailSize);
    blank.fill(boardColors::surround);
    m_blank = untintedIcon(blank);
    m_drawTimer.setSingleShot(true);
    connect(&m_drawTimer, &QTimer::timeout, this, &LevelListModel::drawNextThumbnail);
    connect(&document, &Document::changed, this, &LevelListModel::followChange);
}

WinMark LevelListModel::winMark(int row) const
{
    return m_winMarks && row >= 0 && row < rowCount() ? m_winMarks(row) : WinMark();
}

void LevelListModel::updateWinMarks(int first, int last)
{
    emit dataChanged(index(first), index(last), {Qt::ToolTipRole, Qt::AccessibleDescriptionRole});
}

QString LevelListModel::toolTip(int row) const
{
    const WinMark mark = winMark(row);
    QString text = "<p>" + levelTitle(m_document.pack(), row).toHtmlEscaped() + "</p><p>" +
                   mark.text.toHtmlEscaped();
    if (mark.state == WinMark::State::Won)
        text += "<br>" + tr("Click the tick to watch.").toHtmlEscaped();
    return text + "</p>";
}

int LevelListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_document.pack().levels.size());
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    if (row < 0 || row >= rowCount())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return QString("%1  %2").arg(row + 1).arg(levelTitle(m_document.pack(), row));
    case Qt::EditRole:
        return toQt(m_document.pack().levels[row].name);
    case Qt::ToolTipRole:
        return toolTip(row);
    case Qt::AccessibleDescriptionRole:
        return winMark(row).text;
    case Qt::SizeHintRole:
        return thumbnailSize + QSize(0, 6);
    case Qt::DecorationRole:
        if (const QIcon* thumbnail = m_thumbnails.object(row))
            return *thumbnail;
        m_wanted.insert(row);
        if (!m_drawTimer.isActive())
            m_drawTimer.start(0);
        return m_blank;
    default:
        return {};
    }
}

Qt::ItemFlags LevelListModel::flags(const QModelIndex& index) const
{
    return index.isValid()
               ? QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
               : Qt::ItemIsDropEnabled;
}

bool LevelListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    if (index.row() != m_document.levelIndex())
        return false;
    m_document.amend(this, tr("Rename Level"), [&] {
        changeSettings(m_document,
                       [&](LevelSettings& level) { level.name = value.toString().toStdString(); });
    });
    return true;
}

QStringList LevelListModel::mimeTypes() const
{
    return {levelsMimeType};
}

QMimeData* LevelListModel::mimeData(const QModelIndexList& indexes) const
{
    std::vector<int> rows;
    for (const QModelIndex& index : indexes)
        rows.push_back(index.row());
    std::ranges::sort(rows);
    std::unique_ptr<QMimeData> data = levelsAsData(m_document, rows);
    data->setProperty(sourceProperty, QVariant::fromValue<QObject*>(&m_document));
    data->setProperty(rowsProperty, QVariant::fromValue(rows));
    return data.release();
}

bool LevelListModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row,
                                  int /*column*/, const QModelIndex& parent)
{
    row = parent.isValid() ? parent.row() : row;
    const int place = row < 0 ? rowCount() : row;
    // Either edit resets this model, which must wait until the view has finished its drop.
    if (data->property(sourceProperty).value<QObject*>() == &m_document) {
        QTimer::singleShot(
            0, this, [=, this, rows = data->property(rowsProperty).value<std::vector<int>>()] {
                emit rowsDropped(rows, place);
            });
        return true;
    }
    try {
        QTimer::singleShot(
            0, this, [=, this, pack = levelsFromData(*data)] { emit levelsDropped(pack, place); });
        return true;
    } catch (const FileError& error) {
        emit dropFailed(error.what());
        return false;
    }
}

void LevelListModel::followChange(const Change& change)
{
    if (change.levelList) {
        beginResetModel();
        m_thumbnails.clear();
        m_wanted.clear();
        endResetModel();
        return;
    }
    m_wanted.insert(change.levels.begin(), change.levels.end());
    if (change.palette || change.info) {
        for (const int row : m_thumbnails.keys())
            m_wanted.insert(row);
    }
    if (change.settings)
        emit dataChanged(index(*change.levels.begin()), index(*change.levels.rbegin()));
    m_drawTimer.start(pauseMilliseconds);
}

void LevelListModel::drawNextThumbnail()
{
    if (m_wanted.empty())
        return;
    const int row = m_wanted.extract(m_wanted.begin()).value();
    const Pack& pack = m_document.pack();
    const QImage picture =
        levelPicture(pack, pack.levels[row], thumbnailSize, qGuiApp->devicePixelRatio());
    m_thumbnails.insert(row, new QIcon(untintedIcon(QPixmap::fromImage(picture))));
    emit dataChanged(index(row), index(row), {Qt::DecorationRole});
    m_drawTimer.start(0);
}

} // namespace ringbrick
