#include "engine/player/hud.h"

#include "engine/picture/board_colors.h"
#include "engine/player/chrome.h"
#include "engine/player/item_icons.h"
#include "engine/ui/captions.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLocale>
#include <QPainter>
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
    for (const bool isShown : {true, false}) {
        for (QLabel* caption : std::as_const(m_captions))
            caption->setVisible(isShown);
        if (layout()->minimumSize().width() <= width())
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
    m_bricks->setText(locale().toString(game.breakableLeft()));
    m_lives->setText(session.keepsLives() ? QStringLiteral("∞") : locale().toString(game.lives()));
}

ItemStrip::ItemStrip(QWidget* parent) : QWidget(parent)
{
    constexpr int iconSize = 22;
    fillDark(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(std::max(iconSize, fontMetrics().height()) + 8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 6);
    row->setSpacing(3);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addStretch();
    m_hint = addLabel(this, boardColors::quietText, 1, QFont::Normal);
    for (const ItemInfo& info : itemTable) {
        if (info.seconds == 0)
            continue;
        QPixmap picture = QPixmap::fromImage(
            itemIcon(ItemSort::of(info.name, {info.item}), qRound(iconSize * devicePixelRatio())));
        picture.setDevicePixelRatio(devicePixelRatio());
        QLabel* icon = addLabel(this, boardColors::text, 1, QFont::Normal);
        icon->setPixmap(picture);
        QLabel* text = addLabel(this, boardColors::text, 1, QFont::Normal);
        text->setObjectName(QString::fromStdString(std::string(info.name)));
        text->setContentsMargins(0, 0, 7, 0);
        m_entries.push_back({info.item, icon, text});
    }
    row->addStretch();
}

void ItemStrip::showGame(const Game& game, const QString& hint)
{
    const auto inForce =
        std::ranges::count_if(m_entries, [&](const Entry& entry) { return game.has(entry.item); });
    const bool hasRoomForNames = inForce * fontMetrics().horizontalAdvance(u'0') * 16 < width();
    m_hint->setText(fontMetrics().elidedText(hint, Qt::ElideRight, width() - 8));
    m_hint->setVisible(inForce == 0);
    for (const auto& [item, icon, text] : m_entries) {
        icon->setVisible(game.has(item));
        text->setVisible(game.has(item));
        if (!game.has(item))
            continue;
        const QString time =
            tr("%L1 s").arg((game.ticksLeftOf(item) + ticksPerSecond - 1) / ticksPerSecond);
        text->setText(hasRoomForNames
                          ? QCoreApplication::translate("Item", infoOf(item).label) + u' ' + time
                          : time);
    }
}

Banner::Banner(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(36, 20, 36, 20);
    m_caption = addLabel(this, boardColors::quietText, 1.1, QFont::DemiBold);
    m_title = addLabel(this, boardColors::text, 2.8, QFont::Bold);
    m_title->setObjectName("bannerTitle");
    m_detail = addLabel(this, boardColors::text, 1.25, QFont::Normal);
    m_detail->setObjectName("bannerDetail");
    m_hint = addLabel(this, boardColors::quietText, 1, QFont::Normal);
    m_hint->setContentsMargins(0, 8, 0, 0);
    for (QLabel* label : {m_caption, m_title, m_detail, m_hint})
        label->setAlignment(Qt::AlignCenter);
}

void Banner::setMessage(const Message& message)
{
    const int room = parentWidget()->width() - 100;
    for (const auto& [label, text] : {std::pair{m_caption, message.caption},
                                      {m_title, message.title},
                                      {m_detail, message.detail},
                                      {m_hint, message.hint}}) {
        QStringList lines = text.split(u'\n');
        for (QString& line : lines)
            line = label->fontMetrics().elidedText(line, Qt::ElideRight, room);
        label->setText(lines.join(u'\n'));
        label->setVisible(!text.isEmpty());
    }
    if (std::exchange(m_color, message.color) != message.color)
        update();
    setVisible(!message.title.isEmpty());
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor backing = boardColors::surround;
    backing.setAlpha(232);
    QLinearGradient glow(0, 0, 0, height());
    glow.setColorAt(0, QColor(m_color.red(), m_color.green(), m_color.blue(), 50));
    glow.setColorAt(0.7, Qt::transparent);
    painter.setPen(QPen(m_color, 1.5));
    for (const QBrush& brush : {QBrush(backing), QBrush(glow)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
    }
}

} // namespace ringbrick
