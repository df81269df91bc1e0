#include "editor/window/main_window.h"

#include "editor/panels/levels_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/window/menus.h"
#include "editor/window/playtest.h"
#include "editor/window/status_bar.h"
#include "engine/formats/pack_files.h"

#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QListView>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

namespace ringbrick {

MainWindow::MainWindow()
    : m_document(builtInPack()), m_tools(m_document), m_file(m_document, *this),
      m_exporter(m_document, m_file, *this), m_actions(*this),
      m_canvas(new Canvas(m_document, m_tools)), m_playtest(new Playtest(m_document, m_canvas)),
      m_levels(new LevelsPanel(m_document)), m_palette(new PalettePanel(m_document, m_tools))
{
    setCentralWidget(m_playtest);
    addDocks();
    addMenus();
    addMainToolBar();
    addStatusBar();

    for (const auto signal :
         {&Document::historyChanged, &Document::selectionChanged, &Document::levelSwitched})
        connect(&m_document, signal, &m_actions, &Actions::refresh);
    connect(&m_tools, &ToolBox::optionsChanged, &m_actions, &Actions::refresh);
    connect(m_playtest, &Playtest::playingChanged, &m_actions, &Actions::setPlaying);
    connect(&m_document, &Document::historyChanged, this, &MainWindow::updateTitle);
    m_actions.refresh();
    updateTitle();
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    m_canvas->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, which would otherwise go first.
    hide();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        delete dock;
    delete statusBar();
    delete m_playtest;
}

void MainWindow::addDocks()
{
    auto* properties = new PropertiesPanel(m_document);
    connect(properties, &PropertiesPanel::finished, m_canvas, qOverload<>(&QWidget::setFocus));
    addDock(Qt::LeftDockWidgetArea, "levels", tr("Levels"), m_levels);
    addDock(Qt::LeftDockWidgetArea, "bricks", tr("Bricks"), m_palette);
    addDock(Qt::RightDockWidgetArea, "properties", tr("Properties"), properties);
}

void MainWindow::addDock(Qt::DockWidgetArea area, const QString& id, const QString& title,
                         QWidget* panel)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id + "Dock");
    dock->setWidget(panel);
    addDockWidget(area, dock);
    connect(m_playtest, &Playtest::playingChanged, panel, &QWidget::setDisabled);
}

void MainWindow::addMenus()
{
    Menus::fillFile(*this, *menuBar()->addMenu(tr("&File")));
    Menus::fillEdit(*this, *menuBar()->addMenu(tr("&Edit")));
    Menus::fillView(*this, *menuBar()->addMenu(tr("&View")));
    Menus::fillTools(*this, *menuBar()->addMenu(tr("&Tools")));
    Menus::fillLevel(*this, *menuBar()->addMenu(tr("&Level")));
    Menus::fillPlay(*this, *menuBar()->addMenu(tr("&Play")));
    Menus::fillHelp(*this, *menuBar()->addMenu(tr("&Help")));

    m_levels->addCommands(m_actions.find({"newRectLevel", "newRoundLevel", "duplicateLevel",
                                          "deleteLevel", "moveLevelUp", "moveLevelDown"}));
    m_palette->addCommands(m_actions.find({"newKind", "editKind", "deleteKind"}));
    connect(&m_palette->list(), &QListView::doubleClicked, m_actions.find("editKind"),
            &QAction::trigger);
}

void MainWindow::addMainToolBar()
{
    QToolBar* bar = addToolBar(tr("Tool Bar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->toggleViewAction()->setVisible(false);
    const auto addLabelled = [bar](QAction* action) {
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    bar->addActions(m_actions.find({"new", "open", "save", "export"}));
    bar->addSeparator();
    bar->addActions(m_actions.find({"undo", "redo"}));
    bar->addSeparator();
    for (const Tool& tool : m_tools.tools())
        addLabelled(m_actions.find(QString("tool.") + tool.id));
    bar->addSeparator();
    bar->addActions(m_actions.find({"snap", "fit"}));
    bar->addSeparator();
    addLabelled(m_actions.find("play"));
}

void MainWindow::addStatusBar()
{
    auto* bar = new StatusBar(m_document, m_tools, *m_canvas);
    setStatusBar(bar);
    connect(m_playtest, &Playtest::playingChanged, bar, &StatusBar::setPlaying);
    connect(&m_document, &Document::refused, bar, &StatusBar::notify);
    connect(&m_file, &PackFile::saved, bar, [this, bar] {
        bar->notify(tr("Saved %1").arg(QDir::toNativeSeparators(m_document.path())));
    });
    connect(&m_exporter, &Exporter::exported, bar, [bar](const QString& path) {
        bar->notify(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
    });
}

void MainWindow::updateTitle()
{
    // Doubling is how Qt escapes its placeholder for the modified mark.
    setWindowTitle(m_file.displayName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_file.confirmDiscard());
}

} // namespace ringbrick
