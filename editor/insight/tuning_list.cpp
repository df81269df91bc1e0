#include "editor/insight/tuning_list.h"

#include "engine/ui/captions.h"

#include <QStyle>

namespace ringbrick {

TuningList::TuningList(Document& document, const TuningRun& run, QWidget* parent)
    : QListWidget(parent), m_document(document), m_run(run)
{
    setObjectName("tuningList");
    setAccessibleName(tr("What tuning changed"));
    setWordWrap(true);
    setSpacing(2);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    const auto goTo = [this](const QListWidgetItem* row) {
        if (const std::optional<int> level = m_run.indexOf(row->data(Qt::UserRole).toInt())) {
            m_document.interrupt();
            m_document.setLevelIndex(*level);
        }
    };
    connect(this, &QListWidget::itemClicked, this, goTo);
    connect(this, &QListWidget::itemActivated, this, goTo);
    connect(&run, &TuningRun::changed, this, &TuningList::refresh);
    refresh();
}

void TuningList::refresh()
{
    clear();
    int failures = 0;
    int changes = 0;
    for (const TunedLevel& tuned : m_run.outcome()) {
        auto* row = new QListWidgetItem(textOf(tuned));
        row->setData(Qt::UserRole, tuned.key);
        const bool hasFailed = tuned.isOvertaken || !tuned.tuning.isReached;
        if (hasFailed)
            row->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
        if (hasFailed)
            insertItem(failures++, row);
        else
            insertItem(tuned.tuning.adjustments.empty() ? count() : failures + changes++, row);
    }
    // It comes as the work starts, so that the curve does not shrink during a later drag.
    setVisible(count() > 0 || m_run.isRunning());
}

QString TuningList::textOf(const TunedLevel& tuned) const
{
    const QString title = levelTitle(m_document.pack(), m_run.indexOf(tuned.key).value());
    if (tuned.isOvertaken)
        return tr("%1: not tuned, as it changed meanwhile.").arg(title);

    const Tuning& tuning = tuned.tuning;
    const auto percent = [this](double share) { return tr("%L1%").arg(qRound(100 * share)); };
    const QString now = percent(tuning.report.clearRate());
    if (tuning.isReached && tuning.adjustments.empty())
        return tr("%1: near %2 already").arg(title, percent(tuned.target));
    QStringList lines = {
        tuning.isReached
            ? tr("%1: %2 → %3 cleared").arg(title, percent(tuning.clearRateBefore), now)
            : tr("%1: %2 is out of reach. The nearest is %3.")
                  .arg(title, percent(tuned.target), now)};
    if (const double stuck = tuning.report.givenUpRate(); !tuning.isReached && stuck >= 0.01)
        lines.append("  " + tr("%1 of its games get stuck.").arg(percent(stuck)));
    for (const Adjustment& each : tuning.adjustments) {
        const auto shown = [&](double value) {
            if (each.unit == Unit::Chance)
                return tr("%L1%").arg(100 * value);
            return QString(locale().toString(value) + (each.unit == Unit::Factor ? "×" : ""));
        };
        lines.append(QString("  %1 %2 → %3")
                         .arg(QCoreApplication::translate("Dial", each.label), shown(each.before),
                              shown(each.after)));
    }
    if (hasLivesThatRunsOverrule(m_document.pack(), tuning))
        lines.append("  " + tr("A run through the pack brings its own lives."));
    return lines.join(u'\n');
}

} // namespace ringbrick
