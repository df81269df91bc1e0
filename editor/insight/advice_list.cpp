#include "editor/insight/advice_list.h"

#include "editor/insight/dock_parts.h"
#include "engine/ui/captions.h"

#include <QCheckBox>
#include <QPainter>
#include <QStyleOptionFocusRect>

namespace ringbrick {
namespace {

/// A button that holds a badge and a sentence, which QPushButton could not wrap.
class AdviceRow : public QAbstractButton {
public:
    static constexpr int margin = 3;

    explicit AdviceRow(int number) : m_number(number)
    {
        setCheckable(true);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    /// The list says which is picked.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (hasFocus()) {
            QStyleOptionFocusRect option;
            option.initFrom(this);
            style()->drawPrimitive(QStyle::PE_FrameFocusRect, &option, &painter, this);
        }
        if (isEnabled() && (isChecked() || underMouse())) {
            QColor tint = palette().color(QPalette::Highlight);
            tint.setAlpha(isChecked() ? 60 : 25);
            painter.fillRect(rect(), tint);
        }
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        constexpr double middle = margin + Callout::badgeRadius;
        drawCalloutBadge(painter, {middle, middle}, m_number, isChecked());
    }

private:
    int m_number;
};

Callout calloutOf(const Advice& advice, const QString& text)
{
    Callout callout{text, advice.bricks, advice.lanes, {}, PlayTally::cellsAcross};
    callout.shades.reserve(advice.haunts.size());
    for (const Advice::Haunt& haunt : advice.haunts)
        callout.shades.push_back({haunt.center, haunt.weight});
    return callout;
}

} // namespace

AdviceList::AdviceList(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this))
{
    tight(m_column)->setSpacing(1);
    m_onCanvas = makeSwitch("adviceOnCanvas", tr("On the canvas"),
                            tr("Points at what each piece of advice is about."));
    connect(m_onCanvas, &QCheckBox::toggled, this, &AdviceList::calloutsChanged);
    addHeading(*m_column, tr("Advice"))->addWidget(m_onCanvas);
    m_allWell = makeNote(tr("Nothing stands out in these games."));
    m_allWell->setObjectName("adviceNone");
    m_column->addWidget(m_allWell);
    m_onCanvas->hide();
}

bool AdviceList::wantsCallouts() const
{
    return m_onCanvas->isChecked();
}

void AdviceList::showAdvice(const std::vector<Advice>& advice)
{
    if (advice == m_advice)
        return;
    m_advice = advice;
    qDeleteAll(std::exchange(m_rows, {}));
    m_callouts.clear();
    m_callouts.reserve(advice.size());
    for (const Advice& each : advice) {
        m_callouts.push_back(calloutOf(each, sentenceOf(each)));
        m_rows.append(makeRow(static_cast<int>(m_rows.size())));
        m_column->addWidget(m_rows.back());
    }
    m_allWell->setVisible(advice.empty());
    m_onCanvas->setVisible(!advice.empty());
    emit calloutsChanged();
}

void AdviceList::setPicked(int index)
{
    bool anyChange = false;
    for (int row = 0; row < m_rows.size(); ++row) {
        const bool isPicked = row == index;
        anyChange = std::exchange(m_callouts[row].isPicked, isPicked) != isPicked || anyChange;
        qobject_cast<QAbstractButton*>(m_rows[row])->setChecked(isPicked);
    }
    if (anyChange)
        emit calloutsChanged();
}

QWidget* AdviceList::makeRow(int index)
{
    const Callout& callout = m_callouts[index];
    auto* row = new AdviceRow(index + 1);
    row->setObjectName("advice");
    row->setAccessibleName(callout.text);
    connect(row, &QAbstractButton::clicked, this, [this, index] { emit clicked(index); });
    QBoxLayout* parts = tight(new QHBoxLayout(row));
    parts->setContentsMargins(2 * (AdviceRow::margin + qRound(Callout::badgeRadius)) + 1,
                              AdviceRow::margin, 0, AdviceRow::margin);
    parts->addWidget(makeNote(callout.text), 1);
    connect(addIconButton(*parts, "watchAdvice", "play", tr("Watch a game in which it happens")),
            &QAbstractButton::clicked, this,
            [this, moment = m_advice[index].example] { emit watchRequested(moment); });
    return row;
}

QString AdviceList::sentenceOf(const Advice& advice)
{
    const QString share = QLocale().toString(qRound(100 * advice.share));
    const auto bricks = static_cast<int>(advice.bricks.size());
    switch (advice.topic) {
    case Advice::Topic::LastBricks:
        return onLastBricks(advice, share);
    case Advice::Topic::LosingPlace:
        return onLosingPlace(advice, share);
    case Advice::Topic::LosingBricks:
        return (bricks == 1 ? tr("%1% of the lives are lost straight off this brick: move it "
                                 "further from the paddle.")
                            : tr("%1% of the lives are lost straight off these bricks: move them "
                                 "further from the paddle."))
            .arg(share);
    case Advice::Topic::MissedItem:
    case Advice::Topic::LateItem:
        return onItem(advice, share);
    case Advice::Topic::DullStretch:
        return onDullStretch(advice, share);
    }
    return {};
}

QString AdviceList::onLastBricks(const Advice& advice, const QString& share)
{
    const QString time = clockText(advice.seconds);
    if (advice.count == 1)
        return (advice.isTough ? tr("%1: give it fewer hits, move it, or make it optional.")
                               : tr("%1: open a way to it, move it, or make it optional."))
            .arg(tr("The last brick takes %1% of the time (%2)").arg(share, time));
    return (advice.isTough ? tr("%1: give them fewer hits, move them, or make them optional.")
                           : tr("%1: open a way to them, move them, or make them optional."))
        .arg(tr("The last %3 bricks take %1% of the time (%2)")
                 .arg(share, time, QLocale().toString(advice.count)));
}

QString AdviceList::onLosingPlace(const Advice& advice, const QString& share)
{
    const QString place =
        (advice.lanes.size() == 1 ? tr("%1% of the lives are lost at this place")
                                  : tr("%1% of the lives are lost at these two places"))
            .arg(share);
    if (advice.bricks.empty())
        return tr("%1: try a wider paddle, a slower ball, or a wall to guard it.").arg(place);
    return (advice.bricks.size() == 1 ? tr("%1, often off the marked brick: move or turn it.")
                                      : tr("%1, often off the marked bricks: move or turn them."))
        .arg(place);
}

QString AdviceList::onDullStretch(const Advice& advice, const QString& share)
{
    constexpr double earliestSeconds = 5;
    const QString lull = advice.start < earliestSeconds
                             ? tr("In %1% of the games nothing breaks for the first %2 or so")
                                   .arg(share, clockText(advice.seconds))
                             : tr("In %1% of the games nothing breaks for about %2, from around %3")
                                   .arg(share, clockText(advice.seconds), clockText(advice.start));
    return (advice.bricks.empty()
                ? tr("%1: put bricks in the shaded area, where the ball then is.")
                : tr("%1, while the ball is in the shaded area: open up the marked walls."))
        .arg(lull);
}

QString AdviceList::onItem(const Advice& advice, const QString& share)
{
    const QString item = QLocale().quoteString(dropLabel(advice.item));
    const QString fate =
        qRound(100 * advice.share) == 0
            ? tr("%1 from here is caught in under 1% of its drops").arg(item)
            : tr("%1 from here is caught in only %2% of its drops").arg(item, share);
    return (advice.topic == Advice::Topic::LateItem
                ? tr("%1, since the level ends first: give it to a brick that falls earlier.")
                : tr("%1: give it to a brick that leaves more time to fetch it."))
        .arg(fate);
}

} // namespace ringbrick
