#pragma once

#include "editor/insight/bot_reruns.h"
#include "editor/insight/bot_runs.h"
#include "editor/insight/friends_replays.h"
#include "editor/tools/callouts.h"

#include <QScrollArea>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QStackedWidget;

namespace ringbrick {

class AdviceList;
class BotFigures;
class FigureTable;
class FriendsList;

/// Starts bots on the level or the pack, and shows how they and the designer's friends fared.
class BotsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit BotsPanel(Document& document, QWidget* parent = nullptr);

    BotRuns& runs() { return m_runs; }
    const BotReruns& reruns() const { return m_reruns; }
    const FriendsReplays& replays() const { return m_replays; }
    const Skill& skill() const;
    void playLevel();
    void playPack();
    void addReplays(const QStringList& paths);
    /// Selects the bricks of that piece of advice.
    void pickAdvice(int index);

    /// Out of view, it shows nothing on the canvas and starts no bot by itself.
    void setInView(bool isInView);
    // What to show on the canvas; null or empty when there is none, or none is wanted.
    const BotReport* heat() const;
    std::vector<Callout> callouts() const;
    std::vector<Vec2> friendsLosses() const;
    QSize minimumSizeHint() const override;

signals:
    void skillChanged();
    void packStarted();
    void overlaysChanged();
    /// That area and the selection are to be brought into view.
    void pointedOut(const ringbrick::Bounds& area);
    void watchRequested(const ringbrick::Replay& replay, std::int64_t fromTick);
    /// The user wants to choose files for addReplays().
    void replaysWanted();
    void noticed(const QString& text);

private:
    QWidget* makeControls();
    QLayout* makeStatus();
    /// Of the current level as it is now; null when there is none.
    const BotResult* freshResult() const;
    void refresh();
    void switchReruns();
    void showNewReplays(const std::vector<int>& levels);
    void scrollToFriends();
    void watch(GameMoment moment);

    Document& m_document;
    BotRuns m_runs;
    BotReruns m_reruns;
    FriendsReplays m_replays;
    QTimer m_progressTimer;
    bool m_isInView = false;
    bool m_awaitsReplays = false; ///< The user has done nothing since adding some.
    QComboBox* m_skill = nullptr;
    QStackedWidget* m_controls = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_status = nullptr;
    QCheckBox* m_rerunSwitch = nullptr;
    FigureTable* m_table;
    AdviceList* m_advice;
    BotFigures* m_figures;
    FriendsList* m_friends;
    QLabel* m_caveat = nullptr;
};

} // namespace ringbrick
