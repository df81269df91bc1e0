#include "editor/insight/bot_figures.h"

#include "editor/insight/bar_chart.h"
#include "editor/insight/dock_parts.h"
#include "engine/ui/captions.h"

#include <QCheckBox>

#include <cmath>

namespace ringbrick {
namespace {

constexpr int histogramBins = 20;

} // namespace

BotFigures::BotFigures(QWidget* parent) : QWidget(parent)
{
    QBoxLayout* column = tight(new QVBoxLayout(this));
    m_slowTime = new QLabel;
    m_slowTime->setToolTip(tr("Nine in ten of the games won ended within this time."));
    addHeading(*column, tr("Clear times"))->addWidget(m_slowTime);
    m_histogram = new BarChart(tr("Clear times"));
    m_histogram->setObjectName("botsHistogram");
    column->addWidget(m_histogram);

    m_heat = makeSwitch("botsHeat", tr("Heat map on the canvas"),
                        tr("Shows when each brick falls, and marks the last ones standing."));
    connect(m_heat, &QCheckBox::toggled, this, &BotFigures::heatToggled);
    column->addWidget(m_heat);

    column->addWidget(new QLabel(tr("Watch a game")));
    QBoxLayout* row = tight(new QHBoxLayout);
    m_watchButtons = {
        addButton(*row, "watchTypical", tr("Typical"), tr("A game won in the median time.")),
        addButton(*row, "watchSlowest", tr("Slowest"), tr("The slowest game won.")),
        addButton(*row, "watchLost", tr("Lost"), tr("A game that was lost, or got stuck."))};
    for (int button = 0; button < m_watchButtons.size(); ++button)
        connect(m_watchButtons[button], &QPushButton::clicked, this,
                [this, button] { emit watchRequested(m_gamesToWatch[button].value()); });
    column->addLayout(row);
}

bool BotFigures::wantsHeat() const
{
    return m_heat->isChecked();
}

void BotFigures::showReport(const BotReport& report)
{
    m_gamesToWatch = {report.clearedGame(0.5), report.clearedGame(1), report.failedGame()};
    for (int button = 0; button < m_watchButtons.size(); ++button)
        m_watchButtons[button]->setEnabled(m_gamesToWatch[button].has_value());

    const std::optional<double> median = report.clearSeconds(0.5);
    m_histogram->setVisible(median.has_value());
    m_slowTime->setText(median ? tr("90% in %1").arg(clockText(report.clearSeconds(0.9).value()))
                               : tr("Never cleared"));
    if (!median)
        return;
    const double binSeconds = std::floor(*report.clearSeconds(1) / histogramBins) + 1;
    const std::vector<int> counts = report.histogram(histogramBins, binSeconds * histogramBins);
    std::vector<BarChart::Bar> bars;
    bars.reserve(histogramBins);
    for (int bin = 0; bin < histogramBins; ++bin) {
        bars.push_back({counts[bin] > 0
                            ? std::optional(1.0 * counts[bin] / std::ranges::max(counts))
                            : std::nullopt,
                        tr("%1 to %2: %Ln game(s)", nullptr, counts[bin])
                            .arg(clockText(bin * binSeconds), clockText((bin + 1) * binSeconds)),
                        static_cast<int>(*median / binSeconds) == bin});
    }
    m_histogram->setBars(std::move(bars), clockText(0), clockText(binSeconds * histogramBins));
}

} // namespace ringbrick
