#pragma once

#include "editor/insight/bot_runs.h"

#include <QTimer>

namespace ringbrick {

/// Measures the current level again when its figures have gone stale and editing pauses.
class BotReruns : public QObject {
    Q_OBJECT

public:
    BotReruns(Document& document, BotRuns& runs, QObject* parent = nullptr);

    /// It starts off.
    void setOn(bool isOn);
    /// Lets the edits so far go unmeasured.
    void skipOnce() { m_pause.stop(); }
    /// Whether it has yet to look at the latest edit.
    bool isWaiting() const { return m_pause.isActive(); }

private:
    void wait();
    void consider();

    Document& m_document;
    BotRuns& m_runs;
    QTimer m_pause;
    bool m_isOn = false;
};

} // namespace ringbrick
