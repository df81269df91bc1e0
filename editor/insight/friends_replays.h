#pragma once

#include "editor/document/document.h"
#include "engine/analysis/replay_review.h"
#include "engine/analysis/stop_token.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace ringbrick {

/// Somebody's game, which has been played through and found true.
struct FriendsGame {
    QString path;
    std::shared_ptr<const Replay> replay;
    ReplayReview review;
    std::optional<int> levelKey; ///< The Document's, of the level that it was last matched with.
    int level = -1;              ///< −1 while that level is deleted.
    bool isEarlier = false;      ///< The level played differently then.

    /// The file's name, without its extension.
    QString who() const;
};

/// Reads and verifies replay files in the background, and keeps each with its level until another
/// pack is opened.
class FriendsReplays : public QObject {
    Q_OBJECT

public:
    explicit FriendsReplays(Document& document, QObject* parent = nullptr);
    ~FriendsReplays() override;

    static bool isReplayFile(const QString& path);

    void add(const QStringList& paths);
    /// Forgets the files that are still being checked.
    void cancel();
    int filesPending() const { return static_cast<int>(m_checks.size()); }

    /// Sorted by who().
    const std::vector<FriendsGame>& games() const { return m_games; }
    void removeIf(const std::function<bool(const FriendsGame&)>& isUnwanted);
    /// For each file that was not taken, its name and why.
    const QStringList& refusals() const { return m_refusals; }
    void forgetRefusals();

signals:
    void changed();
    /// No file is pending any more. `levels` has an entry for each replay that was taken.
    void finished(const std::vector<int>& levels);

private:
    /// With a reason, when it has no replay.
    using Checked = std::pair<FriendsGame, QString>;

    static Checked check(const QString& path, const StopToken& stop);
    void take(Checked checked);
    /// Returns whether its level or version has changed.
    bool match(FriendsGame& game) const;

    Document& m_document;
    std::vector<FriendsGame> m_games;
    QStringList m_refusals;
    std::vector<int> m_levelsTaken;
    QList<QFutureWatcher<Checked>*> m_checks;
    StopSource m_stop;
    QThreadPool m_pool; ///< Its own, so that long replays hold up neither bots nor checks.
};

} // namespace ringbrick
