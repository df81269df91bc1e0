#pragma once

#include "engine/game/play_session.h"

#include <QWidget>

class QLabel;

namespace ringbrick {

/// The strip above the game: level name, score, the goal or the bricks left, and lives.
class Hud : public QWidget {
    Q_OBJECT

public:
    explicit Hud(QWidget* parent = nullptr);

    /// `earlierScore` comes from the levels before this one.
    void showGame(const PlaySession& session, std::int64_t earlierScore);
    void addButton(QAction* action);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* addFigure(const QString& caption, const QString& objectName, int digits);
    /// Where room is short, the figures go without their captions. A goal keeps its name.
    void fit();

    QList<QLabel*> m_captions;
    QLabel* m_name;
    QLabel* m_score;
    QLabel* m_goal;
    QLabel* m_bricks;
    QLabel* m_lives;
    QString m_goalName; ///< Empty without a goal.
};

} // namespace ringbrick
