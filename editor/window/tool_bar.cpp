#include "editor/window/tool_bar.h"

#include "editor/canvas/canvas.h"
#include "editor/window/main_window.h"
#include "editor/window/options_bar.h"
#include "editor/window/playtest.h"
#include "engine/ui/captions.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace ringbrick {
namespace {

QToolButton& addLabelled(QToolBar& bar, QAction* action)
{
    bar.addAction(action);
    auto& button = *qobject_cast<QToolButton*>(bar.widgetForAction(action));
    button.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

/// Opens the menu, and shows the number of folds in use.
void addRadialButton(QToolBar& bar, MainWindow& window)
{
    QMenu* menu = window.findChild<QMenu*>("radialSymmetry");
    auto* action = new QAction(menu->icon(), {}, &bar);
    action->setMenu(menu);
    action->setCheckable(true);
    action->setToolTip(withoutAccessKey(menu->title()));
    QToolButton& button = addLabelled(bar, action);
    button.setPopupMode(QToolButton::InstantPopup);
    button.setAccessibleName(action->toolTip());
    const auto refresh = [action, &window] {
        const int folds = window.tools().context().symmetry.folds;
        action->setText(QString("%1×").arg(folds));
        action->setChecked(folds > 1);
    };
    QObject::connect(&window.tools(), &ToolBox::optionsChanged, action, refresh);
    refresh();
}

} // namespace

QToolBar* makeToolBar(MainWindow& window)
{
    const Actions& actions = window.actions();
    auto* bar = new QToolBar(MainWindow::tr("Tool Bar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    bar->addActions(actions.find({"new", "open", "save", "export"}));
    bar->addSeparator();
    bar->addActions(actions.find({"undo", "redo"}));
    bar->addSeparator();
    // Before the tools, so that a narrow window never hides it.
    QToolButton& play = addLabelled(*bar, actions.find("play"));
    auto* starts = new QMenu(&play);
    starts->addActions(actions.find({"playFromHere", "playPack"}));
    play.setMenu(starts);
    play.setPopupMode(QToolButton::MenuButtonPopup);
    bar->addSeparator();
    for (const Tool& tool : window.tools().tools()) {
        if (tool.hasButton)
            addLabelled(*bar, actions.find(QString("tool.") + tool.id));
    }
    return bar;
}

QToolBar* makeOptionsBar(MainWindow& window)
{
    const Actions& actions = window.actions();
    auto* bar = new OptionsBar(window.tools(), actions);
    QObject::connect(bar, &OptionsBar::finished, &window.canvas(), qOverload<>(&QWidget::setFocus));
    QObject::connect(&window.playtest(), &Playtest::playingChanged, bar, &QWidget::setDisabled);
    bar->addActions(actions.find({"mirror-x", "mirror-y"}));
    addRadialButton(*bar, window);
    bar->addSeparator();
    bar->addActions(actions.find({"snap", "polar", "fit"}));
    return bar;
}

} // namespace ringbrick
