#include "editor/insight/friends_list.h"

#include "editor/insight/dock_parts.h"
#include "engine/formats/file_names.h"
#include "engine/ui/captions.h"

#include <QPainter>

namespace ringbrick {
namespace {

constexpr int mostRefusalsShown = 10;
/// Many files come in quick succession.
constexpr int refillMilliseconds = 30;

/// One line that gives up its middle when it is too long, since file names differ at both ends.
class NameLabel : public QLabel {
public:
    explicit NameLabel(const QString& name) : QLabel(name)
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
    }
};

} // namespace

FriendsList::FriendsList(Document& document, FriendsReplays& replays, QWidget* parent)
    : QWidget(parent), m_document(document), m_replays(replays), m_column(new QVBoxLayout(this))
{
    tight(m_column);
    QBoxLayout* row = addHeading(*m_column, tr("Friends' games"));
    connect(addIconButton(*row, "friendsAdd", "add", tr("Add replays")), &QAbstractButton::clicked,
            this, &FriendsList::addRequested);
    m_clear = addIconButton(*row, "friendsClear", "delete", tr("Remove all of this level"));
    connect(m_clear, &QAbstractButton::clicked, this, [this] {
        m_replays.removeIf(
            [this](const FriendsGame& game) { return game.level == m_document.levelIndex(); });
    });

    m_pendingBox = new QWidget;
    row = tight(new QHBoxLayout(m_pendingBox));
    m_pending = makeNote({});
    row->addWidget(m_pending, 1);
    connect(addButton(*row, "friendsCancel", tr("Cancel"), {}), &QPushButton::clicked, &replays,
            &FriendsReplays::cancel);
    m_column->addWidget(m_pendingBox);

    m_refusalsBox = new QWidget;
    row = tight(new QHBoxLayout(m_refusalsBox));
    auto* warning = new QLabel;
    warning->setPixmap(QIcon(":/icons/warning.svg").pixmap(16));
    row->addWidget(warning, 0, Qt::AlignTop);
    m_refusals = makeNote({});
    m_refusals->setObjectName("friendsRefusals");
    m_refusals->setMinimumWidth(1); // A long word in a file must not widen the dock's page.
    row->addWidget(m_refusals, 1);
    connect(addIconButton(*row, "friendsDismiss", "close", tr("Dismiss")),
            &QAbstractButton::clicked, &replays, &FriendsReplays::forgetRefusals);
    m_column->addWidget(m_refusalsBox);

    m_summary = makeNote({});
    m_summary->setObjectName("friendsSummary");
    m_column->addWidget(m_summary);

    m_refill.setSingleShot(true);
    m_refill.setInterval(refillMilliseconds);
    connect(&m_refill, &QTimer::timeout, this, &FriendsList::refill);
    connect(&replays, &FriendsReplays::changed, &m_refill, qOverload<>(&QTimer::start));
    connect(&replays, &FriendsReplays::finished, this, &FriendsList::refill);
    connect(&document, &Document::levelSwitched, this, &FriendsList::refill);
    refill();
}

std::vector<Vec2> FriendsList::losses() const
{
    std::vector<Vec2> points;
    for (const FriendsGame& game : m_replays.games()) {
        if (game.level == m_document.levelIndex() && !game.isEarlier)
            points.insert(points.end(), game.review.losses.begin(), game.review.losses.end());
    }
    return points;
}

void FriendsList::refill()
{
    m_refill.stop();
    m_pendingBox->setVisible(m_replays.filesPending() > 0);
    m_pending->setText(tr("Files to check: %L1").arg(m_replays.filesPending()));
    QStringList refusals = m_replays.refusals().mid(0, mostRefusalsShown);
    if (const qsizetype more = m_replays.refusals().size() - refusals.size(); more > 0)
        refusals.append(tr("Other files not added: %L1").arg(more));
    m_refusalsBox->setVisible(!refusals.isEmpty());
    m_refusals->setText(refusals.join("\n\n"));
    m_summary->setText(summary());
    m_summary->setVisible(!m_summary->text().isEmpty());

    qDeleteAll(std::exchange(m_rows, {}));
    for (const FriendsGame& game : m_replays.games()) {
        if (game.level != m_document.levelIndex())
            continue;
        m_rows.append(makeRow(game));
        m_column->addWidget(m_rows.back());
        m_rows.back()->show();
    }
    m_clear->setVisible(!m_rows.isEmpty());
}

QString FriendsList::summary() const
{
    int played = 0;
    int won = 0;
    int livesLost = 0;
    int elsewhere = 0;
    for (const FriendsGame& game : m_replays.games()) {
        const Phase phase = game.replay->result.phase;
        if (game.level != m_document.levelIndex()) {
            elsewhere += game.level >= 0 ? 1 : 0;
        } else if (!game.isEarlier && !game.review.isEndless &&
                   (phase == Phase::Won || phase == Phase::Lost)) {
            ++played;
            won += phase == Phase::Won ? 1 : 0;
            livesLost += game.review.livesLost;
        }
    }
    QStringList lines;
    if (played > 0)
        lines.append(tr("Won %L1 of %L2; %L3 balls lost a game")
                         .arg(won)
                         .arg(played)
                         .arg(1.0 * livesLost / played, 0, 'f', 1));
    if (elsewhere > 0)
        lines.append(tr("Games of other levels: %L1").arg(elsewhere));
    if (m_replays.games().empty())
        lines.append(tr("Drop the replays that friends save from the web page on this window."));
    return lines.join(u'\n');
}

QString FriendsList::resultOf(const FriendsGame& game)
{
    const Phase phase = game.replay->result.phase;
    QString pattern = tr("Stopped at %1, balls lost: %L2");
    if (phase == Phase::Won)
        pattern = tr("Won in %1, balls lost: %L2");
    else if (phase == Phase::Lost)
        pattern = tr("Lost at %1, balls lost: %L2");
    QStringList lines{pattern.arg(clockText(game.review.seconds)).arg(game.review.livesLost)};
    if (game.review.isEndless)
        lines.append(tr("With endless lives"));
    if (game.isEarlier)
        lines.append(tr("Of an earlier version"));
    return lines.join(u'\n');
}

QWidget* FriendsList::makeRow(const FriendsGame& game)
{
    auto* row = new QWidget;
    row->setObjectName("friendsGame");
    row->setToolTip(plainTip(QString::fromStdString(shownPath(game.path)) + u'\n' +
                             tr("Lives at the start: %L1. Score: %L2.")
                                 .arg(game.replay->pack.levels.front().lives)
                                 .arg(game.replay->result.score)));
    auto* name = new NameLabel(game.who());
    name->setObjectName("friendsName");
    embolden(*name);
    QLabel* result = makeNote(resultOf(game));
    result->setObjectName("friendsResult");
    QBoxLayout* texts = tight(new QVBoxLayout);
    texts->setSpacing(0);
    texts->addWidget(name);
    texts->addWidget(result);
    QBoxLayout* parts = tight(new QHBoxLayout(row));
    parts->setSpacing(0);
    parts->addLayout(texts, 1);
    connect(addIconButton(*parts, "watchFriend", "play", tr("Watch this game")),
            &QAbstractButton::clicked, this,
            [this, replay = game.replay] { emit watchRequested(*replay); });
    connect(addIconButton(*parts, "removeFriend", "close", tr("Remove from the list")),
            &QAbstractButton::clicked, this, [this, replay = game.replay] {
                m_replays.removeIf([&](const FriendsGame& each) { return each.replay == replay; });
            });
    return row;
}

} // namespace ringbrick
