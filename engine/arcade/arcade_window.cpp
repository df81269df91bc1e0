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

#include <QFileInfo>
#include <QRandomGenerator>
#include <QSettings>
#include <QShortcut>

namespace ringbrick {
namespace {

constexpr auto fullScreenKey = "player/fullScreen";

} // namespace

ArcadeWindow::ArcadeWindow(Pack pack, const QString& path, const BuiltInPack& builtIn)
    : m_player(new PlayerWidget), m_chooser(new Chooser(m_player->options()))
{
    addWidget(m_chooser);
    addWidget(m_player);
    resizeWithinScreen(*this, {1120, 780});
    addActions();
    connect(m_chooser, &Chooser::levelChosen, this, &ArcadeWindow::play);
    connect(m_chooser, &Chooser::packChosen, this, &ArcadeWindow::openPack);
    connect(m_chooser, &Chooser::builtInChosen, this,
            [this](const BuiltInPack& chosen) { setPack(builtInPack(chosen.id), chosen); });
    connect(m_chooser, &Chooser::nameEdited, this, [this](const QString& name) {
        RecordBook::setPlayerName(name);
        m_run->signScore(name.toStdString());
    });
    connect(m_chooser, &Chooser::continueChosen, this,
            [this] { startRun(m_book->records().runIn(m_pack).value_or(Run()), true); });
    connect(&m_player->view(), &GameView::ticked, this,
            [this](const Game& game) { m_run->follow(game); });
    connect(&m_player->view(), &GameView::continueRequested, this, &ArcadeWindow::carryOn);
    path.isEmpty() ? setPack(std::move(pack), builtIn) : setPack(std::move(pack), path);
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
    const QString name = shortLine(pack.name);
    const QString title = name.isEmpty() ? QFileInfo(shownName(path)).completeBaseName() : name;
    m_book.emplace(resolvedPath(path), title.toStdString());
    m_chooser->offerPackAfter(nullptr);
    showPack(std::move(pack));
}

void ArcadeWindow::setPack(Pack pack, const BuiltInPack& builtIn)
{
    m_book.emplace(builtIn);
    m_chooser->offerPackAfter(&builtIn);
    showPack(std::move(pack));
}

void ArcadeWindow::showPack(Pack pack)
{
    m_pack = std::move(pack);
    m_run.reset();
    setWindowTitle(plainWindowTitle(toQt(m_book->records().name)));
    showChooser();
}

void ArcadeWindow::openPack(const QString& path)
{
    try {
        setPack(loadPack(path).pack, path);
    } catch (const FileError& error) {
        PlainMessage(this, QMessageBox::Critical, tr("The pack cannot be opened."), error.what())
            .exec();
    }
}

void ArcadeWindow::showChooser()
{
    m_player->view().stop();
    setCurrentWidget(m_chooser);
    m_chooser->showPack(m_pack, *m_book, m_run ? m_run->score() : std::nullopt);
}

void ArcadeWindow::play(int level)
{
    startRun({level}, false);
}

void ArcadeWindow::startRun(const Run& start, bool isResumed)
{
    m_run.emplace(m_pack, *m_book, start, isResumed);
    startLevel();
}

void ArcadeWindow::startLevel()
{
    const Run& run = m_run->start();
    Pack single = m_run->level();
    single.levels[0].name = levelTitle(m_pack, run.level).toStdString();
    const bool isLast = m_run->isOnLastLevel();
    const QString scores = tr("Space or a click shows the high scores");
    setCurrentWidget(m_player);
    m_player->start(
        PlaySession(std::move(single), m_run->options(QRandomGenerator::global()->generate())),
        {tr("Level %1 of %2").arg(run.level + 1).arg(m_pack.levels.size()),
         isLast ? tr("Pack cleared") : tr("Level cleared"),
         isLast ? scores : tr("Space or a click starts the next level"), scores,
         tr("P, Space or a click resumes  ·  Esc leaves for the levels")},
        run.score);
    m_player->setFocus();
    m_run->follow(*m_player->view().game());
}

void ArcadeWindow::carryOn()
{
    if (m_run->carryOn(*m_player->view().game()))
        startLevel();
    else
        showChooser();
}

} // namespace ringbrick
