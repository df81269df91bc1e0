#include "editor/window/watch_panel.h"

#include "editor/canvas/scrubbing_slider.h"
#include "editor/panels/icons.h"
#include "engine/player/game_view.h"
#include "engine/player/player_widget.h"
#include "engine/player/test_bar.h"
#include "engine/ui/captions.h"

#include <QKeyEvent>
#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

namespace ringbrick {

WatchPanel::WatchPanel(OptionsMenu& options, QWidget* parent)
    : QWidget(parent), m_player(new PlayerWidget(options))
{
    setObjectName("watchPanel");
    setMinimumWidth(14 * fontMetrics().height());
    TestBar& controls = m_player->addTestBar();
    controls.keepToWatching();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_player, 1);
    column->addWidget(makeBar());

    GameView& view = m_player->view();
    view.letPilotsPlayOn();
    view.setAccessibleName(tr("Watched game"));
    connect(&view, &GameView::changed, this, &WatchPanel::refresh);
    connect(&view, &GameView::continueRequested, this, &WatchPanel::restart);
    connect(&controls, &TestBar::restartRequested, this, &WatchPanel::restart);
}

QWidget* WatchPanel::makeBar()
{
    GameView* view = &m_player->view();
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    m_pause = bar->addAction(QString(), this, [this, view] {
        view->session().hasEnded() ? restart() : view->setPaused(!view->isPaused());
    });
    m_pause->setObjectName("pauseWatching");

    m_position = new ScrubbingSlider;
    m_position->setObjectName("watchedTime");
    m_position->setAccessibleName(tr("Time in the watched game"));
    m_position->setToolTip(m_position->accessibleName());
    m_position->setFocusPolicy(Qt::TabFocus);
    m_position->setSingleStep(ticksPerSecond);
    m_position->setPageStep(10 * ticksPerSecond);
    connect(m_position, &QSlider::valueChanged, view, [view](int tick) {
        if (view->game())
            view->seek(tick);
    });
    // Or the game would run from under the knob.
    connect(m_position, &QSlider::sliderPressed, view, [this, view] {
        m_wasPaused = view->isPaused();
        view->setPaused(true);
    });
    connect(m_position, &QSlider::sliderMoved, view, [view] { view->setPaused(true); });
    connect(m_position, &QSlider::sliderReleased, view,
            [this, view] { view->setPaused(m_wasPaused); });
    bar->addWidget(m_position);

    m_clock = new QLabel;
    m_clock->setObjectName("watchedClock");
    m_clock->setContentsMargins(6, 0, 6, 0);
    bar->addWidget(m_clock);
    bar->addAction(themedIcon("close"), tr("Stop watching"), this, &QWidget::close)
        ->setObjectName("stopWatching");
    return bar;
}

void WatchPanel::watch(TestRun run)
{
    m_run = std::move(run);
    show();
    restart();
}

void WatchPanel::seek(std::int64_t tick)
{
    m_player->view().seek(tick);
}

void WatchPanel::restart()
{
    const QString hint = tr("A click shows it again");
    m_player->start(PlaySession(m_run), {{}, tr("Level cleared"), hint, hint});
}

void WatchPanel::refresh()
{
    GameView& view = m_player->view();
    const bool runs = !view.isPaused() && !view.session().hasEnded();
    if (const QString text = runs ? tr("Pause") : tr("Watch"); text != m_pause->text()) {
        m_pause->setText(text);
        m_pause->setIcon(themedIcon(runs ? "pause" : "play"));
    }
    const auto lastTick = static_cast<int>(view.session().lastTick().value_or(0));
    m_clock->setText(QString("%1 / %2").arg(clockText(view.game()->time()),
                                            clockText(1.0 * lastTick / ticksPerSecond)));
    const QSignalBlocker quiet(m_position);
    m_position->setMaximum(lastTick);
    m_position->setValue(static_cast<int>(view.game()->ticks()));
}

void WatchPanel::closeEvent(QCloseEvent* /*event*/)
{
    m_player->view().stop();
    m_run = {};
    if (isAncestorOf(window()->focusWidget()))
        emit finished();
}

void WatchPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else
        QWidget::keyPressEvent(event);
}

} // namespace ringbrick
