#include "editor/canvas/time_bar.h"

#include <QLabel>
#include <QSlider>

namespace ringbrick {
namespace {

constexpr int stepsPerSecond = 20;
constexpr double longestSeconds = 60;

} // namespace

TimeBar::TimeBar(Document& document, ToolBox& tools, QWidget* parent)
    : QToolBar(parent), m_document(document), m_tools(tools), m_slider(new QSlider(Qt::Horizontal)),
      m_reading(new QLabel)
{
    setIconSize({16, 16});
    m_slider->setObjectName("time");
    m_slider->setAccessibleName(tr("Shown time"));
    m_slider->setToolTip(tr("Shows the level as it is this long into play"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setRange(0, static_cast<int>(longestSeconds * stepsPerSecond));
    m_slider->setPageStep(stepsPerSecond);
    m_reading->setAlignment(Qt::AlignCenter);
    m_reading->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%L1 s").arg(6000.0, 0, 'f', 1)));
    addWidget(m_slider);
    addWidget(m_reading);

    m_frames.setInterval(1000 / 40);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        const double passed = static_cast<double>(m_sinceFrame.restart()) / 1000;
        // What is being dragged must not run from under the pointer.
        if (!m_slider->isSliderDown() && !m_tools.isDragging())
            m_tools.setTime(std::fmod(m_tools.context().time + passed, longestSeconds));
    });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int step) { m_tools.setTime(static_cast<double>(step) / stepsPerSecond); });
    connect(&tools, &ToolBox::timeChanged, this, &TimeBar::refresh);
    connect(&document, &Document::historyChanged, this, &TimeBar::updateTimer);
    connect(&document, &Document::levelSwitched, this, &TimeBar::updateTimer);
    refresh();
}

void TimeBar::addButtons(const QList<QAction*>& buttons)
{
    insertActions(actions().constFirst(), buttons);
}

void TimeBar::setAnimating(bool animating)
{
    m_animating = animating;
    updateTimer();
}

void TimeBar::refresh()
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(m_tools.context().time * stepsPerSecond));
    m_reading->setText(tr("%L1 s").arg(m_tools.context().time, 0, 'f', 1));
}

void TimeBar::updateTimer()
{
    const bool moves = !m_document.groups().bodies().areStill() ||
                       std::ranges::any_of(m_document.level().rings,
                                           [](const Ring& ring) { return ring.spin != 0; });
    m_slider->setEnabled(moves);
    m_reading->setEnabled(moves);
    if (!m_animating || !moves || !isVisible()) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start();
    }
}

void TimeBar::showEvent(QShowEvent* event)
{
    QToolBar::showEvent(event);
    updateTimer();
}

void TimeBar::hideEvent(QHideEvent* event)
{
    QToolBar::hideEvent(event);
    m_frames.stop();
}

} // namespace ringbrick
