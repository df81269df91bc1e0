#pragma once

#include "editor/insight/friends_replays.h"

#include <QTimer>
#include <QWidget>

class QAbstractButton;
class QLabel;
class QVBoxLayout;

namespace ringbrick {

/// The friends' games of the current level, and the files that were not taken.
class FriendsList : public QWidget {
    Q_OBJECT

public:
    FriendsList(Document& document, FriendsReplays& replays, QWidget* parent = nullptr);

    /// Where they lost lives in this version of the level.
    std::vector<Vec2> losses() const;

signals:
    void addRequested();
    void watchRequested(const ringbrick::Replay& replay);

private:
    void refill();
    QString summary() const;
    static QString resultOf(const FriendsGame& game);
    QWidget* makeRow(const FriendsGame& game);

    Document& m_document;
    FriendsReplays& m_replays;
    QTimer m_refill;
    QVBoxLayout* m_column = nullptr;
    QAbstractButton* m_clear = nullptr;
    QWidget* m_pendingBox = nullptr;
    QLabel* m_pending = nullptr;
    QWidget* m_refusalsBox = nullptr;
    QLabel* m_refusals = nullptr;
    QLabel* m_summary = nullptr;
    QList<QWidget*> m_rows;
};

} // namespace ringbrick
