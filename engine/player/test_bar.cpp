#include "engine/player/test_bar.h"

#include "engine/analysis/bot.h"
#include "engine/player/chrome.h"
#include "engine/player/game_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QRandomGenerator>
#include <QToolButton>

namespace ringbrick {
namespace {

constexpr double slowPace = 0.25;
constexpr Qt::Key rewindKey = Qt::Key_Z;
constexpr auto labelsProperty = "labels"; ///< A button's texts, longest first.
constexpr int labelCount = 3;

} // namespace

TestBar::TestBar(GameView& view) : m_view(view)
{
    fillDark(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 6);
    row->setSpacing(2);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addStretch();
    QAction* restart = addCommand("restart", tr("&Restart"), tr("Restart"), Qt::Key_R,
                                  tr("Starts the level again."));
    connect(restart, &QAction::triggered, this, &TestBar::restartRequested);

    QToolButton* rewind = addButton(tr("Rewind"), rewindKey, tr("Hold to run the game backwards."));
    rewind->setObjectName("rewindButton");
    connect(rewind, &QToolButton::pressed, &view, [&view] { view.setRewinding(true); });
    connect(rewind, &QToolButton::released, &view, [&view] { view.setRewinding(false); });
    view.installEventFilter(this);

    QAction* step = addCommand("step", tr("Single S&tep"), tr("Step"), Qt::Key_N,
                               tr("Pauses, and plays one tick."));
    step->setAutoRepeat(true);
    connect(step, &QAction::triggered, &view, &GameView::step);
    m_slow = addSwitch("slowMotion", tr("Slow &Motion"), tr("Slow"), Qt::Key_S,
                       tr("Plays at a quarter of the speed."));
    m_keepLives = addSwitch("endlessLives", tr("Endless &Lives"), tr("Endless"), Qt::Key_L,
                            tr("A lost ball costs no life."));
    m_shapes = addSwitch("collisionShapes", tr("&Collision Shapes"), tr("Shapes"), Qt::Key_C,
                         tr("Shows what the ball can hit, and the normal of each contact."));
    m_bot = addSwitch("botPlays", tr("&Bot Plays"), tr("Bot"), Qt::Key_B,
                      tr("A bot takes over the paddle."));
    row->addStretch();

    connect(&view, &GameView::started, this, &TestBar::apply);
    connect(&view, &GameView::revised, this,
            &TestBar::apply); // A bot's plans were for the old level.
    for (QAction* action : {restart, step}) {
        action->setEnabled(false);
        connect(&view, &GameView::started, action, [action] { action->setEnabled(true); });
        connect(&view, &GameView::stopped, action, [action] { action->setEnabled(false); });
    }
    connect(&view, &GameView::stopped, this, [this] { m_bot->setChecked(false); });
}

void TestBar::keepToWatching()
{
    m_keepLives->setVisible(false);
    m_bot->setVisible(false);
}

QToolButton* TestBar::addButton(const QString& label, const QKeySequence& key, const QString& help)
{
    auto* button = new QToolButton;
    const QString keyName = key.toString(QKeySequence::NativeText);
    button->setProperty(labelsProperty,
                        QStringList{tr("%1 (%2)").arg(label, keyName), label, keyName});
    button->setAccessibleName(label);
    button->setToolTip(tr("%1 (%2)").arg(help, keyName));
    button->setFocusPolicy(Qt::NoFocus);
    styleButton(*button, ButtonLook::Quiet);
    layout()->addWidget(button);
    return button;
}

QAction* TestBar::addCommand(const QString& name, const QString& text, const QString& label,
                             Qt::Key key, const QString& help)
{
    QToolButton* button = addButton(label, key, help);
    auto* action = new QAction(text, this);
    action->setObjectName(name);

    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setAutoRepeat(false);
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(action, &QAction::visibleChanged, button,
            [action, button] { button->setVisible(action->isVisible()); });
    connect(action, &QAction::checkableChanged, button, &QToolButton::setCheckable);
    connect(action, &QAction::toggled, button, &QToolButton::setChecked);
    addAction(action);
    m_view.addAction(action);
    return action;
}

QAction* TestBar::addSwitch(const QString& name, const QString& text, const QString& label,
                            Qt::Key key, const QString& help)
{
    QAction* action = addCommand(name, text, label, key, help);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, &TestBar::apply);
    return action;
}

void TestBar::apply()
{
    Look look = m_view.look();
    look.collisionShapes = m_shapes->isChecked();
    m_view.setLook(look);
    m_view.setPace(m_slow->isChecked() ? slowPace : 1);
    if (!m_view.game())
        return;
    for (QAction* action : {m_keepLives, m_bot})
        action->setEnabled(!m_view.session().isWatched());
    m_view.session().setPilot(
        m_bot->isChecked() ? Pilot(Bot(m_skill, QRandomGenerator::global()->generate())) : Pilot());
    m_view.session().setKeepLives(m_keepLives->isChecked());
    emit m_view.changed();
}

void TestBar::resizeEvent(QResizeEvent* /*event*/)
{
    for (int length = 0; length < labelCount; ++length) {
        for (QToolButton* button : findChildren<QToolButton*>())
            button->setText(button->property(labelsProperty).toStringList().at(length));
        layout()->invalidate();
        if (layout()->sizeHint().width() <= width())
            return;
    }
}

QAction* TestBar::actionFor(const QKeyEvent& key) const
{
    const QList<QAction*> all = actions();
    const auto found = std::ranges::find_if(all, [&key](const QAction* action) {
        return action->isEnabled() && action->shortcut() == QKeySequence(key.keyCombination());
    });
    return found == all.end() ? nullptr : *found;
}

// Beside the canvas the tools have the same letters, and Qt would give such a key to neither.
bool TestBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    QAction* action = actionFor(key);
    const bool rewinds = key.key() == rewindKey && (type == QEvent::KeyRelease || !key.modifiers());
    if (type == QEvent::ShortcutOverride) {
        const bool pauses =
            !key.modifiers() && (key.key() == Qt::Key_P || key.key() == Qt::Key_Space);
        event->setAccepted(action || rewinds || pauses);
        return event->isAccepted();
    }
    if (rewinds && !key.isAutoRepeat())
        m_view.setRewinding(type == QEvent::KeyPress);
    else if (action && type == QEvent::KeyPress && (action->autoRepeat() || !key.isAutoRepeat()))
        action->trigger();
    return rewinds || action;
}

} // namespace ringbrick
