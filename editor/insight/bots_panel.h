#pragma once

#include "editor/insight/bot_runs.h"

#include <QScrollArea>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace ringbrick {

class BarChart;

/// Starts bots on the level or the pack, and shows how they fared.
class BotsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit BotsPanel(Document& document, QWidget* parent = nullptr);

    const BotRuns& runs() const { return m_runs; }
    const Skill& skill() const;
    void playLevel();
    void playPack();
    /// The report to show on the canvas; null when there is none, or none is wanted.
    const BotReport* heat() const;
    QSize minimumSizeHint() const override;

signals:
    void skillChanged();
    void heatChanged();
    void watchRequested(const ringbrick::Replay& replay);

private:
    QWidget* makeControls();
    QWidget* makeFigures();
    QWidget* makeCurve();
    QLabel* addFigure(QFormLayout& rows, const char* name, const QString& label,
                      const QString& help);
    void refresh();
    void showFigures(const BotResult& result, bool isStale);
    void showCurve();
    std::optional<int> gameToWatch(int button) const;
    void watch(int button);

    Document& m_document;
    BotRuns m_runs;
    QTimer m_progressTimer;
    QComboBox* m_skill = nullptr;
    QStackedWidget* m_controls = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_status = nullptr;
    QWidget* m_figures = nullptr;
    QLabel* m_cleared = nullptr;
    QLabel* m_time = nullptr;
    QLabel* m_lost = nullptr;
    QLabel* m_stuck = nullptr;
    BarChart* m_histogram = nullptr;
    QCheckBox* m_heat = nullptr;
    QList<QPushButton*> m_watchButtons;
    QWidget* m_curveBox = nullptr;
    BarChart* m_curve = nullptr;
};

} // namespace ringbrick
