#include "engine/arcade/arcade_window.h"

#include "engine/arcade/chooser.h"
#include "engine/formats/file_names.h"
#include "engine/formats/pack_files.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "engine/player/options_menu.h"
#include "engine/player/player_widget.h"
#include "engine/ui/captions.h"
#include "engine/ui/language.h"
#include "engine/ui/plain_message.h"
#include "engine/ui/screen_fit.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSettings>
#include <QShortcut>

namespace ringbrick {
namespace {

constexpr auto playerNameKey = "player/name";
constexpr auto fullScreenKey = "player/fullScreen";

} // namespace

ArcadeWindow::ArcadeWindow(Pack pack, const QString& path)
    : m_player(new PlayerWidget), m_chooser(new Chooser(m_player->options()))
{
    addWidget(m_chooser);
    addWidget(m_player);
    resizeWithinScreen(*this, {1120, 780});
    addActions();
    connect(m_chooser, &Chooser::levelChosen, this, &ArcadeWindow::play);
    connect(m_chooser, &Chooser::packChosen, this, &ArcadeWindow::openPack);
    connect(m_chooser, &Chooser::nameEdited, this, &ArcadeWindow::renameFreshScore);
    connect(m_chooser, &Chooser::continueChosen, this, [this] {
        m_isRunRecorded = true;
        startLevel(m_book->records().runIn(m_pack).value_or(Run()));
    });
    connect(&m_player->view(), &GameView::ticked, this, &ArcadeWindow::follow);
    connect(&m_player->view(), &GameView::continueRequested, this, &ArcadeWindow::carryOn);
    setPack(std::move(pack), path);
}

void ArcadeWindow::addActions()
{
    QMenu& options = m_player->options();
    QAction* fullScreen = options.addAction(tr("F&ull Screen"), Qt::Key_F11);
    fullScreen->setCheckable(true);
    connect(fullScreen, &QAction::toggled, this, [this](bool on) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
        QSettings().setValue(fullScreenKey, on);
    });
    fullScreen->setChecked(QSettings().value(fullScreenKey).toBool());
    addLanguageMenu(options);
    options.addSeparator();
    options.addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    QWidget::addActions(options.actions().sliced(1));

    auto* levels = new QAction(tr("Levels"), this);
    connect(levels, &QAction::triggered, this, &ArcadeWindow::showChooser);
    m_player->hud().addButton(levels);
    new QShortcut(QKeySequence(Qt::Key_Escape), m_player, this, [this] {
        GameView& view = m_player->view();
        view.isPaused() || view.game()->isOver() ? showChooser() : view.setPaused(true);
    });
}

void ArcadeWindow::setPack(Pack pack, const QString& path)
{
    m_pack = std::move(pack);

    const QString name = path.isEmpty() ? Chooser::tr("Starter pack") : shortLine(m_pack.name);
    const QString title = name.isEmpty() ? QFileInfo(shownName(path)).completeBaseName() : name;
    m_book.emplace(path.isEmpty() ? path : resolvedPath(path), title.toStdString());
    m_freshScore.reset();
    setWindowTitle(plainWindowTitle(title));
    showChooser();
}

void ArcadeWindow::openPack(const QString& path)
{
    try {
        setPack(path.isEmpty() ? starterPack() : loadPack(path).pack, path);
    } catch (const FileError& error) {
        PlainMessage(this, QMessageBox::Critical, tr("The pack cannot be opened."), error.what())
            .exec();
    }
}

void ArcadeWindow::showChooser()
{
    m_player->view().stop();
    setCurrentWidget(m_chooser);
    m_chooser->showPack(m_pack, *m_book, m_freshScore);
}

void ArcadeWindow::play(int level)
{
    m_isRunRecorded = false;
    startLevel({level});
}

void ArcadeWindow::startLevel(const Run& run)
{
    m_run = run;
    m_freshScore.reset();
    Pack single = m_pack.only(run.level);
    Level& level = single.levels[0];
    level.name = levelTitle(m_pack, run.level).toStdString();
    level.lives = run.lives > 0 ? run.lives : level.lives;
    const bool isLast = run.level + 1 == std::ssize(m_pack.levels);
    const QString scores = tr("Space or a click shows the high scores");
    setCurrentWidget(m_player);
    m_player->start(
        PlaySession(std::move(single), {.seed = QRandomGenerator::global()->generate()}),
        {tr("Level %1 of %2").arg(run.level + 1).arg(m_pack.levels.size()),
         isLast ? tr("Pack cleared") : tr("Level cleared"),
         isLast ? scores : tr("Space or a click starts the next level"), scores,
         tr("P, Space or a click resumes  ·  Esc leaves for the levels")},
        run.score);
    m_player->setFocus();
    follow(*m_player->view().game()); // A level with nothing to break is won without a tick.
}

// Records are written as things happen, so closing the window at any moment loses nothing.
void ArcadeWindow::follow(const Game& game)
{
    // A level that was only looked at does not replace the unfinished run.
    if (!m_isRunRecorded && game.phase() != Phase::Serving) {
        m_isRunRecorded = true;
        m_book->change([this](PackRecords& records) {
            if (records.unfinished)
                enterScore(records, *records.unfinished);
            setUnfinished(records, m_run);
        });
        m_freshScore.reset();
    }
    if (!game.isOver())
        return;
    const Run now{m_run.level, game.lives(), m_run.score + game.score()};
    m_book->change([&](PackRecords& records) {
        if (game.phase() == Phase::Lost) {
            enterScore(records, now);
            setUnfinished(records, {now.level});
            return;
        }
        records.cleared.insert(levelKey(m_pack, now.level));
        if (now.level + 1 < std::ssize(m_pack.levels)) {
            setUnfinished(records, {now.level + 1, now.lives, now.score});
        } else {
            enterScore(records, now);
            records.unfinished.reset();
        }
    });
}

void ArcadeWindow::enterScore(PackRecords& records, const Run& run)
{
    const HighScore score{QSettings().value(playerNameKey).toString().toStdString(), run.score,
                          run.level,
                          QDateTime::currentDateTime().toString(Qt::ISODate).toStdString()};
    if (records.add(score))
        m_freshScore = score;
}

void ArcadeWindow::setUnfinished(PackRecords& records, const Run& run) const
{
    records.unfinished = run;
    records.unfinishedKey = levelKey(m_pack, run.level);
}

void ArcadeWindow::renameFreshScore(const QString& name)
{
    QSettings().setValue(playerNameKey, name);
    m_book->change([&](PackRecords& records) {
        if (const auto entry =
                std::ranges::find(records.scores, m_freshScore.value_or(HighScore()));
            entry != records.scores.end()) {
            entry->player = name.toStdString();
            m_freshScore = *entry;
        }
    });
}

void ArcadeWindow::carryOn()
{
    const Game& game = *m_player->view().game();
    if (game.phase() == Phase::Won && m_run.level + 1 < std::ssize(m_pack.levels))
        startLevel({m_run.level + 1, game.lives(), m_run.score + game.score()});
    else
        showChooser();
}

} // namespace ringbrick
