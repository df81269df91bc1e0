#include "engine/player/hud.h"

#include "engine/picture/board_colors.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPainter>

namespace ringbrick {
namespace {

QLabel* addLabel(QWidget* parent, const QColor& color, double size, QFont::Weight weight)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * size);
    font.setWeight(weight);
    label->setFont(font);
    QPalette palette;
    palette.setColor(QPalette::WindowText, color);
    label->setPalette(palette);
    parent->layout()->addWidget(label);
    return label;
}

} // namespace

Hud::Hud(QWidget* parent) : QWidget(parent)
{
    setAutoFillBackground(true);
    setPalette(QPalette(boardColors::surround));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 10, 8, 2);
    m_name = addLabel(this, boardColors::text, 1.35, QFont::DemiBold);
    m_name->setObjectName("hudName");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->setStretch(0, 1);
    row->addSpacing(12);
    m_score = addFigure(tr("Score"), "hudScore", 6);
    m_bricks = addFigure(tr("Bricks"), "hudBricks", 4);
    m_lives = addFigure(tr("Lives"), "hudLives", 2);
}

QLabel* Hud::addFigure(const QString& caption, const QString& objectName, int digits)
{
    addLabel(this, boardColors::quietText, 1, QFont::Normal)->setText(caption);
    QLabel* figure = addLabel(this, boardColors::text, 1.35, QFont::Bold);
    figure->setObjectName(objectName);
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(u'0') * digits);
    return figure;
}

void Hud::showGame(const Game& game, std::int64_t earlierScore)
{
    const QString name = QString::fromStdString(game.settings().name).simplified();
    m_name->setText(m_name->fontMetrics().elidedText(name, Qt::ElideRight, m_name->width()));
    m_score->setText(locale().toString(qlonglong{earlierScore + game.score()}));
    m_bricks->setText(locale().toString(game.breakableLeft()));
    m_lives->setText(game.options().endless ? QStringLiteral("∞")
                                            : locale().toString(game.lives()));
}

Banner::Banner(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 10, 20, 10);
    m_title = addLabel(this, boardColors::text, 2.2, QFont::Bold);
    m_title->setObjectName("bannerTitle");
    m_hint = addLabel(this, boardColors::text, 1.05, QFont::Normal);
    for (QLabel* label : {m_title, m_hint})
        label->setAlignment(Qt::AlignCenter);
}

void Banner::setMessage(const QString& title, const QString& hint)
{
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_hint->setText(hint);
    setVisible(!title.isEmpty() || !hint.isEmpty());
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor backing = boardColors::surround;
    backing.setAlpha(225);
    painter.setBrush(backing);
    painter.setPen(boardColors::wall);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace ringbrick
