#include "editor/insight/problem_watch.h"

#include "editor/insight/alike_in_play.h"

#include <QtConcurrentRun>

namespace ringbrick {
namespace {

constexpr int pauseMilliseconds = 120;

} // namespace

ProblemWatch::ProblemWatch(Document& document, QObject* parent)
    : QObject(parent), m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &ProblemWatch::start);
    connect(&m_check, &QFutureWatcherBase::finished, this, &ProblemWatch::finish);
    connect(&document, &Document::levelSwitched, this, &ProblemWatch::invalidate);
    connect(&document, &Document::changed, this, &ProblemWatch::followEdit);
    m_pause.start();
}

ProblemWatch::~ProblemWatch()
{
    m_stop.request_stop();
}

void ProblemWatch::followEdit()
{
    if (!m_subject ||
        !areAlikeInPlay(m_subject->pack, m_subject->level, m_document.pack(), m_document.level()))
        invalidate();
}

void ProblemWatch::invalidate()
{
    m_subject.reset();
    m_stop.request_stop();
    m_pause.start();
    if (std::exchange(m_isCurrent, false))
        emit outdated();
}

void ProblemWatch::start()
{
    m_stop = {};
    m_subject = std::make_shared<const Subject>(
        Subject{m_document.pack().withoutLevels(), m_document.level()});
    m_check.setFuture(QtConcurrent::run([subject = m_subject, stop = m_stop.get_token()] {
        return findProblems(subject->pack, subject->level, stop);
    }));
}

void ProblemWatch::finish()
{
    if (m_stop.stop_requested())
        return;
    m_problems = m_check.result();
    m_isCurrent = true;
    emit checked();
}

} // namespace ringbrick
