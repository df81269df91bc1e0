#pragma once

#include "editor/insight/bot_runs.h"

#include <QScrollArea>
#include <QTimer>

class QComboBox;
class QLabel;
class QProgressBar;
class QStackedWidget;

namespace ringbrick {

class BarChart;
class BotFigures;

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
    QWidget* makeCurve();
    void refresh();
    void showCurve();
    void watch(int game);

    Document& m_document;
    BotRuns m_runs;
    QTimer m_progressTimer;
    QComboBox* m_skill = nullptr;
    QStackedWidget* m_controls = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_status = nullptr;
    BotFigures* m_figures = nullptr;
    QWidget* m_curveBox = nullptr;
    BarChart* m_curve = nullptr;
};

} // namespace ringbrick
