#pragma once

#include "editor/tools/play_start.h"
#include "engine/analysis/skill.h"
#include "engine/game/play_session.h"
#include "engine/game/records.h"

#include <QSplitter>
#include <QTimer>

class QMenu;
class QStackedWidget;

namespace ringbrick {

class PlayerWidget;
class SidePause;
class TestBar;
class WatchPanel;

/// The middle of the window: the canvas, or the player on a copy of the current level, which
/// follows the level's edits. A recording that is being watched stands beside either.
class Playtest : public QSplitter {
    Q_OBJECT

public:
    Playtest(const ToolContext& context, QWidget* canvas, QWidget* parent = nullptr);

    bool isPlaying() const;
    bool isWatching() const;
    // Each says why when it cannot.
    void start(const PlayStart& from = {});
    /// From the current level on, with lives and score carried along.
    void startPack();
    void watch(const Replay& replay);
    void watchFrom(const Replay& replay, std::int64_t tick);
    void watchLastRun();
    void stop();
    /// What is being played, for the status bar; empty while nothing is.
    QString hint() const;
    /// The player's own actions and options; none without OpenGL.
    void addControlsTo(QMenu& menu) const;
    void setBotSkill(const Skill& skill);
    /// The game waits while the pointer rests on that part of the window.
    void pauseFor(QWidget& side);

    bool hasRun() const { return m_lastRun || isPlaying(); }
    /// The playtest in progress, or else the latest.
    TestRun lastRun() const;
    /// Whether the latest playtest was of the current level, however edited since.
    bool ranThisLevel() const { return m_lastRunLevel == currentLevelKey(); }

signals:
    /// Also as each further game starts.
    void playingChanged(bool playing);
    void lastRunChanged();
    void noticed(const QString& text);

private:
    int currentLevelKey() const { return m_document.levelKey(m_document.levelIndex()); }
    bool canPlay();
    void showPage(QWidget* page);
    void watchRun(const TestRun& run);
    /// The current level as it is to be played, and the options but for the seed.
    std::pair<Pack, GameOptions> levelToPlay() const;
    void startLevel();
    void play(PlaySession session);
    /// Starts the level, and gives it the keyboard.
    void begin();
    void carryOn();
    void followDocument();
    void restartBecause(const QString& reason);
    void selectAt(QPoint pixel);
    void keepRun();

    const ToolContext& m_context;
    Document& m_document;
    QStackedWidget* m_pages;
    QWidget* m_canvas;
    QString m_openGlProblem;
    QTimer m_follow;
    PlayStart m_start;
    std::optional<Run> m_packRun; ///< Its lives and score; the level is the document's.
    int m_firstLevel = 0;         ///< The key of the level that the run began with.
    int m_level = 0;              ///< Likewise of the one in play.
    /// A game that an edit has ended. It goes on if that is taken back before another begins.
    std::optional<PlaySession> m_setAside;
    std::optional<TestRun> m_lastRun;
    std::optional<int> m_lastRunLevel;
    // Null without OpenGL.
    PlayerWidget* m_player = nullptr;
    TestBar* m_controls = nullptr;
    SidePause* m_sidePause = nullptr;
    WatchPanel* m_watch = nullptr; ///< Null until it is needed.
};

} // namespace ringbrick
