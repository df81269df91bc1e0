#pragma once

#include "editor/document/document.h"
#include "editor/panels/list_panel.h"
#include "editor/panels/win_mark.h"

class QMouseEvent;

namespace ringbrick {

class LevelListModel;

/// Lists the pack's levels, and picks the current one and any others that commands work on.
class LevelsPanel : public ListPanel {
    Q_OBJECT

public:
    explicit LevelsPanel(Document& document, QWidget* parent = nullptr);

    void startRenaming();

    /// In rising order. The current level is always among them.
    std::vector<int> selected() const;
    /// Whether Cut, Copy, Duplicate and Delete mean levels: from a click in the list until the
    /// next on `workArea`, or until bricks are selected or something else is edited.
    bool isInHand() const { return m_inHand; }
    void setWorkArea(QWidget& workArea);

    /// As one undo step, before index `place`; they are then the selected ones.
    void insert(const QString& step, Pack pack, int place);
    /// As one undo step. `targets` are the indices that the selected levels get.
    void moveSelected(const std::vector<int>& targets);

    void setWinMarks(std::function<WinMark(int)> marks);
    void updateWinMark(int level);
    void updateWinMarks();
    std::vector<int> levelsInView() const;
    /// In the list's viewport.
    QRect winMarkRect(int level) const;

signals:
    /// selected() or isInHand().
    void selectionChanged();
    void noticed(const QString& text);
    /// The mark of the current level, which a bot has won.
    void winClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// True if the event is used up.
    bool followMouse(const QMouseEvent& event);
    void pick(int row) override;
    void select(const std::vector<int>& rows);
    void followList();
    void followDocument();
    void setInHand(bool inHand);
    void drop(const std::vector<int>& rows, int place);

    Document& m_document;
    LevelListModel* m_model;
    std::set<int> m_keys;  ///< Of the selected levels, so that the selection follows a move.
    int m_pressedWin = -1; ///< The level on whose mark the button went down.
    bool m_picking = false;
    bool m_inHand = false;
};

} // namespace ringbrick
