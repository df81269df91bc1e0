#pragma once

#include "editor/insight/bot_runs.h"

#include <QWidget>

class QLabel;

namespace ringbrick {

/// A bot's main figures, beside those from before the last change.
class FigureTable : public QWidget {
    Q_OBJECT

public:
    explicit FigureTable(QWidget* parent = nullptr);

    /// Either may be null. Without `now`, its column waits empty.
    void showResults(const BotResult* before, const BotResult* now);

private:
    struct Cells {
        QLabel* before = nullptr;
        QLabel* change = nullptr;
        QLabel* now = nullptr;
    };

    Cells m_heads;
    std::vector<Cells> m_rows;
    QLabel* m_key = nullptr;
};

} // namespace ringbrick
