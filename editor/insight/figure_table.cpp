#include "editor/insight/figure_table.h"

#include "editor/insight/dock_parts.h"
#include "engine/level/translatable.h"
#include "engine/ui/captions.h"

#include <QGridLayout>

#include <cmath>

namespace ringbrick {
namespace {

constexpr double sureDeviations = 1.96; ///< Hold the truth 95 times in 100.

/// One figure of one run.
struct Reading {
    QString brief;
    QString full;
    std::optional<double> value;
    std::pair<double, double> range; ///< Of the true value, 95 times in 100.
};

Reading clearedIn(const BotResult& result)
{
    const auto [low, high] = result.report.clearRateRange();
    const double rate = result.report.clearRate();
    return {FigureTable::tr("%L1%").arg(qRound(100 * rate)),
            FigureTable::tr("%L1% (%L2–%L3)")
                .arg(qRound(100 * rate))
                .arg(std::floor(100 * low))
                .arg(std::ceil(100 * high)),
            rate,
            {low, high}};
}

Reading difficultyIn(const BotResult& result)
{
    const std::optional<Difficulty> difficulty = result.report.difficulty();
    if (!difficulty)
        return {"–", FigureTable::tr("Never won")};
    const auto text = [](double lives) {
        return QLocale().toString(lives, 'f', lives < 10 ? 1 : 0);
    };
    return {text(difficulty->value),
            QString("%1 (%2–%3)")
                .arg(text(difficulty->value), text(difficulty->low), text(difficulty->high)),
            difficulty->value,
            {difficulty->low, difficulty->high}};
}

Reading ballsLostIn(const BotResult& result)
{
    const double mean = result.report.ballsLostPerGame();
    return {QLocale().toString(mean, 'f', 2),
            FigureTable::tr("%L1 a game").arg(mean, 0, 'f', 2),
            mean,
            {mean - result.ballsLostMargin, mean + result.ballsLostMargin}};
}

Reading timeIn(const BotResult& result)
{
    const BotReport& report = result.report;
    const std::optional<double> median = report.clearSeconds(0.5);
    if (!median)
        return {"–", FigureTable::tr("Never cleared")};
    // The number of games under the true median is binomial. A handful of games bounds nothing.
    const double reach = sureDeviations / 2 / std::sqrt(report.count(Outcome::Cleared));
    return {clockText(*median), clockText(*median), median,
            reach < 0.5 ? std::pair(report.clearSeconds(0.5 - reach).value(),
                                    report.clearSeconds(0.5 + reach).value())
                        : std::pair(0.0, infinity)};
}

Reading stuckIn(const BotResult& result)
{
    const int stuck = result.report.count(Outcome::Stuck);
    const int overtime = result.report.count(Outcome::OutOfTime);
    const QString text = QLocale().toString(stuck);
    // The score interval of a Poisson count.
    const double count = stuck + overtime;
    const double middle = count + square(sureDeviations) / 2;
    const double half = sureDeviations * std::sqrt(count + square(sureDeviations) / 4);
    const double games = std::max(result.report.games(), 1);
    return {QLocale().toString(stuck + overtime),
            overtime > 0 ? FigureTable::tr("%1, and %L2 out of time").arg(text).arg(overtime)
                         : text,
            count / games,
            {(middle - half) / games, (middle + half) / games}};
}

struct FigureRow {
    const char* name;
    const char* label;
    Reading (*read)(const BotResult&);
    const char* help;
};

constexpr auto figureRows = std::to_array<FigureRow>({
    {"botsCleared", translatable("ringbrick::FigureTable", "Cleared"), clearedIn,
     translatable("ringbrick::FigureTable", "The share of games won, and the range that holds the "
                                            "bot's true rate 95 times in 100.")},
    {"botsDifficulty", translatable("ringbrick::FigureTable", "Difficulty"), difficultyIn,
     translatable("ringbrick::FigureTable",
                  "The lives that a win costs when there is no end to them, and its likely range. "
                  "The level's own lives do not change it.")},
    {"botsLost", translatable("ringbrick::FigureTable", "Balls lost"), ballsLostIn,
     translatable("ringbrick::FigureTable", "Those that cost a life.")},
    {"botsTime", translatable("ringbrick::FigureTable", "Time"), timeIn,
     translatable("ringbrick::FigureTable", "The median time of the games won.")},
    {"botsStuck", translatable("ringbrick::FigureTable", "Stuck"), stuckIn,
     translatable("ringbrick::FigureTable",
                  "Games in which no brick was damaged for five minutes.")},
});

/// 1 or −1 if it has risen or fallen by more than chance, and else 0. By Newcombe's rule, the
/// margins that face each other add as squares.
int trendOf(const Reading& before, const Reading& now)
{
    const auto isClearlyBelow = [](const Reading& low, const Reading& high) {
        return high.value.value() - low.value.value() >
               std::hypot(low.range.second - low.value.value(),
                          high.value.value() - high.range.first);
    };
    return (isClearlyBelow(before, now) ? 1 : 0) - (isClearlyBelow(now, before) ? 1 : 0);
}

} // namespace

FigureTable::FigureTable(QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->setHorizontalSpacing(7);
    grid->setColumnStretch(3, 1);
    const auto addCells = [grid](int row) {
        const Cells cells{new QLabel, new QLabel, makeNote({})};
        cells.change->setAlignment(Qt::AlignCenter);
        cells.change->setMinimumWidth(cells.change->fontMetrics().horizontalAdvance("▲") + 2);
        grid->addWidget(cells.before, row, 1, Qt::AlignRight);
        grid->addWidget(cells.change, row, 2);
        grid->addWidget(cells.now, row, 3);
        return cells;
    };
    m_heads = addCells(0);
    m_heads.before->setText(tr("Before"));
    m_heads.now->setText(tr("Now"));
    m_rows.reserve(figureRows.size());
    for (const FigureRow& figure : figureRows) {
        const int row = static_cast<int>(m_rows.size()) + 1;
        auto* label = new QLabel(tr(figure.label));
        grid->addWidget(label, row, 0);
        const Cells& cells = m_rows.emplace_back(addCells(row));
        cells.now->setObjectName(figure.name);
        cells.before->setObjectName(cells.now->objectName() + "Before");
        cells.change->setObjectName(cells.now->objectName() + "Change");
        for (QLabel* part : {label, cells.now})
            part->setToolTip(plainTip(tr(figure.help)));
    }
    m_key = makeNote(tr("▲▼ a real change, ≈ may be chance"));
    grid->addWidget(m_key, grid->rowCount(), 0, 1, 4);
    for (QLabel* note : {m_heads.before, m_heads.now, m_key})
        makeSmall(*note);
}

void FigureTable::showResults(const BotResult* before, const BotResult* now)
{
    for (QLabel* label : {m_heads.before, m_heads.change, m_heads.now, m_key})
        label->setVisible(before != nullptr);
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const Cells& cells = m_rows[row];
        const Reading earlier = before ? figureRows[row].read(*before) : Reading();
        const Reading later = now ? figureRows[row].read(*now) : Reading{.full = "…"};
        cells.before->setVisible(before != nullptr);
        cells.change->setVisible(before != nullptr);
        cells.before->setText(earlier.brief);
        cells.before->setToolTip(earlier.full);
        // With word joiners, a narrow dock breaks the line before a range and not within it.
        cells.now->setText(QString(later.full).replace(u'–', "\u2060–\u2060"));

        QString sign;
        QString meaning;
        if (earlier.value && later.value) {
            const int trend = trendOf(earlier, later);
            sign = QString("▼≈▲").at(trend + 1);
            meaning = std::array{tr("Lower, by more than chance"), tr("No more change than chance"),
                                 tr("Higher, by more than chance")}[trend + 1];
        }
        cells.change->setText(sign);
        cells.change->setToolTip(meaning);
        cells.change->setAccessibleName(meaning);
    }
}

} // namespace ringbrick
