#include "editor/lab/collision_lab.h"

#include "engine/picture/board_colors.h"
#include "engine/picture/viewport.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QRadioButton>
#include <QSlider>

namespace ringbrick {
namespace {

/// The slider counts in these, so that it stops on round speeds.
constexpr int speedStep = 100;
constexpr int firstSpeed = 2'400;
constexpr int highestSpeed = 10'000;

class RangeView : public QWidget {
public:
    explicit RangeView(const ShootingRange& range) : m_range(range) { setMinimumSize(480, 216); }

    QSize sizeHint() const override { return {760, 342}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), boardColors::floor);
        const World& world = m_range.world();
        const Viewport viewport = Viewport::fitting(world.arena().bounds(), rect());
        const double radius = world.ballRadius() * viewport.scale;
        painter.fillRect(viewport.toScreen(world.blocks()[0].bounds()), boardColors::paddle);
        for (const ShootingRange::Shot& shot : m_range.shots()) {
            QColor color = shot.passedThrough ? boardColors::exit : boardColors::accent;
            const QColor ballColor = &shot == &m_range.flyingShot() ? boardColors::ball : color;
            color.setAlpha(170);
            painter.setPen(QPen(color, 1, Qt::DotLine));
            painter.drawLine(viewport.toScreen(shot.start),
                             viewport.toScreen(shot.bounce.value_or(shot.position)));
            painter.setPen(QPen(color, 1));
            painter.setBrush(Qt::NoBrush);
            for (const Vec2 tested : shot.tested)
                painter.drawEllipse(viewport.toScreen(tested), radius, radius);
            painter.setBrush(ballColor);
            painter.drawEllipse(viewport.toScreen(shot.position), radius, radius);
        }
    }

private:
    const ShootingRange& m_range;
};

QString explanationOf(CollisionMethod method)
{
    if (method == CollisionMethod::Naive)
        return CollisionLab::tr("Naive looks for an overlap once a frame. A fast ball is on one "
                                "side of the wall in one frame, and on the other in the next.");
    if (method == CollisionMethod::Stepped)
        return CollisionLab::tr("Stepped cuts each frame into steps shorter than the ball's "
                                "radius. It finds the wall, at a cost that grows with the speed.");
    return CollisionLab::tr("Exact works out when the ball will first touch the wall, once for the "
                            "whole flight. The speed makes no difference.");
}

} // namespace

CollisionLab::CollisionLab(QWidget* parent)
    : QDialog(parent), m_range(CollisionMethod::Naive, firstSpeed),
      m_methods(new QButtonGroup(this)), m_speed(new QSlider(Qt::Horizontal)),
      m_speedText(new QLabel), m_explanation(new QLabel), m_count(new QLabel),
      m_view(new RangeView(m_range))
{
    setWindowTitle(tr("Collision Lab"));
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    m_count->setObjectName("count");
    QFont bold = m_count->font();
    bold.setBold(true);
    m_count->setFont(bold);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_count, 1);
    footer->addWidget(new QLabel(tr("Each circle is a position that was tested.")));
    footer->addSpacing(12);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeControls());
    column->addWidget(m_view, 1);
    column->addWidget(m_explanation);
    column->addLayout(footer);

    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(qRound(1000.0 / ShootingRange::framesPerSecond));
    connect(&m_frames, &QTimer::timeout, this, &CollisionLab::advance);
    connect(m_methods, &QButtonGroup::idClicked, this, &CollisionLab::restart);
    connect(m_speed, &QSlider::valueChanged, this, &CollisionLab::restart);
    restart();
}

QLayout* CollisionLab::makeControls()
{
    auto* row = new QHBoxLayout;
    for (const auto& [method, label] : {std::pair{CollisionMethod::Naive, tr("&Naive")},
                                        {CollisionMethod::Stepped, tr("&Stepped")},
                                        {CollisionMethod::Exact, tr("&Exact")}}) {
        auto* choice = new QRadioButton(label);
        choice->setChecked(method == CollisionMethod::Naive);
        m_methods->addButton(choice, static_cast<int>(method));
        row->addWidget(choice);
    }
    m_speed->setRange(1, highestSpeed / speedStep);
    m_speed->setValue(firstSpeed / speedStep);
    auto* caption = new QLabel(tr("S&peed"));
    caption->setBuddy(m_speed);
    m_speedText->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("%L1 u/s").arg(highestSpeed * 2)));
    m_speedText->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addSpacing(24);
    row->addWidget(caption);
    row->addWidget(m_speed, 1);
    row->addWidget(m_speedText);
    return row;
}

void CollisionLab::restart()
{
    const auto method = static_cast<CollisionMethod>(m_methods->checkedId());
    const int speed = m_speed->value() * speedStep;
    m_range = ShootingRange(method, speed);
    m_speedText->setText(tr("%L1 u/s").arg(speed));
    m_explanation->setText(explanationOf(method));
    advance();
}

void CollisionLab::advance()
{
    m_range.advanceFrame();
    m_count->setText(
        tr("Passed through: %L1 of %L2").arg(m_range.passThroughs()).arg(m_range.finished()));
    m_view->update();
}

void CollisionLab::showEvent(QShowEvent* event)
{
    m_frames.start();
    QDialog::showEvent(event);
}

void CollisionLab::hideEvent(QHideEvent* event)
{
    m_frames.stop();
    QDialog::hideEvent(event);
}

} // namespace ringbrick
