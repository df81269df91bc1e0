#include "editor/insight/friends_replays.h"

#include "editor/insight/alike_in_play.h"
#include "engine/formats/file_names.h"
#include "engine/formats/replay_files.h"
#include "engine/ui/captions.h"

#include <QtConcurrentRun>

namespace ringbrick {
namespace {

constexpr QLatin1StringView replaySuffix(".replay");
/// So that a very long replay does not keep the others waiting.
constexpr int replayThreads = 2;

/// A run brings its own lives to a level, so those do not count.
bool isGameOf(const Replay& replay, const Pack& pack, const Level& level)
{
    const Level& played = replay.pack.levels.front();
    if (played.blocks != level.blocks || played.rings != level.rings)
        return false;
    Level withItsLives = played;
    withItsLives.lives = level.lives;
    return areAlikeInPlay(replay.pack, withItsLives, pack, level);
}

} // namespace

QString FriendsGame::who() const
{
    const QString name = shownName(path);
    return FriendsReplays::isReplayFile(name) && name.size() > replaySuffix.size()
               ? name.chopped(replaySuffix.size())
               : name;
}

FriendsReplays::FriendsReplays(Document& document, QObject* parent)
    : QObject(parent), m_document(document)
{
    m_pool.setMaxThreadCount(replayThreads);
    connect(&document, &Document::historyChanged, this, [this] {
        bool anyChange = false;
        for (FriendsGame& game : m_games)
            anyChange = match(game) || anyChange;
        if (anyChange)
            emit changed();
    });
    connect(&document, &Document::packReset, this, [this] {
        m_games.clear();
        m_refusals.clear();
        cancel();
    });
}

FriendsReplays::~FriendsReplays()
{
    m_stop.request_stop();
}

bool FriendsReplays::isReplayFile(const QString& path)
{
    return path.endsWith(replaySuffix, Qt::CaseInsensitive);
}

void FriendsReplays::add(const QStringList& paths)
{
    if (m_checks.isEmpty())
        m_refusals.clear();
    for (const QString& path : paths) {
        auto* watcher = new QFutureWatcher<Checked>(this);
        m_checks.append(watcher);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
            m_checks.removeOne(watcher);
            watcher->deleteLater();
            take(watcher->result());
            emit changed();
            if (m_checks.isEmpty())
                emit finished(std::exchange(m_levelsTaken, {}));
        });
        watcher->setFuture(
            QtConcurrent::run(&m_pool, &FriendsReplays::check, path, m_stop.get_token()));
    }
    emit changed();
}

void FriendsReplays::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    qDeleteAll(std::exchange(m_checks, {}));
    m_levelsTaken.clear();
    emit changed();
}

void FriendsReplays::removeIf(const std::function<bool(const FriendsGame&)>& isUnwanted)
{
    std::erase_if(m_games, isUnwanted);
    emit changed();
}

void FriendsReplays::forgetRefusals()
{
    m_refusals.clear();
    emit changed();
}

FriendsReplays::Checked FriendsReplays::check(const QString& path, const StopToken& stop)
{
    if (stop.stop_requested())
        return {};
    const QString name = shownName(path);
    try {
        Warnings warnings;
        const auto replay = std::make_shared<const Replay>(loadReplay(path, warnings));
        const ReplayReview review = reviewOf(*replay, stop);
        if (review.isTrue)
            return {{path, replay, review}, {}};
        return {{},
                (replay->rules == rulesVersion
                     ? tr("%1 does not end as it claims to, so it has been altered or damaged.")
                     : tr("%1 was recorded under other rules, and does not play the same here."))
                    .arg(name)};
    } catch (const std::exception& error) {
        QString cause = QString::fromUtf8(error.what());
        if (const QString lead = QString::fromStdString(shownPath(path)); cause.startsWith(lead))
            cause = name + cause.sliced(lead.size());
        return {{}, tr("Not a readable replay: %1").arg(cause)};
    }
}

void FriendsReplays::take(Checked checked)
{
    auto& [game, refusal] = checked;
    if (!game.replay) {
        m_refusals.append(refusal);
        return;
    }
    const auto same = std::ranges::find_if(m_games, [&game = game](const FriendsGame& other) {
        return other.level >= 0 && other.replay->result == game.replay->result &&
               *other.replay == *game.replay;
    });
    if (same != m_games.end()) {
        m_refusals.append(tr("%1 is here already, as %2.")
                              .arg(shownName(game.path), QLocale().quoteString(same->who())));
        return;
    }
    match(game);
    if (game.level < 0) {
        const QString name = shortLine(game.replay->pack.levels.front().name);
        m_refusals.append(
            name.isEmpty()
                ? tr("%1 is of a level that is not in this pack.").arg(shownName(game.path))
                : tr("%1 is of %2, a level that is not in this pack.")
                      .arg(shownName(game.path), QLocale().quoteString(name)));
        return;
    }
    m_levelsTaken.push_back(game.level);
    const auto place = std::ranges::upper_bound(
        m_games, game.who(),
        [](const QString& a, const QString& b) { return a.localeAwareCompare(b) < 0; },
        &FriendsGame::who);
    m_games.insert(place, std::move(game));
}

bool FriendsReplays::match(FriendsGame& game) const
{
    const Pack& pack = m_document.pack();
    const std::string& name = game.replay->pack.levels.front().name;
    // Playing alike counts most, then having been its level, then the name.
    std::array<bool, 3> best{};
    int found = -1;
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const Level& level = pack.levels[index];
        const std::array claim{isGameOf(*game.replay, pack, level),
                               game.levelKey == m_document.levelKey(index),
                               !name.empty() && level.name == name};
        if (claim > best) {
            best = claim;
            found = index;
        }
    }
    if (found >= 0)
        game.levelKey = m_document.levelKey(found);
    const bool isEarlier = !best[0];
    const bool hasMoved = std::exchange(game.level, found) != found;
    return std::exchange(game.isEarlier, isEarlier) != isEarlier || hasMoved;
}

} // namespace ringbrick
