#include "engine/player/art_source.h"

#include "engine/picture/item_icons.h"
#include "engine/picture/picture_cache.h"

#include <QPainter>

namespace ringbrick {
namespace {

QImage drawnSheet(const PictureSheet& sheet)
{
    QImage image(sheet.side, sheet.side, QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const PictureSheet::Cell& cell : sheet.cells)
        painter.drawImage(cell.corner.x, cell.corner.y,
                          stretchedPicture(cell.picture, {cell.size.x, cell.size.y}));
    return image;
}

} // namespace

ArtSource artSourceFor(const Gl& calls)
{
    const auto upload = [texImage = calls.glTexImage2D](const QImage& image) {
        texImage(gl::texture2d, 0, gl::rgba8, image.width(), image.height(), 0, gl::rgba,
                 gl::unsignedBytes, image.constBits());
    };
    return {[upload](const ItemSet& items) {
                upload(itemIconSheet(items).convertToFormat(QImage::Format_RGBA8888));
            },
            [upload](const PictureSheet& sheet) { upload(drawnSheet(sheet)); },
            [upload](const std::string& /*name*/, const Picture& picture) {
                const QImage image = shownPicture(picture);
                upload(image.convertToFormat(QImage::Format_RGBA8888_Premultiplied));
                return static_cast<float>(image.width()) / static_cast<float>(image.height());
            }};
}

} // namespace ringbrick
