#include "engine/picture/item_icons.h"

#include "engine/scene/tokens.h"

#include <QPainter>
#include <QSvgRenderer>

namespace ringbrick {
namespace {

/// At its own size, unless `size` is valid.
QImage drawnSvg(const std::string& text, QSize size)
{
    QSvgRenderer svg(QByteArray::fromStdString(text));
    QImage image(size.isValid() ? size : svg.defaultSize(), QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

} // namespace

QImage itemIcon(const ItemSort& item, int size)
{
    return drawnSvg(tokenSvg(item), {size, size});
}

QImage itemIconSheet(const ItemSet& items)
{
    return drawnSvg(tokenSheetSvg(items), {});
}

} // namespace ringbrick
