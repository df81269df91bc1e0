#pragma once

#include "engine/analysis/bot_report.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace ringbrick {

class BarChart;

/// How a bot fared on one level, with buttons to watch its games.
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
    QLabel* addFigure(QFormLayout& rows, const char* name, const QString& label,
                      const QString& help);

    QLabel* m_cleared = nullptr;
    QLabel* m_time = nullptr;
    QLabel* m_lost = nullptr;
    QLabel* m_stuck = nullptr;
    BarChart* m_histogram = nullptr;
    QCheckBox* m_heat = nullptr;
    QList<QPushButton*> m_watchButtons;
    std::array<std::optional<int>, 3> m_gamesToWatch; ///< One for each of those.
};

} // namespace ringbrick
