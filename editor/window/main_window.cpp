#include "editor/window/main_window.h"

#include "editor/canvas/time_bar.h"
#include "editor/insight/bots_panel.h"
#include "editor/insight/difficulty_panel.h"
#include "editor/insight/problems_panel.h"
#include "editor/panels/items_panel.h"
#include "editor/panels/levels_panel.h"
#include "editor/panels/outline_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/stamps_panel.h"
#include "editor/window/bots_dock.h"
#include "editor/window/findings.h"
#include "editor/window/menus.h"
#include "editor/window/playtest.h"
#include "editor/window/recovery_offer.h"
#include "editor/window/status_bar.h"
#include "editor/window/theme.h"
#include "editor/window/tool_bar.h"
#include "editor/window/wins.h"
#include "engine/formats/file_names.h"
#include "engine/formats/pack_files.h"
#include "engine/ui/captions.h"
#include "engine/ui/screen_fit.h"

#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QListView>
#include <QMenuBar>

#include <QKeyEvent>
#include <QMimeData>
#include <QSettings>
#include <QUndoView>
#include <QVBoxLayout>

namespace ringbrick {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
/// Set with any layout in which Bots is a tab with Properties only by the user's choice.
constexpr auto botsApartKey = "window/hasBotsApart";

/// A dock that starts as a tab behind another. Layouts from before it was there have no place for
/// it.
struct LaterDock {
    const char* name;
    const char* behind;
    const char* key; ///< Set with any layout that has a place for it.
};

constexpr std::array<LaterDock, 3> laterDocks = {{
    {"outlineDock", "levelsDock", "window/hasOutline"},
    {"itemsDock", "bricksDock", "window/hasItems"},
    {"stampsDock", "bricksDock", "window/hasStamps"},
}};

void putBehind(QMainWindow& window, const LaterDock& dock)
{
    auto* front = window.findChild<QDockWidget*>(dock.behind);
    window.tabifyDockWidget(front, window.findChild<QDockWidget*>(dock.name));
    front->raise();
}

/// A dock at the bottom lies under the canvas alone. A saved layout brings its own corners.
void keepSidesWhole(QMainWindow& window)
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QWidget* editingPage(Canvas* canvas, TimeBar* timeBar)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(canvas, 1);
    column->addWidget(timeBar);
    page->setFocusProxy(canvas);
    return page;
}

/// While a menu has the keyboard, a plain letter is its access key. Qt would give it to the
/// playtest's shortcuts, whose actions are in the menus too.
class AccessKeysFirst : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*menu*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers() || key->key() < Qt::Key_A || key->key() > Qt::Key_Z)
            return false;
        event->accept();
        return true;
    }
};

QStringList droppedFiles(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(pathFromStored(url.toString(QUrl::FullyEncoded)));
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_document(samplePack()), m_tools(m_document), m_file(m_document, *this), m_wins(m_document),
      m_exporter(m_document, m_file, m_wins, *this), m_recovery(m_document), m_actions(*this),
      m_canvas(new Canvas(m_document, m_tools)), m_timeBar(new TimeBar(m_document, m_tools)),
      m_playtest(new Playtest(m_tools.context(), editingPage(m_canvas, m_timeBar))),
      m_levels(new LevelsPanel(m_document)), m_palette(new PalettePanel(m_document, m_tools)),
      m_items(new ItemsPanel(m_document, m_tools)), m_stamps(new StampsPanel(m_document, m_tools)),
      m_outline(new OutlinePanel(m_document)), m_problems(new ProblemsPanel(m_document)),
      m_bots(new BotsPanel(m_document)), m_difficulty(new DifficultyPanel(m_document, *m_bots)),
      m_status(new StatusBar(m_document, m_tools, *m_canvas))
{
    applyRememberedTheme();
    setAcceptDrops(true);
    setCentralWidget(m_playtest);
    addDocks();
    connectFindings(*this);
    Wins::connectTo(*this);
    addMenus();
    addToolBar(makeToolBar(*this));
    addToolBarBreak();
    QToolBar* options = makeOptionsBar(*this);
    addToolBar(options);
    addStatusBar();

    for (const auto signal :
         {&Document::historyChanged, &Document::selectionChanged, &Document::levelSwitched})
        connect(&m_document, signal, &m_actions, &Actions::refresh);
    connect(&m_tools, &ToolBox::optionsChanged, &m_actions, &Actions::refresh);
    connect(m_playtest, &Playtest::playingChanged, &m_actions, &Actions::setPlaying);
    connect(&m_document, &Document::historyChanged, this, &MainWindow::updateTitle);
    m_actions.refresh();
    updateTitle();
    resizeWithinScreen(*this, {1280, 720});
    // Tabs have had the docks laid out once already, in a window of no size.
    for (auto* dock :
         {findChild<QDockWidget*>("levelsDock"), findChild<QDockWidget*>("propertiesDock")})
        resizeDocks({dock}, {dock->widget()->sizeHint().width()}, Qt::Horizontal);
    keepSidesWhole(*this);
    m_firstLayout = saveState();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    if (restoreState(QSettings().value(layoutKey).toByteArray())) {
        for (const LaterDock& dock : laterDocks) {
            if (!QSettings().contains(dock.key))
                putBehind(*this, dock);
        }
        if (!QSettings().contains(botsApartKey))
            moveBotsUnderProperties(*this);
        keepSidesWhole(*this);
    }
    // A layout from before there was such a bar puts it beside the first.
    if (!toolBarBreak(options))
        insertToolBarBreak(options);
    m_canvas->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, which would otherwise go first.
    hide();
    delete m_difficulty; // Before the Bots dock, which it refers to.
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        delete dock;
    delete findChild<QToolBar*>("optionsBar");
    delete statusBar();
    delete m_playtest;
}

bool MainWindow::offerRecovery()
{
    return ringbrick::offerRecovery(*this, m_recovery,
                                    [this](const QString& text) { notify(text); });
}

void MainWindow::resetLayout()
{
    restoreState(m_firstLayout);
}

void MainWindow::notify(const QString& text)
{
    m_status->notify(text);
}

void MainWindow::addDocks()
{
    auto* properties = new PropertiesPanel(m_tools.context());
    auto* history = new QUndoView(&m_document.history());
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("Undo history"));
    history->setFocusPolicy(Qt::TabFocus);
    const auto focusCanvas = [this] { m_playtest->setFocus(); }; // Or the game, in its place.
    connect(properties, &PropertiesPanel::finished, m_canvas, focusCanvas);
    connect(m_levels, &ListPanel::finished, m_canvas, focusCanvas);
    connect(m_outline, &OutlinePanel::finished, m_canvas, focusCanvas);
    connect(m_palette, &ListPanel::finished, m_canvas, focusCanvas);

    addDock(Qt::LeftDockWidgetArea, "levels", tr("Levels"), m_levels);
    addDock(Qt::LeftDockWidgetArea, "bricks", tr("Bricks"), m_palette);
    addDock(Qt::LeftDockWidgetArea, "outline", tr("Outline"), m_outline);
    addDock(Qt::LeftDockWidgetArea, "stamps", tr("Stamps"), m_stamps);
    addDock(Qt::LeftDockWidgetArea, "items", tr("Items"), m_items);
    for (const LaterDock& dock : laterDocks)
        putBehind(*this, dock);

    QDockWidget* front =
        addDock(Qt::RightDockWidgetArea, "properties", tr("Properties"), properties);
    QDockWidget* problems =
        addDock(Qt::RightDockWidgetArea, "problems", tr("Problems"), m_problems);
    QDockWidget* bots = addDock(Qt::RightDockWidgetArea, "bots", tr("Bots"), m_bots);
    tabifyDockWidget(problems, bots);
    tabifyDockWidget(front, addDock(Qt::RightDockWidgetArea, "history", tr("History"), history));
    front->raise();
    problems->raise();
    resizeDocks({front, problems}, {500, 100}, Qt::Vertical);
    connect(this, &QMainWindow::tabifiedDockWidgetActivated, bots, [this, bots](QDockWidget* dock) {
        if (dock == bots)
            showBotsDock(*this);
    });
    addDock(Qt::BottomDockWidgetArea, "difficulty", tr("Difficulty"), m_difficulty)->hide();
    m_difficulty->setMinimumHeight(0); // Its own is more.
    // These lead only to tools and commands that wait for the canvas.
    for (QWidget* panel : std::initializer_list<QWidget*>{m_levels, m_stamps, m_difficulty})
        connect(m_playtest, &Playtest::playingChanged, panel, &QWidget::setDisabled);
    connect(m_problems, &ProblemsPanel::countChanged, problems, [problems](int count) {
        problems->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
    });
}

QDockWidget* MainWindow::addDock(Qt::DockWidgetArea area, const QString& id, const QString& title,
                                 QWidget* panel)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id + "Dock");
    dock->setWidget(panel);
    panel->setMinimumHeight(64); // Two docks with their tabs must fit a small screen.
    addDockWidget(area, dock);
    m_playtest->pauseFor(*dock);
    return dock;
}

void MainWindow::addMenus()
{
    Menus::fillFile(*this, *menuBar()->addMenu(tr("&File")));
    Menus::fillEdit(*this, *menuBar()->addMenu(tr("&Edit")));
    Menus::fillArrange(*this, *menuBar()->addMenu(tr("&Arrange")));
    Menus::fillMotion(*this, *menuBar()->addMenu(tr("&Motion")));
    Menus::fillPlot(*this, *menuBar()->addMenu(tr("Pl&ot")));
    Menus::fillView(*this, *menuBar()->addMenu(tr("&View")));
    Menus::fillTools(*this, *menuBar()->addMenu(tr("&Tools")));
    Menus::fillLevel(*this, *menuBar()->addMenu(tr("&Level")));
    Menus::fillPlay(*this, *menuBar()->addMenu(tr("&Play")));
    Menus::fillHelp(*this, *menuBar()->addMenu(tr("&Help")));

    auto* accessKeysFirst = new AccessKeysFirst(this);
    menuBar()->installEventFilter(accessKeysFirst);
    for (QMenu* menu : findChildren<QMenu*>())
        menu->installEventFilter(accessKeysFirst);
    m_levels->addCommands(
        m_actions.find({"newRectLevel", "newRoundLevel", "cut", "copy", "paste", "duplicateLevel",
                        "renameLevel", "deleteLevel", "moveLevelUp", "moveLevelDown", "watchWin"}));
    m_outline->addActions(m_actions.find({"group", "ungroup", "duplicate", "delete"}));
    m_timeBar->addButtons(m_actions.find({"rewind", "animate"}));
    connect(m_canvas, &Canvas::menuRequested, this, &MainWindow::showCanvasMenu);
    m_palette->addCommands(m_actions.find({"newKind", "editKind", "deleteKind"}));
    connect(&m_palette->list(), &QListView::doubleClicked, m_actions.find("editKind"),
            &QAction::trigger);
    m_items->addCommands(m_actions.find({"newItem", "editItem", "deleteItem"}));
    connect(&m_items->list(), &QListView::doubleClicked, m_actions.find("editItem"),
            &QAction::trigger);
}

void MainWindow::showCanvasMenu(QPoint position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QList<QAction*>& group :
         {m_actions.find({"cut", "copy", "paste", "duplicate", "delete", "saveStamp"}),
          m_actions.find({"flipX", "flipY", "rotateRight", "raise", "lower", "paintSelection"}),
          m_actions.find(
              {"group", "ungroup", "slide", "orbit", "spin", "swing", "wave", "fillPath"}),
          m_actions.find({"goal", "unlink"}),
          m_actions.find({"ringOutside", "moreSlots", "fewerSlots"}),
          m_actions.find({"selectSameKind", "selectAll"}), m_actions.find({"playFromHere"})}) {
        for (QAction* action : group) {
            if (action->isEnabled())
                menu->addAction(action);
        }
        menu->addSeparator();
    }
    // The menu takes the pointer off the canvas, and Paste needs to know where it was.
    connect(menu, &QMenu::aboutToHide, this, [this, pointer = m_tools.pointer()] {
        if (pointer)
            m_tools.move(*pointer);
    });
    menu->popup(position);
}

void MainWindow::addStatusBar()
{
    setStatusBar(m_status);
    connect(m_playtest, &Playtest::playingChanged, m_status,
            [this] { m_status->setPlayHint(m_playtest->hint()); });
    connect(m_playtest, &Playtest::noticed, m_status, &StatusBar::notify);
    connect(&m_document, &Document::refused, m_status, &StatusBar::notify);
    connect(&m_file, &PackFile::noticed, m_status, &StatusBar::notify);
    connect(&m_exporter, &Exporter::exported, m_status, [this](const QString& path) {
        notify(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
    });
    connect(&m_exporter, &Exporter::cancelled, m_status, [this] {
        notify(tr("The export was cancelled. The files that were finished are kept."));
    });
    connect(&m_recovery, &Recovery::failed, m_status, [this](const QString& reason) {
        notify(tr("Unsaved work is not being kept for recovery: %1").arg(reason));
    });
}

void MainWindow::updateTitle()
{
    setWindowTitle(plainWindowTitle(m_file.displayName()) + "[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_file.confirmDiscard());
    if (!event->isAccepted())
        return;
    m_recovery.clear();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
    settings.setValue(botsApartKey, true);
    for (const LaterDock& dock : laterDocks)
        settings.setValue(dock.key, true);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A question asked inside the drop would hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event)]() mutable {
        if (const auto pack = std::ranges::find_if_not(paths, FriendsReplays::isReplayFile);
            pack != paths.end())
            m_file.open(*pack);
        paths.removeIf(std::not_fn(FriendsReplays::isReplayFile));
        addFriendsReplays(*this, paths);
    });
}

} // namespace ringbrick
