#pragma once

#include "editor/document/recovery.h"
#include "editor/insight/win_watch.h"
#include "editor/tools/tool_box.h"
#include "editor/window/actions.h"
#include "editor/window/exporter.h"

#include <QMainWindow>

namespace ringbrick {

class BotsPanel;
class Canvas;
class DifficultyPanel;
class ItemsPanel;
class LevelsPanel;
class OutlinePanel;
class PalettePanel;
class Playtest;
class ProblemsPanel;
class StampsPanel;
class StatusBar;
class TimeBar;

/// Puts the editor's parts together. It opens on the sample pack.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    ToolBox& tools() { return m_tools; }
    PackFile& file() { return m_file; }
    WinWatch& wins() { return m_wins; }
    Exporter& exporter() { return m_exporter; }
    Actions& actions() { return m_actions; }
    Canvas& canvas() { return *m_canvas; }
    Playtest& playtest() { return *m_playtest; }
    TimeBar& timeBar() { return *m_timeBar; }
    LevelsPanel& levels() { return *m_levels; }
    StampsPanel& stamps() { return *m_stamps; }
    OutlinePanel& outline() { return *m_outline; }
    ProblemsPanel& problems() { return *m_problems; }
    BotsPanel& bots() { return *m_bots; }
    DifficultyPanel& difficulty() { return *m_difficulty; }

    /// Call once the window is shown. Returns whether there was anything to offer.
    bool offerRecovery();
    void resetLayout();
    /// In the status bar, for a few seconds.
    void notify(const QString& text);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addDocks();

    QDockWidget* addDock(Qt::DockWidgetArea area, const QString& id, const QString& title,
                         QWidget* panel);
    void addMenus();
    void showCanvasMenu(QPoint position);
    void addStatusBar();
    void updateTitle();

    Document m_document;
    ToolBox m_tools;
    PackFile m_file;
    WinWatch m_wins;
    Exporter m_exporter;
    Recovery m_recovery;
    Actions m_actions;
    Canvas* m_canvas;
    TimeBar* m_timeBar;
    Playtest* m_playtest;
    LevelsPanel* m_levels;
    PalettePanel* m_palette;
    ItemsPanel* m_items;
    StampsPanel* m_stamps;
    OutlinePanel* m_outline;
    ProblemsPanel* m_problems;
    BotsPanel* m_bots;
    DifficultyPanel* m_difficulty;
    StatusBar* m_status;
    QByteArray m_firstLayout;
};

} // namespace ringbrick
