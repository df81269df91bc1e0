#include "engine/formats/format.h"

#include "engine/formats/pictures/carried_level.h"
#include "engine/formats/pictures/mosaic.h"
#include "engine/formats/pictures/picture_reading.h"
#include "engine/formats/pictures/repainting.h"
#include "engine/picture/board_painter.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace ringbrick {
namespace {

constexpr int longerSide = 800; ///< Logical pixels, each drawn as `pixelRatio` real ones.
constexpr int shortestSide = 16;
constexpr double pixelRatio = 2;

Pack readRaster(Source& source, Conversion& conversion)
{
    return levelsOfPicture(readPicture(source.bytes), source, conversion);
}

Pack readGif(Source& source, Conversion& conversion)
{
    Pack pack = readRaster(source, conversion);
    QBuffer buffer;
    buffer.setData(source.bytes.data(), static_cast<int>(source.bytes.size()));
    if (QImageReader(&buffer).imageCount() > 1)
        conversion.note(Message::tr("only the first frame of the animation is read"));
    return pack;
}

Pack readJpeg(Source& source, Conversion& conversion)
{
    // The decoder fills what is missing with grey, and says nothing.
    if (source.bytes.find("\xff\xd9", source.bytes.rfind("\xff\xda")) == std::string_view::npos)
        conversion.note(Message::tr("the picture breaks off, so part of it may be grey"));
    // Its noise hides any cells.
    return (source.options.table.columns > 0 ? levelsOfPicture : mosaicOfPicture)(
        readPicture(source.bytes), source, conversion);
}

bool looksLikeBmp(std::string_view bytes, std::string_view /*text*/)
{
    // A row of a grid may start with these letters too, but has no small header size after them.
    constexpr std::size_t headerSizeAt = 14;
    return bytes.starts_with("BM") && bytes.size() > headerSizeAt + 4 &&
           qFromLittleEndian<quint32>(&bytes[headerSizeAt]) <= 124;
}

QByteArray encodedPng(const QImage& picture)
{
    QBuffer buffer;
    if (!picture.save(&buffer, "PNG"))
        throw FileError(Message::tr("the picture could not be encoded as PNG"));
    return buffer.data();
}

QByteArray writePng(const Pack& pack, const Level& level, const ExportOptions& /*options*/,
                    Conversion& conversion)
{
    const QSizeF fitted =
        toQt(level.arena.bounds()).size().scaled(longerSide, longerSide, Qt::KeepAspectRatio);
    const QSize size = fitted.toSize().expandedTo({shortestSide, shortestSide});
    QImage picture =
        imageCarrying(levelPicture(pack, level, size, pixelRatio), pack, level, conversion);
    for (const auto& [key, text] : {std::pair{"Title", level.name}, {"Author", level.author}}) {
        if (!text.empty())
            picture.setText(key, toQt(text));
    }
    return encodedPng(picture);
}

QByteArray writeLikePng(const Pack& pack, const Pack& original, Source& source,
                        Conversion& conversion)
{
    const QByteArrayView unchanged(source.bytes);
    if (pack == original)
        return unchanged.toByteArray();
    const QImage picture = readPicture(source.bytes);
    if (Conversion reading; exportedLevelOf(picture, source.options, reading)) {
        if (pack.levels.size() > 1)
            throw FileError(Message::tr("this file holds one level; choose one with --level"));
        return writePng(pack, pack.levels.front(), {}, conversion);
    }
    const std::optional<PixelArt> art = PixelArt::of(picture, source.options);
    if (!art)
        throw FileError(Message::tr("this picture was read as a mosaic, which cannot be written "
                                    "back into it; export to a new file instead"));
    const QImage painted = repainted(picture, *art, pack, original, conversion);
    if (const auto now = PixelArt::of(painted, source.options);
        !now || now->levelSize() != art->levelSize() ||
        now->roleOf(art->emptyColor()) != Role::Empty)
        conversion.note(Message::tr("the picture no longer shows its cells or its background; open "
                                    "it with --columns %1 and --empty")
                            .arg(art->levelSize().width()));
    const bool isSame = painted.convertToFormat(QImage::Format_ARGB32) ==
                        picture.convertToFormat(QImage::Format_ARGB32);
    return isSame ? unchanged.toByteArray() : encodedPng(painted);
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
            .read = readRaster,
            .writeLevel = writePng,
            .writeLike = writeLikePng};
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

Format bmpFormat()
{
    return {.id = "bmp",
            .label = QT_TRANSLATE_NOOP("Format", "BMP picture"),
            .extension = "bmp",
            .isPicture = true,
            .recognises = looksLikeBmp,
            .read = readRaster};
}

Format gifFormat()
{
    return {.id = "gif",
            .label = QT_TRANSLATE_NOOP("Format", "GIF picture"),
            .extension = "gif",
            .isPicture = true,
            .recognises =
                [](std::string_view bytes, std::string_view) {
                    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
                },
            .read = readGif};
}

} // namespace ringbrick
