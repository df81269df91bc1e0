#pragma once

#include "editor/tools/tool_box.h"
#include "editor/window/actions.h"
#include "editor/window/exporter.h"

#include <QMainWindow>

namespace ringbrick {

class Canvas;
class LevelsPanel;
class PalettePanel;
class Playtest;

/// Puts the editor's parts together. It opens on the sample pack.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    ToolBox& tools() { return m_tools; }
    PackFile& file() { return m_file; }
    Exporter& exporter() { return m_exporter; }
    Actions& actions() { return m_actions; }
    Canvas& canvas() { return *m_canvas; }
    Playtest& playtest() { return *m_playtest; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addDocks();
    void addDock(Qt::DockWidgetArea area, const QString& id, const QString& title, QWidget* panel);
    void addMenus();
    void addMainToolBar();
    void addStatusBar();
    void updateTitle();

    Document m_document;
    ToolBox m_tools;
    PackFile m_file;
    Exporter m_exporter;
    Actions m_actions;
    Canvas* m_canvas;
    Playtest* m_playtest;
    LevelsPanel* m_levels;
    PalettePanel* m_palette;
};

} // namespace ringbrick
