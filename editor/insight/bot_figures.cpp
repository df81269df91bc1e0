#include "editor/insight/bot_figures.h"

#include "editor/insight/bar_chart.h"
#include "editor/insight/dock_parts.h"
#include "engine/ui/captions.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLocale>

#include <cmath>

namespace ringbrick {
namespace {

constexpr int histogramBins = 20;

} // namespace

BotFigures::BotFigures(QWidget* parent) : QWidget(parent)
{
    QBoxLayout* column = tight(new QVBoxLayout(this));
    auto* rows = new QFormLayout;
    rows->setVerticalSpacing(2);
    rows->setHorizontalSpacing(12);
    m_cleared = addFigure(*rows, "botsCleared", tr("Cleared"),
                          tr("The share of games won, and the range that holds the bot's true rate "
                             "95 times in 100."));
    m_lost = addFigure(*rows, "botsLost", tr("Balls lost"), tr("Those that cost a life."));
    m_stuck = addFigure(*rows, "botsStuck", tr("Stuck"),
                        tr("Games in which no brick was damaged for five minutes."));
    m_time = addFigure(*rows, "botsTime", tr("Time"),
                       tr("The median time of the games won, and the time within which nine in ten "
                          "of them ended."));
    column->addLayout(rows);
    m_histogram = new BarChart(tr("Clear times"));
    m_histogram->setObjectName("botsHistogram");
    column->addWidget(m_histogram);

    m_heat = new QCheckBox(tr("Heat map on the canvas"));
    m_heat->setObjectName("botsHeat");
    m_heat->setToolTip(tr("Shows when each brick falls, and marks the last ones standing."));
    m_heat->setFocusPolicy(Qt::TabFocus);
    m_heat->setChecked(true);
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

QLabel* BotFigures::addFigure(QFormLayout& rows, const char* name, const QString& label,
                              const QString& help)
{
    QLabel* figure = makeNote({});
    figure->setObjectName(name);
    rows.addRow(label, figure);
    for (QWidget* part : {static_cast<QWidget*>(figure), rows.labelForField(figure)})
        part->setToolTip("<p>" + help.toHtmlEscaped() + "</p>");
    return figure;
}

bool BotFigures::wantsHeat() const
{
    return m_heat->isChecked();
}

void BotFigures::showReport(const BotReport& report)
{
    const auto [low, high] = report.clearRateRange();
    m_cleared->setText(tr("%L1% (%L2–%L3%)")
                           .arg(100 * report.clearRate())
                           .arg(std::floor(100 * low))
                           .arg(std::ceil(100 * high)));
    m_lost->setText(tr("%L1 a game").arg(report.ballsLostPerGame(), 0, 'f', 2));
    const int overtime = report.count(Outcome::OutOfTime);
    const QString stuck = locale().toString(report.count(Outcome::Stuck));
    m_stuck->setText(overtime > 0 ? tr("%1, and %L2 out of time").arg(stuck).arg(overtime) : stuck);
    m_gamesToWatch = {report.clearedGame(0.5), report.clearedGame(1), report.failedGame()};
    for (int button = 0; button < m_watchButtons.size(); ++button)
        m_watchButtons[button]->setEnabled(m_gamesToWatch[button].has_value());

    const std::optional<double> median = report.clearSeconds(0.5);
    m_histogram->setVisible(median.has_value());
    m_time->setText(
        median ? tr("%1, 90% in %2").arg(clockText(*median), clockText(*report.clearSeconds(0.9)))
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
