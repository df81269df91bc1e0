#pragma once

#include "editor/insight/tuning_run.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QToolBar;

namespace ringbrick {

class BotsPanel;
class DifficultyCurve;

/// The pack's difficulty curve, from the results of the Bots dock, and the ways to change it.
class DifficultyPanel : public QWidget {
    Q_OBJECT

public:
    DifficultyPanel(Document& document, BotsPanel& bots, QWidget* parent = nullptr);

    const TuningRun& tuning() const { return m_tuning; }
    /// Those levels that have no figures of today's bot for their present state.
    void measure();
    // To the rates in its fields.
    void tuneLevel();
    void tunePack();
    /// The easiest first. It measures what it must.
    void sortLevels();

signals:
    void noticed(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QToolBar* makeBar();
    QMenu* makeDialsMenu();
    QSpinBox* addRate(QToolBar& bar, const char* name, const QString& help, int percent);
    /// Null unless it is the chosen bot's. It may be stale.
    const BotReport* reportOf(int level) const;
    std::vector<int> unmeasured() const;
    void tune(const std::map<int, double>& targets);
    void followRuns();
    void sortIfMeasured();
    void cancel();
    void refreshSoon();
    void refresh();
    QString tipOf(int level) const;
    void showProgress();
    QString runText() const;

    Document& m_document;
    BotsPanel& m_bots;
    TuningRun m_tuning;
    std::set<Dial> m_dials;
    bool m_isMeasuring = false;
    bool m_sortsWhenMeasured = false;
    QTimer m_refreshTimer;
    QTimer m_progressTimer;
    DifficultyCurve* m_curve = nullptr;
    QSpinBox* m_levelRate = nullptr;
    QSpinBox* m_firstRate = nullptr;
    QSpinBox* m_lastRate = nullptr;
    QLabel* m_status = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_cancel = nullptr;
};

} // namespace ringbrick
