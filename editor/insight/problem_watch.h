#pragma once

#include "editor/document/document.h"
#include "engine/analysis/problems.h"
#include "engine/analysis/stop_token.h"

#include <QFutureWatcher>
#include <QTimer>

namespace ringbrick {

/// Checks a copy of the current level on another thread, whenever editing pauses.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    explicit ProblemWatch(Document& document, QObject* parent = nullptr);
    ~ProblemWatch() override;

    /// False from an edit until its check is done; problems() are then of an earlier state.
    bool isCurrent() const { return m_isCurrent; }
    const std::vector<Problem>& problems() const { return m_problems; }

signals:
    void outdated();
    void checked();

private:
    /// What is checked.
    struct Subject {
        Pack pack; ///< Without its levels.
        Level level;
    };

    void followEdit();
    void invalidate();
    void start();
    void finish();

    Document& m_document;
    std::shared_ptr<const Subject> m_subject; ///< Null from an edit until its check starts.
    std::vector<Problem> m_problems;
    bool m_isCurrent = false;
    QTimer m_pause;
    StopSource m_stop;
    QFutureWatcher<std::vector<Problem>> m_check;
};

} // namespace ringbrick
