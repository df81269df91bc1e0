#pragma once

#include "editor/insight/problem_watch.h"

#include <QListWidget>

namespace ringbrick {

/// Lists the current level's problems. Clicking one selects its bricks.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

    const ProblemWatch& watch() const { return m_watch; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void countChanged(int problems);
    /// The very bricks, as a selection holds only whole rings; none when they are no longer shown.
    void pointedOut(const std::vector<int>& bricks);
    /// The flaw shows that many seconds into play.
    void timeShown(double seconds);
    void advised(const QString& advice);

private:
    void refill();
    void pick(int row);
    void unpick();
    QString reasonOf(const Problem& problem) const;
    QString textOf(const Problem& problem) const;
    QString namesOf(const std::vector<std::string>& groups) const;

    Document& m_document;
    ProblemWatch m_watch;
    int m_picked = -1;
};

} // namespace ringbrick
