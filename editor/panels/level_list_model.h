#pragma once

#include "editor/document/document.h"
#include "editor/panels/win_mark.h"
#include "engine/ui/captions.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QTimer>

namespace ringbrick {

/// The pack's levels with thumbnails. A thumbnail is drawn only once its row has been shown, one
/// per turn of the event loop, and not again until editing pauses.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{72, 54};

    explicit LevelListModel(Document& document, QObject* parent = nullptr);

    /// `marks` is asked only for the rows that are shown.
    void setWinMarks(std::function<WinMark(int)> marks) { m_winMarks = std::move(marks); }
    WinMark winMark(int row) const;
    void updateWinMarks(int first, int last);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    /// Renames the current level; a run of calls is one undo step.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    // `place` is the row before which they were dropped.
    void rowsDropped(const std::vector<int>& rows, int place);
    /// From another window, which keeps its own.
    void levelsDropped(const ringbrick::Pack& pack, int place);
    void dropFailed(const QString& cause);

private:
    void followChange(const Change& change);
    QString toolTip(int row) const;
    void drawNextThumbnail();

    Document& m_document;
    std::function<WinMark(int)> m_winMarks;
    QIcon m_blank;
    QCache<int, QIcon> m_thumbnails{200};
    mutable std::set<int> m_wanted;
    mutable QTimer m_drawTimer;
};

} // namespace ringbrick
