#include "engine/player/hud.h"

#include "engine/picture/board_colors.h"
#include "engine/player/chrome.h"
#include "engine/ui/captions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QToolButton>

namespace ringbrick {
namespace {

QLabel* addLabel(QWidget* parent, const QColor& color, double size, QFont::Weight weight)
{
    QLabel* label = makeLabel(color, size, weight);
    parent->layout()->addWidget(label);
    return label;
}

} // namespace

Hud::Hud(QWidget* parent) : QWidget(parent)
{
    fillDark(*this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 10, 8, 2);
    // Or it would set the least width of the whole editor, even while hidden.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_name = makeEliding(boardColors::text, 1.35, QFont::DemiBold);
    row->addWidget(m_name);
    m_name->setObjectName("hudName");

    row->setStretch(0, 1);
    row->addSpacing(12);
    m_score = addFigure(tr("Score"), "hudScore", 6);
    m_bricks = addFigure(tr("Bricks"), "hudBricks", 4);
    m_goal = m_captions.takeLast();
    m_goal->setObjectName("hudGoal");
    m_lives = addFigure(tr("Lives"), "hudLives", 2);
}

QLabel* Hud::addFigure(const QString& caption, const QString& objectName, int digits)
{
    m_captions.append(addLabel(this, boardColors::quietText, 1, QFont::Normal));
    m_captions.last()->setText(caption);
    QLabel* figure = addLabel(this, boardColors::text, 1.35, QFont::Bold);
    figure->setObjectName(objectName);
    figure->setToolTip(caption);
    figure->setContentsMargins(0, 0, 8, 0);
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(u'0') * digits);
    return figure;
}

void Hud::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void Hud::fit()
{
    const bool hasGoal = !m_goalName.isEmpty();
    const QString goal = m_goal->fontMetrics().elidedText(m_goalName, Qt::ElideRight, width() / 7);
    m_goal->setText(hasGoal ? tr("Goal: %1  ·").arg(goal) : tr("Bricks"));
    const int leastForName = width() / (hasGoal ? 8 : 5);
    for (const bool isShown : {true, false}) {
        for (QLabel* caption : std::as_const(m_captions))
            caption->setVisible(isShown);
        m_goal->setVisible(isShown || hasGoal);
        if (layout()->minimumSize().width() + leastForName <= width())
            return;
    }
}

void Hud::addButton(QAction* action)
{
    auto* button = new QToolButton;
    action->setIconText(withoutAccessKey(action->text()));
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    styleButton(*button, ButtonLook::Quiet);
    layout()->addWidget(button);
}

void Hud::showGame(const PlaySession& session, std::int64_t earlierScore)
{
    const Game& game = session.game();
    m_name->setText(shortLine(game.settings().name));
    m_score->setText(locale().toString(qlonglong{earlierScore + game.score()}));
    const QString goal = shortLine(game.settings().goal);
    const QString left = locale().toString(game.breakableLeft());
    m_bricks->setText(goal.isEmpty() ? left : tr("%1 left").arg(left));
    m_lives->setText(session.keepsLives() ? QStringLiteral("∞") : locale().toString(game.lives()));
    if (std::exchange(m_goalName, goal) != goal)
        fit();
}

} // namespace ringbrick
