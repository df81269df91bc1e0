#pragma once

#include <QWidget>

class QAbstractItemModel;
class QListView;
class QToolBar;

namespace ringbrick {

/// A list with a row of buttons under it. A click picks a row and leaves the keyboard where it is.
class ListPanel : public QWidget {
    Q_OBJECT

public:
    /// As buttons, and as the list's context menu.
    void addCommands(const QList<QAction*>& commands);
    QListView& list() const { return *m_list; }
    QSize sizeHint() const override;

signals:
    /// Typing in the panel is over: the keyboard can go back to the canvas.
    void finished();

protected:
    ListPanel(const QString& name, QSize iconSize, QWidget* parent);

    /// Takes the model over.
    void setModel(QAbstractItemModel* model);
    /// Marks a row without calling pick().
    void showCurrent(int row) { showSelected(row, {row}); }
    /// Likewise for several, in rising order.
    void showSelected(int current, const std::vector<int>& rows);
    bool isShowing() const { return m_showing; }

private:
    /// The user has chosen a row.
    virtual void pick(int /*row*/) {}

    QListView* m_list;
    QToolBar* m_buttons;
    bool m_showing = false;
};

} // namespace ringbrick
