#include "engine/picture/picture_cache.h"

#include "engine/geometry/angle.h"
#include "engine/level/limits.h"
#include "engine/picture/qt_geometry.h"
#include "engine/picture/stored_pictures.h"
#include "engine/scene/picture_sheet.h"
#include "engine/text/file_error.h"

#include <QCache>
#include <mutex>

namespace ringbrick {
namespace {

constexpr qsizetype cacheBytes = qsizetype{160} << 20;
constexpr int enlargedSide = 512;
constexpr int widestBend = 512;

enum class Treatment { Shown, Stretched, Backdrop, Bent };

/// `make` may ask for other pictures.
QImage cached(const Picture& picture, Treatment treatment, QSize size, Vec2 more,
              const std::function<QImage()>& make)
{
    struct Kept {
        Picture source; ///< Keeps the address in the key from being used again.
        QImage image;
    };
    static std::recursive_mutex mutex;
    static QCache<QByteArray, Kept> cache(cacheBytes);

    const std::array<double, 5> numbers{1.0 * static_cast<int>(treatment), 1.0 * size.width(),
                                        1.0 * size.height(), more.x, more.y};
    const QByteArray key = QByteArray::number(reinterpret_cast<quintptr>(&picture.url()))
                               .append(reinterpret_cast<const char*>(&numbers), sizeof numbers);
    const std::scoped_lock lock(mutex);
    if (const Kept* kept = cache.object(key))
        return kept->image;
    QImage image = make();
    cache.insert(key, new Kept{picture, image},
                 image.sizeInBytes() +
                     (treatment == Treatment::Shown ? std::ssize(picture.url()) : 0));
    return image;
}

QImage decodedOrClear(const Picture& picture)
{
    try {
        return decodePicture(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    } catch (const FileError&) {
        QImage clear(1, 1, QImage::Format_ARGB32_Premultiplied);
        clear.fill(Qt::transparent);
        return clear;
    }
}

QImage smoothlyScaled(const QImage& image, QSize size)
{
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QImage shownPicture(const Picture& picture)
{
    return cached(picture, Treatment::Shown, {}, {}, [&] {
        const QImage image = decodedOrClear(picture);
        const int side = std::max(image.width(), image.height());
        const int factor = enlargedSide / side;
        return side > pixelArtSide ? image : image.scaled(image.size() * factor);
    });
}

QImage stretchedPicture(const Picture& picture, QSize size)
{
    return cached(picture, Treatment::Stretched, size, {},
                  [&] { return smoothlyScaled(shownPicture(picture), size); });
}

QSize keptSizeFor(QSizeF pixels)
{
    const auto kept = [](double length) {
        // In steps of √2, which smoothing between four pixels can bridge.
        const double steps =
            std::ceil(2 * std::log2(std::clamp(length, 1.0, 1.0 * limits::pictureSide)));
        return qRound(std::exp2(steps / 2));
    };
    return {kept(pixels.width()), kept(pixels.height())};
}

QImage backdropPicture(const Picture& picture, const ThemeStyle& style, Vec2 arena, QSize size)
{
    const Vec2 more{arena.x / arena.y, style.isLight ? 1.0 : 0.0};
    return cached(picture, Treatment::Backdrop, size, more, [&] {
        const QImage whole = shownPicture(picture);
        const QSize part = QSizeF(arena.x, arena.y)
                               .scaled(whole.size(), Qt::KeepAspectRatio)
                               .toSize()
                               .expandedTo({1, 1});
        const QPoint corner((whole.width() - part.width()) / 2,
                            (whole.height() - part.height()) / 2);
        QImage image = smoothlyScaled(whole.copy({corner, part}), size.boundedTo(part))
                           .convertToFormat(QImage::Format_ARGB32);
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
            const auto channel = [pixel](int shift) {
                return static_cast<std::uint8_t>(pixel >> shift);
            };
            const Color tone = backdropTone({channel(16), channel(8), channel(0)}, style);
            pixel = qRgba(tone.red, tone.green, tone.blue, qAlpha(pixel));
        }
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
}

Bounds uprightSlotBounds(const RingShape& ring)
{
    const Vec2 end = direction(ring.halfWidth());
    const double halfAcross = ring.outer * (ring.halfWidth() < 90 ? end.y : 1);
    return {{-halfAcross, -ring.outer},
            {halfAcross, -end.x * (end.x > 0 ? ring.inner : ring.outer)}};
}

QImage bentPicture(const Picture& picture, const RingShape& ring, QSize size)
{
    size = size.boundedTo({widestBend, widestBend});
    return cached(picture, Treatment::Bent, size, {ring.inner / ring.outer, ring.halfWidth()}, [&] {
        // Sampled at twice the size, which smooths it.
        QImage bent(size * 2, QImage::Format_ARGB32_Premultiplied);
        const Bounds bounds = uprightSlotBounds(ring);
        const Vec2 step{bounds.size().x / bent.width(), bounds.size().y / bent.height()};
        const double halfAngle = ring.halfWidth() * radiansPerDegree;
        const QImage flat = stretchedPicture(
            picture,
            keptSizeFor({2 * halfAngle * ring.outer / step.x, (ring.outer - ring.inner) / step.y}));
        const auto index = [](double share, int count) {
            return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0));
        };
        for (int y = 0; y < bent.height(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(bent.scanLine(y));
            for (int x = 0; x < bent.width(); ++x) {
                const Vec2 point = bounds.min + Vec2{(x + 0.5) * step.x, (y + 0.5) * step.y};
                const double along = 0.5 + std::atan2(point.x, -point.y) / (2 * halfAngle);
                const double down = (ring.outer - length(point)) / (ring.outer - ring.inner);
                row[x] = reinterpret_cast<const QRgb*>(
                    flat.constScanLine(index(down, flat.height())))[index(along, flat.width())];
            }
        }
        return smoothlyScaled(bent, size);
    });
}

} // namespace ringbrick
