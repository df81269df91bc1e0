#include "editor/panels/icons.h"

#include "engine/picture/board_colors.h"
#include "engine/picture/board_painter.h"
#include "engine/picture/item_icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace ringbrick {
namespace {

/// An icon that is drawn afresh at whatever size and scale it is asked for.
class DrawnIcon final : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&, QIcon::Mode, QIcon::State)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            return {};
        image.fill(Qt::transparent);
        QPainter painter(&image);
        m_draw(painter, image.rect(), mode, state);
        painter.end();
        return QPixmap::fromImage(image);
    }

private:
    Draw m_draw;
};

/// In the colour of text, so that a swatch as light or as dark as the window still shows.
void drawRim(QPainter& painter, const QRectF& area)
{
    const QColor ink = QGuiApplication::palette().color(QPalette::Active, QPalette::Text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(ink, 140));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
}

} // namespace

QIcon themedIcon(const QString& name)
{
    const auto drawing = std::make_shared<QSvgRenderer>(":/icons/" + name + ".svg");
    return QIcon(new DrawnIcon(
        [drawing](QPainter& painter, const QRectF& area, QIcon::Mode mode, QIcon::State state) {
            QColor ink = QGuiApplication::palette().color(
                QPalette::Active,
                mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
            ink.setAlphaF(mode == QIcon::Disabled ? 0.28F : 0.82F);
            // A pressed button's own shading is faint on a dark palette.
            if (state == QIcon::On && mode != QIcon::Disabled && mode != QIcon::Selected)
                ink = ink.lightness() > 128 ? boardColors::accent : QColor(0x12, 0x62, 0xb0);
            drawing->render(&painter, area);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(area, ink);
        }));
}

QIcon kindIcon(const Kind& kind, const PackInfo& pack)
{
    // No more of the pack than it needs, since each of thousands of kinds has an icon.
    PackInfo shown{.face = {pack.face.theme}};
    if (const auto picture = pack.pictures.find(kind.picture); picture != pack.pictures.end())
        shown.pictures.insert(*picture);
    return QIcon(new DrawnIcon([kind, shown](QPainter& painter, const QRectF& area,
                                             QIcon::Mode mode, QIcon::State /*state*/) {
        painter.setOpacity(mode == QIcon::Disabled ? 0.45 : 1);
        const double scale = area.height() / kindIconSize.height();
        painter.scale(scale, scale);
        const QRectF swatch(QPointF(), area.size() / scale);
        drawSwatch(painter, swatch, kind, shown);
        drawRim(painter, swatch);
    }));
}

QIcon tokenIcon(const ItemSort& item)
{
    constexpr int sharpEnough = 128;
    return untintedIcon(QPixmap::fromImage(itemIcon(item, sharpEnough)));
}

QIcon untintedIcon(const QPixmap& picture)
{
    QIcon icon(picture);
    for (const QIcon::Mode mode : {QIcon::Selected, QIcon::Disabled})
        icon.addPixmap(picture, mode);
    return icon;
}

} // namespace ringbrick
