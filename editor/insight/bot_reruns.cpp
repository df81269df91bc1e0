#include "editor/insight/bot_reruns.h"

#include <QGuiApplication>

namespace ringbrick {
namespace {

/// Longer than the gaps in typing a number.
constexpr int rerunMilliseconds = 600;

} // namespace

BotReruns::BotReruns(Document& document, BotRuns& runs, QObject* parent)
    : QObject(parent), m_document(document), m_runs(runs)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(rerunMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &BotReruns::consider);
    connect(&document, &Document::changed, this, &BotReruns::wait);
    connect(&document, &Document::levelSwitched, this, &BotReruns::wait);
}

void BotReruns::setOn(bool isOn)
{
    if (std::exchange(m_isOn, isOn) != isOn)
        wait();
}

void BotReruns::wait()
{
    m_isOn ? m_pause.start() : m_pause.stop();
}

void BotReruns::consider()
{
    const int level = m_document.levelIndex();
    const bool isInTheWay = m_runs.isRunning() && !m_runs.isRunningOutdated(level);
    // A held button may be dragging a slider, which keeps no transaction open.
    if (isInTheWay || m_document.isDragging() || QGuiApplication::mouseButtons() != Qt::NoButton) {
        wait();
        return;
    }
    const BotResult* result = m_runs.resultFor(level);
    if (result && m_runs.isStale(level))
        m_runs.start({level}, Trial(m_runs.isRunning() ? m_runs.trialInRun() : result->trial));
    else if (result && m_runs.isRunning())
        m_runs.cancel(); // The edit that it was for has been undone.
    else if (m_runs.isRunning())
        wait(); // The first figures will come in stale.
}

} // namespace ringbrick
