#include "engine/formats/format.h"

#include "engine/picture/level_painter.h"

#include <QBuffer>

namespace ringbrick {
namespace {

constexpr int longerSide = 800; ///< Logical pixels, each drawn as `pixelRatio` real ones.
constexpr int shortestSide = 16;
constexpr double pixelRatio = 2;

QByteArray write(const Pack& pack, const Level& level, const ExportOptions& /*options*/)
{
    const QSizeF fitted =
        toQt(level.arena.bounds()).size().scaled(longerSide, longerSide, Qt::KeepAspectRatio);
    const QSize size = fitted.toSize().expandedTo({shortestSide, shortestSide});
    QBuffer buffer;
    if (!levelPicture(level, KindIndex(pack.kinds), size, pixelRatio).save(&buffer, "PNG"))
        throw FileError("the picture could not be encoded as PNG");
    return buffer.data();
}

} // namespace

Format pngFormat()
{
    return {.id = "png",
            .label = QT_TRANSLATE_NOOP("Format", "PNG picture"),
            .extension = "png",
            .writeLevel = write};
}

} // namespace ringbrick
