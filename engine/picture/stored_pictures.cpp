#include "engine/picture/stored_pictures.h"

#include "engine/level/limits.h"
#include "engine/text/file_error.h"
#include "engine/text/message.h"
#include "engine/text/text.h"

#include <QBuffer>
#include <QImageReader>

namespace ringbrick {
namespace {

constexpr int jpegQuality = 85;
/// Of a file that is to be shrunk.
constexpr int longestSourceSide = 8'192;

struct Decoded {
    QImage image;
    QByteArray format;
};

Decoded decodedFile(QByteArray file, int longestSide)
{
    QBuffer buffer(&file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true); // As browsers do.
    const QByteArray format = reader.format();
    if (format.isEmpty() && !file.startsWith("\x89PNG") && !file.startsWith("\xff\xd8"))
        throw FileError(Message::tr("this is not a picture of a type that can be read"));
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide)
        throw FileError(Message::tr("the picture has %1 × %2 pixels, and the limit is %3 on a side")
                            .arg(size.width(), size.height(), longestSide));
    QImage image = reader.read();
    // Qt paints the missing part of a JPEG grey, and reports nothing.
    const bool isCutShort =
        format == "jpeg" && file.lastIndexOf("\xff\xd9") < file.lastIndexOf("\xff\xda");
    if (image.isNull() || isCutShort)
        throw FileError(Message::tr("the picture is damaged, or cut short"));
    return {std::move(image), format};
}

QByteArray encodedAs(const QImage& image, const char* format, int quality)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

bool isWithinLimit(const QByteArray& file)
{
    return static_cast<std::size_t>(file.size()) <= limits::pictureBytes;
}

/// Screenshots and pasted pictures have an alpha channel that they do not use.
bool isOpaque(const QImage& image)
{
    return !image.hasAlphaChannel() ||
           image.convertToFormat(QImage::Format_ARGB32) ==
               image.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_ARGB32);
}

Picture pictureOf(const QByteArray& file, const QByteArray& format)
{
    return Picture(QByteArray("data:image/" + format + ";base64," + file.toBase64()).toStdString());
}

} // namespace

QImage decodePicture(const Picture& picture)
{
    const QByteArray url = QByteArray::fromStdString(picture.url());
    return decodedFile(QByteArray::fromBase64(url.mid(url.indexOf(',') + 1)), limits::pictureSide)
        .image;
}

void checkPictures(const PackInfo& pack)
{
    for (const auto& [name, picture] : pack.pictures) {
        try {
            decodePicture(picture);
        } catch (const FileError& error) {
            throw FileError("pictures." + name, error.what());
        }
    }
}

Picture storedPicture(const QByteArray& file, int longestSide)
{
    const auto [image, format] = decodedFile(file, longestSourceSide);
    const bool fits = std::max(image.width(), image.height()) <= longestSide && isWithinLimit(file);
    return fits && (format == "png" || format == "jpeg") ? pictureOf(file, format)
                                                         : storedImage(image, longestSide);
}

Picture storedImage(const QImage& image, int longestSide)
{
    const bool mayBeJpeg = isOpaque(image);
    for (int side = std::min(std::max(image.width(), image.height()), longestSide);;
         side = side * 3 / 4) {
        const QImage shrunk =
            image.scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                         Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QByteArray png = encodedAs(shrunk, "png", -1);
        const QByteArray jpeg = mayBeJpeg ? encodedAs(shrunk, "jpeg", jpegQuality) : png;
        const bool isJpeg = !jpeg.isEmpty() && jpeg.size() < png.size();
        if (isWithinLimit(isJpeg ? jpeg : png))
            return isJpeg ? pictureOf(jpeg, "jpeg") : pictureOf(png, "png");
    }
}

} // namespace ringbrick
