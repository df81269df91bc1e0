#include "engine/player/hud.h"

#include "engine/picture/board_colors.h"
#include "engine/player/item_icons.h"

#include <QBoxLayout>
#include <QCoreApplication>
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

ItemStrip::ItemStrip(QWidget* parent) : QWidget(parent)
{
    constexpr int iconSize = 22;
    setAutoFillBackground(true);
    setPalette(QPalette(boardColors::surround));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(std::max(iconSize, fontMetrics().height()) + 8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 6);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addStretch();
    m_hint = addLabel(this, boardColors::quietText, 1, QFont::Normal);
    for (const ItemInfo& info : itemTable) {
        if (info.seconds == 0)
            continue;
        QPixmap picture =
            QPixmap::fromImage(itemIcon(info.item, qRound(iconSize * devicePixelRatio())));
        picture.setDevicePixelRatio(devicePixelRatio());
        QLabel* icon = addLabel(this, boardColors::text, 1, QFont::Normal);
        icon->setPixmap(picture);
        QLabel* text = addLabel(this, boardColors::text, 1, QFont::Normal);
        text->setObjectName(QString::fromStdString(std::string(info.name)));
        text->setContentsMargins(0, 0, 10, 0);
        m_entries.push_back({info.item, icon, text});
    }
    row->addStretch();
}

void ItemStrip::showGame(const Game& game, const QString& hint)
{
    m_hint->setText(hint);
    m_hint->setVisible(
        std::ranges::none_of(m_entries, [&](const Entry& entry) { return game.has(entry.item); }));
    for (const auto& [item, icon, text] : m_entries) {
        icon->setVisible(game.has(item));
        text->setVisible(game.has(item));
        if (game.has(item))
            text->setText(tr("%1 %L2 s")
                              .arg(QCoreApplication::translate("Item", infoOf(item).label))
                              .arg((game.ticksLeftOf(item) + ticksPerSecond - 1) / ticksPerSecond));
    }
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
