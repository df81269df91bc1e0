#include "editor/panels/levels_panel.h"

#include "editor/document/pack_edits.h"
#include "editor/panels/level_list_model.h"
#include "editor/panels/live_delegate.h"

#include <QListView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTimer>

#include <numeric>

namespace ringbrick {
namespace {

/// Marks the thumbnail's lower corner, where a level has few bricks. Edits the name in a box of a
/// line's height, not the thumbnail's.
class LevelDelegate : public LiveDelegate {
public:
    LevelDelegate(const LevelListModel& model, QObject* parent)
        : LiveDelegate(parent), m_model(model)
    {
    }

    static QRect markIn(const QRect& row, Qt::LayoutDirection direction)
    {
        constexpr int side = 18;
        return QStyle::visualRect(direction, row,
                                  {row.left() + LevelListModel::thumbnailSize.width() - side + 2,
                                   row.bottom() - side - 3, side, side});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        LiveDelegate::paint(painter, option, index);
        m_marks.at(static_cast<std::size_t>(m_model.winMark(index.row()).state))
            .paint(painter, markIn(option.rect, option.direction).adjusted(1, 1, -1, -1));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override
    {
        QStyledItemDelegate::updateEditorGeometry(editor, option, index);
        const int height = editor->sizeHint().height() + 4;
        editor->setGeometry(editor->x(), option.rect.center().y() - height / 2,
                            option.rect.right() - editor->x(), height);
    }

private:
    const LevelListModel& m_model;
    /// By state.
    std::array<QIcon, 3> m_marks = {QIcon(":/icons/trying.svg"), QIcon(":/icons/fine.svg"),
                                    QIcon(":/icons/warning.svg")};
};

std::vector<int> rowsFrom(int first, std::size_t count)
{
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

} // namespace

LevelsPanel::LevelsPanel(Document& document, QWidget* parent)
    : ListPanel(tr("Levels"), LevelListModel::thumbnailSize, parent), m_document(document),
      m_model(new LevelListModel(document))
{
    setModel(m_model);
    list().setSelectionMode(QAbstractItemView::ExtendedSelection);
    list().setDragDropMode(QAbstractItemView::DragDrop);
    list().setDefaultDropAction(Qt::MoveAction);
    list().setEditTriggers(QAbstractItemView::DoubleClicked);
    list().setItemDelegate(new LevelDelegate(*m_model, this));
    connect(list().itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                if (hint == QAbstractItemDelegate::RevertModelCache &&
                    m_document.isAmending(list().model()))
                    m_document.cancelAmending();
                m_document.endAmending();
                if (list().hasFocus())
                    emit finished();
            });
    connect(list().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LevelsPanel::followList);
    connect(&document, &Document::levelSwitched, this, &LevelsPanel::followDocument);
    connect(&document, &Document::packReset, this, [this] {
        m_keys.clear();
        setInHand(false);
    });
    connect(&document, &Document::selectionChanged, this,
            [this] { setInHand(m_inHand && m_document.selection().isEmpty()); });
    connect(&document, &Document::changed, this,
            [this](const Change& change) { setInHand(m_inHand && change.levelList); });
    connect(m_model, &LevelListModel::rowsDropped, this, &LevelsPanel::drop);
    connect(m_model, &LevelListModel::levelsDropped, this,
            [this](const Pack& pack, int place) { insert(tr("Add Levels"), pack, place); });
    connect(m_model, &LevelListModel::dropFailed, this, [this](const QString& cause) {
        emit noticed(tr("Those levels could not be read (%1)").arg(cause));
    });
    list().installEventFilter(this);
    list().viewport()->installEventFilter(this);
    list().setMouseTracking(true);
    followDocument();
}

void LevelsPanel::startRenaming()
{
    list().edit(list().currentIndex());
}

std::vector<int> LevelsPanel::selected() const
{
    const int current = m_document.levelIndex();
    if (m_keys.size() < 2 || !m_keys.contains(m_document.levelKey(current)))
        return {current};
    std::vector<int> rows = rowsFrom(0, m_document.pack().levels.size());
    std::erase_if(rows, [this](int row) { return !m_keys.contains(m_document.levelKey(row)); });
    return rows;
}

void LevelsPanel::setWorkArea(QWidget& workArea)
{
    workArea.installEventFilter(this);
}

void LevelsPanel::insert(const QString& step, Pack pack, int place)
{
    const std::size_t before = m_document.pack().levels.size();
    m_document.interrupt();
    m_document.perform(step, [&] {
        insertLevels(m_document, std::min(place, static_cast<int>(before)),
                     adoptLevels(m_document, std::move(pack)));
    });
    // None are added past a limit.
    if (const std::size_t added = m_document.pack().levels.size() - before; added > 0)
        select(rowsFrom(m_document.levelIndex(), added));
}

void LevelsPanel::moveSelected(const std::vector<int>& targets)
{
    const std::vector<int> rows = selected();
    m_document.interrupt();
    m_document.perform(rows.size() == 1 ? tr("Move Level") : tr("Move Levels"),
                       [&] { moveLevels(m_document, rows, targets); });
    select(targets);
}

void LevelsPanel::setWinMarks(std::function<WinMark(int)> marks)
{
    m_model->setWinMarks(std::move(marks));
}

void LevelsPanel::updateWinMark(int level)
{
    m_model->updateWinMarks(level, level);
}

void LevelsPanel::updateWinMarks()
{
    list().viewport()->update();
}

std::vector<int> LevelsPanel::levelsInView() const
{
    const int first = list().indexAt({1, 1}).row();
    if (first < 0 || !list().isVisible())
        return {};
    const int last = list().indexAt({1, list().viewport()->height() - 1}).row();
    return rowsFrom(first, (last < 0 ? m_model->rowCount() : last + 1) - first);
}

QRect LevelsPanel::winMarkRect(int level) const
{
    return LevelDelegate::markIn(list().visualRect(m_model->index(level)), layoutDirection());
}

bool LevelsPanel::followMouse(const QMouseEvent& event)
{
    const int row = list().indexAt(event.pos()).row();
    const bool isOnWin = row >= 0 && !event.modifiers() && winMarkRect(row).contains(event.pos()) &&
                         m_model->winMark(row).state == WinMark::State::Won;
    if (isOnWin)
        list().viewport()->setCursor(Qt::PointingHandCursor);
    else
        list().viewport()->unsetCursor();
    if (event.button() != Qt::LeftButton)
        return false;
    if (event.type() == QEvent::MouseButtonPress)
        m_pressedWin = isOnWin ? row : -1;
    if (event.type() == QEvent::MouseButtonRelease && std::exchange(m_pressedWin, -1) == row &&
        isOnWin)
        emit winClicked();
    return isOnWin && event.type() == QEvent::MouseButtonDblClick;
}

bool LevelsPanel::eventFilter(QObject* watched, QEvent* event)
{
    const bool isList = watched == &list() || watched == list().viewport();
    if (event->type() == QEvent::MouseButtonPress ||
        (isList && event->type() == QEvent::KeyPress)) {
        if (isList) {
            m_document.interrupt();
            m_document.setSelection({});
        }
        setInHand(isList);
    }
    const auto* mouse = watched == list().viewport() ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    return mouse && followMouse(*mouse);
}

void LevelsPanel::pick(int row)
{
    const QScopedValueRollback picking(m_picking, true);
    m_document.interrupt();
    m_document.setLevelIndex(row);
}

void LevelsPanel::select(const std::vector<int>& rows)
{
    m_keys.clear();
    for (const int row : rows)
        m_keys.insert(m_document.levelKey(row));
    showSelected(m_document.levelIndex(), rows);
    emit selectionChanged();
}

void LevelsPanel::followList()
{
    if (isShowing())
        return;
    m_keys.clear();
    for (const QModelIndex& index : list().selectionModel()->selectedIndexes())
        m_keys.insert(m_document.levelKey(index.row()));
    emit selectionChanged();
    // Ctrl+click can take the current level out. The view must first be done with the click.
    QTimer::singleShot(0, this, [this] {
        const QModelIndexList marked = list().selectionModel()->selectedIndexes();
        if (m_keys.contains(m_document.levelKey(m_document.levelIndex())))
            return;
        if (!marked.isEmpty())
            pick(std::max_element(marked.begin(), marked.end())->row());
        followDocument();
    });
}

void LevelsPanel::followDocument()
{
    if (!m_picking)
        select(selected());
}

void LevelsPanel::setInHand(bool inHand)
{
    if (std::exchange(m_inHand, inHand) != inHand)
        emit selectionChanged();
}

void LevelsPanel::drop(const std::vector<int>& rows, int place)
{
    if (!std::ranges::binary_search(rows, m_document.levelIndex()))
        pick(rows.front());
    select(rows);
    const auto above = std::ranges::lower_bound(rows, place) - rows.begin();
    moveSelected(rowsFrom(place - static_cast<int>(above), rows.size()));
}

} // namespace ringbrick
