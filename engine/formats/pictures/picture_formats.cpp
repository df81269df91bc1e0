#include "engine/formats/format.h"

#include "engine/formats/pictures/mosaic.h"
#include "engine/picture/board_painter.h"

#include <QBuffer>

namespace ringbrick {
namespace {

constexpr int longerSide = 800; ///< Logical pixels, each drawn as `pixelRatio` real ones.
constexpr int shortestSide = 16;
constexpr double pixelRatio = 2;

Pack readMosaic(Source& source, Conversion& conversion)
{
    Pack pack = mosaicOf(readPicture(source.bytes), source.options.mosaic);
    conversion.note(
        Message::tr("there are no bricks, as all of the picture is more than half transparent"),
        pack.kinds.empty() ? 1 : 0);
    return pack;
}

Pack readJpeg(Source& source, Conversion& conversion)
{
    // The decoder fills what is missing with grey, and says nothing.
    if (source.bytes.find("\xff\xd9", source.bytes.rfind("\xff\xda")) == std::string_view::npos)
        conversion.note(Message::tr("the picture breaks off, so part of it may be grey"));
    return readMosaic(source, conversion);
}

QByteArray writePng(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                    Conversion& /*conversion*/)
{
    const QSizeF fitted =
        toQt(level.arena.bounds()).size().scaled(longerSide, longerSide, Qt::KeepAspectRatio);
    const QSize size = fitted.toSize().expandedTo({shortestSide, shortestSide});
    QImage picture = levelPicture(pack, level, size, pixelRatio);
    for (const auto& [key, text] : {std::pair{"Title", level.name}, {"Author", level.author}}) {
        if (!text.empty())
            picture.setText(key, toQt(text));
    }
    QBuffer buffer;
    if (!picture.save(&buffer, "PNG"))
        throw FileError(Message::tr("the picture could not be encoded as PNG"));
    return buffer.data();
}

} // namespace

Format pngFormat()
{
    return {.id = "png",
            .label = QT_TRANSLATE_NOOP("Format", "PNG picture"),
            .extension = "png",
            .isStill = true,
            .isPicture = true,
            .recognises = [](std::string_view bytes,
                             std::string_view) { return bytes.starts_with("\x89PNG"); },
            .read = readMosaic,
            .writeLevel = writePng};
}

Format jpegFormat()
{
    return {.id = "jpeg",
            .label = QT_TRANSLATE_NOOP("Format", "JPEG picture"),
            .extension = "jpg",
            .otherPatterns = "*.jpeg",
            .isPicture = true,
            .recognises = [](std::string_view bytes,
                             std::string_view) { return bytes.starts_with("\xff\xd8\xff"); },
            .read = readJpeg};
}

} // namespace ringbrick
