#pragma once

#include "editor/insight/tuning_run.h"

#include <QListWidget>

namespace ringbrick {

/// What the last tuning changed, level by level, from those that it could not tune to those that
/// needed nothing.
class TuningList : public QListWidget {
    Q_OBJECT

public:
    TuningList(Document& document, const TuningRun& run, QWidget* parent = nullptr);

private:
    void refresh();
    QString textOf(const TunedLevel& tuned) const;

    Document& m_document;
    const TuningRun& m_run;
};

} // namespace ringbrick
