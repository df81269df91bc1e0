#include "engine/render/item_icons.h"

#include "engine/picture/qt_geometry.h"

#include <QPainter>
#include <QSvgRenderer>

namespace ringbrick {

QImage itemIcon(Item item, int size)
{
    const ItemInfo& info = infoOf(item);
    QImage image(size, size, QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size / 32.0, size / 32.0);
    QLinearGradient shading(8, 2, 22, 30);
    shading.setColorAt(0, toQt(info.color).lighter(125));
    shading.setColorAt(1, toQt(info.color).darker(135));
    painter.setBrush(shading);
    painter.setPen(QPen(toQt(info.color).lighter(170), 1.3));
    painter.drawEllipse(QPointF(16, 16), 14, 14);
    QSvgRenderer(":/items/" + toQt(std::string(info.name)) + ".svg")
        .render(&painter, QRectF(5, 5, 22, 22));
    return image;
}

IconGrid iconGridFor(std::size_t icons)
{
    constexpr int widestTexture = 2'048;
    constexpr int sharpEnough = 128;
    const int across = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(icons))));
    return {across, std::min(sharpEnough, widestTexture / across)};
}

QImage itemIconSheet()
{
    const auto [across, pixels] = iconGridFor(itemTable.size());
    QImage sheet(across * pixels, across * pixels, QImage::Format_RGBA8888_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (const ItemInfo& info : itemTable) {
        const auto [row, column] = std::div(static_cast<int>(info.item), across);
        painter.drawImage(column * pixels, row * pixels, itemIcon(info.item, pixels));
    }
    return sheet;
}

} // namespace ringbrick
