#include "editor/canvas/time_bar.h"
#include "editor/canvas/scrubbing_slider.h"
#include "editor/canvas/stage_box.h"
#include "engine/ui/captions.h"

#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace ringbrick {
namespace {

constexpr int stepsPerSecond = 20;
constexpr int shortestSeconds = 8;
constexpr int longestSeconds = 60;

/// Long enough for all that moves to come round together, so that an animation loops.
int secondsToShow(const Level& level)
{
    std::vector<double> rates;
    rates.reserve(level.rings.size() + level.groups.size());
    for (const Ring& ring : level.rings)
        rates.push_back(ring.spin);
    for (const auto& [name, group] : level.groups)
        rates.push_back(group.motion ? group.motion->rate() : 0);
    int seconds = shortestSeconds;
    const auto comesRound = [&seconds](double rate) {
        return std::abs(std::remainder(rate * seconds, 360)) < 1e-6;
    };
    while (seconds < longestSeconds && !std::ranges::all_of(rates, comesRound))
        ++seconds;
    return seconds;
}

} // namespace

TimeBar::TimeBar(Document& document, ToolBox& tools, QWidget* parent)
    : QToolBar(parent), m_document(document), m_tools(tools), m_slider(new ScrubbingSlider),
      m_reading(new QLabel), m_seconds(longestSeconds)
{
    setIconSize({16, 16});
    m_slider->setObjectName("time");
    m_slider->setAccessibleName(tr("Shown time"));
    m_slider->setToolTip(tr("Shows the level as it is this long into play"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setPageStep(stepsPerSecond);
    m_reading->setAlignment(Qt::AlignCenter);
    m_reading->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%L1 s").arg(6000.0, 0, 'f', 1)));
    addWidget(m_slider);
    addWidget(m_reading);
    auto* joins = new QLabel;
    joins->setObjectName("joins");
    joins->setTextFormat(Qt::PlainText);
    joins->setContentsMargins(6, 0, 6, 0);
    QAction* joinsShown = addWidget(joins);
    joinsShown->setVisible(false);
    auto* stages = new StageBox(document);
    connect(stages, &StageBox::refreshed, joins, [=, &document] {
        const QString name = shortLine(document.groupForNew());
        joins->setText(tr("New bricks join “%1”")
                           .arg(joins->fontMetrics().elidedText(
                               name, Qt::ElideRight, 8 * joins->fontMetrics().height())));
        joinsShown->setVisible(!name.isEmpty());
    });
    QAction* stagesShown = addWidget(stages);
    stagesShown->setVisible(stages->count() > 2);
    connect(stages, &StageBox::refreshed, stagesShown, &QAction::setVisible);

    m_frames.setInterval(1000 / 40);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        const double passed = static_cast<double>(m_sinceFrame.restart()) / 1000;
        // What is being dragged must not run from under the pointer.
        if (!m_slider->isSliderDown() && !m_tools.isDragging())
            m_tools.setTime(std::fmod(m_tools.context().time + passed, m_seconds));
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
    const int step = qRound(m_tools.context().time * stepsPerSecond);
    if (!m_slider->isSliderDown())
        m_slider->setMaximum(std::max(m_seconds * stepsPerSecond, step));
    m_slider->setValue(step);
    m_reading->setText(tr("%L1 s").arg(m_tools.context().time, 0, 'f', 1));
}

void TimeBar::updateTimer()
{
    const bool moves = !m_document.groups().bodies().areStill() ||
                       std::ranges::any_of(m_document.level().rings,
                                           [](const Ring& ring) { return ring.spin != 0; });
    m_seconds = m_document.groups().bodies().areStill() ? longestSeconds
                                                        : secondsToShow(m_document.level());
    refresh();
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
