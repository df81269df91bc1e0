#pragma once

#include "editor/document/document.h"
#include "engine/analysis/skill.h"
#include "engine/game/play_session.h"

#include <QStackedWidget>

class QMenu;

namespace ringbrick {

class PlayerWidget;
class TestBar;

/// The middle of the window: the canvas, or the player on a copy of the current level.
class Playtest : public QStackedWidget {
    Q_OBJECT

public:
    Playtest(Document& document, QWidget* canvas, QWidget* parent = nullptr);

    bool isPlaying() const { return currentWidget() != m_canvas; }
    // Each says why when it cannot.
    void start();
    void watch(const Replay& replay);
    void stop();
    /// The player's own actions and options; none without OpenGL.
    void addControlsTo(QMenu& menu) const;
    void setBotSkill(const Skill& skill);

    bool hasRun() const { return m_lastRun || (isPlaying() && !m_watched); }
    /// The playtest in progress, or else the latest.
    Replay lastRun() const;
    /// Whether the latest playtest was of the current level, however edited since.
    bool ranThisLevel() const { return m_lastRunLevel == m_document.levelIndex(); }

signals:
    void playingChanged(bool playing);
    void lastRunChanged();

private:
    bool canPlay();
    void show(PlaySession session, const QString& againHint);
    void restart();
    void keepRun();
    void forgetLevel();

    Document& m_document;
    QWidget* m_canvas;
    QString m_openGlProblem;
    std::optional<Replay> m_lastRun;
    std::optional<int> m_lastRunLevel;
    std::optional<Replay> m_watched;
    PlayerWidget* m_player = nullptr; ///< Null without OpenGL.
    TestBar* m_controls = nullptr;
};

} // namespace ringbrick
