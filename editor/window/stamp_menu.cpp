#include "editor/window/menus.h"

#include "editor/canvas/canvas.h"
#include "editor/panels/stamps_panel.h"
#include "editor/window/main_window.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>

namespace ringbrick {
namespace {

bool holdsStamp(const ToolBox& tools)
{
    return tools.tool().id == std::string_view("stamp");
}

class EscapePutsStampDown : public QObject {
public:
    EscapePutsStampDown(ToolBox& tools, Canvas& canvas) : QObject(&canvas), m_tools(tools)
    {
        canvas.installEventFilter(this);
    }

    bool eventFilter(QObject* /*canvas*/, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress ||
            static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !holdsStamp(m_tools) ||
            m_tools.isDragging())
            return false;
        m_tools.setTool("select");
        return true;
    }

private:
    ToolBox& m_tools;
};

/// Lets the Arrange menu's flips and turns work on the stamp in hand.
void divertTurning(MainWindow& window)
{
    ToolBox& tools = window.tools();
    const auto divert = [&](const QString& id, bool mirrors, double degrees) {
        const auto turn = [=](ToolOptions& options) {
            Isometry& whole = options.stampTurn;
            whole.mirrored = whole.mirrored != mirrors;
            whole.degrees = wrapped180((mirrors ? -whole.degrees : whole.degrees) + degrees);
        };
        window.actions().divert(
            id, [&tools] { return holdsStamp(tools); },
            [&tools, turn] { tools.changeOptions(turn); });
    };
    divert("flipX", true, 0);
    divert("flipY", true, 180);
    divert("rotateRight", false, 90);
    divert("rotateLeft", false, -90);
}

} // namespace

void Menus::fillStamps(MainWindow& window, QMenu& menu)
{
    StampsPanel& stamps = window.stamps();
    auto* dock = window.findChild<QDockWidget*>("stampsDock");
    QObject::connect(dock, &QDockWidget::visibilityChanged, &stamps, [&stamps](bool visible) {
        if (visible)
            stamps.refresh();
    });
    const auto save = [&stamps, dock] {
        if (!stamps.saveSelection())
            return;
        dock->show();
        dock->raise();
    };
    stamps.addCommandsAfter(window.actions().add(
        menu, {.id = "saveStamp",
               .text = tr("Save as &Stamp…"),
               .icon = "stamp",
               .run = save,
               .enabled = [&window] { return !window.document().selection().isEmpty(); }}));
    QObject::connect(&stamps, &StampsPanel::noticed, &window, &MainWindow::notify);
    QObject::connect(&stamps, &ListPanel::finished, &window.canvas(),
                     qOverload<>(&QWidget::setFocus));
    new EscapePutsStampDown(window.tools(), window.canvas());
    divertTurning(window);
}

} // namespace ringbrick
