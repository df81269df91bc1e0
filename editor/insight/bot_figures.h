#pragma once

#include "engine/analysis/bot_report.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace ringbrick {

class BarChart;

/// How long a bot's games of one level took, with buttons to watch them.
class BotFigures : public QWidget {
    Q_OBJECT

public:
    explicit BotFigures(QWidget* parent = nullptr);

    void showReport(const BotReport& report);
    bool wantsHeat() const;

signals:
    void heatToggled();
    /// `game` is its number in the report.
    void watchRequested(int game);

private:
    QLabel* m_slowTime = nullptr;
    BarChart* m_histogram = nullptr;
    QCheckBox* m_heat = nullptr;
    QList<QPushButton*> m_watchButtons;
    std::array<std::optional<int>, 3> m_gamesToWatch; ///< One for each of those.
};

} // namespace ringbrick
