#include "engine/formats/pictures/mosaic.h"

#include "engine/formats/importing.h"
#include "engine/formats/pictures/block_frame.h"
#include "engine/formats/pictures/palette.h"
#include "engine/level/limits.h"
#include "engine/picture/qt_geometry.h"

#include <QBuffer>
#include <QImageReader>
#include <QtMath>

namespace ringbrick {
namespace {

constexpr int usualColumns = 32;
constexpr int usualRings = 12;
constexpr double discRadius = 260;

using Sample = std::optional<Color>;

Sample sampleAt(const QImage& image, QPoint pixel)
{
    const QColor color = image.valid(pixel) ? image.pixelColor(pixel) : QColor(Qt::transparent);
    return color.alpha() < 128 ? Sample() : fromQt(color);
}

QImage shrunk(const QImage& picture, int longerSide)
{
    const QSize size =
        picture.size().scaled(longerSide, longerSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    return picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(size, Qt::IgnoreAspectRatio,
                size.width() < picture.width() ? Qt::SmoothTransformation : Qt::FastTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

/// The kind of each sample; empty for none.
std::vector<std::string> kindsFor(const std::vector<Sample>& samples, int colors, PackBuilder& pack)
{
    ColorCounts counts;
    for (const Sample& sample : samples) {
        if (sample)
            ++counts[toQt(*sample).rgb()];
    }
    const std::vector<Color> palette =
        paletteFor(counts, colors > 0 ? colors : Mosaic::usualColors);
    std::vector<std::string> kinds;
    kinds.reserve(samples.size());
    for (const Sample& sample : samples) {
        const Color color = sample ? palette[nearestIn(palette, *sample)] : Color();
        kinds.push_back(sample ? pack.useKind({colorText(color), color}, {}) : std::string());
    }
    return kinds;
}

void addBlocks(const QImage& picture, const Mosaic& mosaic, PackBuilder& pack)
{
    // A small picture gets a brick for each pixel.
    const int longerSide = std::max(picture.width(), picture.height());
    const QImage small = shrunk(
        picture, mosaic.size > 0 ? mosaic.size
                                 : (longerSide <= 2 * usualColumns ? longerSide : usualColumns));
    std::vector<Sample> samples;
    samples.reserve(static_cast<std::size_t>(small.width()) * small.height());
    for (int index = 0; index < small.width() * small.height(); ++index)
        samples.push_back(sampleAt(small, {index % small.width(), index / small.width()}));
    BlockFrame(small.size()).addLevel(kindsFor(samples, mosaic.colors, pack), pack);
}

void addRings(const QImage& picture, const Mosaic& mosaic, PackBuilder& pack)
{
    const int count = mosaic.size > 0 ? mosaic.size : usualRings;
    const QImage small = shrunk(picture, 3 * count);
    const double scale = std::max(small.width(), small.height()) / (2 * discRadius);
    Level& level = pack.addLevel({.arena = {ArenaShape::Circle}}, {});
    const auto radiusAt = [count](int index) {
        return std::round(discRadius * index / count * 100) / 100;
    };
    std::vector<Sample> samples;
    for (int index = 0; index < count; ++index) {
        // As many slots as makes each about square.
        const Ring& ring =
            level.rings.emplace_back(Ring{radiusAt(index), radiusAt(index + 1), 6 * index + 3});
        for (int slot = 0; slot < ring.count; ++slot) {
            const Vec2 point = ring.shape(level.arena).slotCenter(slot, 0) * scale +
                               Vec2{small.width() / 2.0, small.height() / 2.0};
            samples.push_back(sampleAt(small, {qFloor(point.x), qFloor(point.y)}));
        }
    }
    const std::vector<std::string> kinds = kindsFor(samples, mosaic.colors, pack);
    auto next = kinds.begin();
    for (Ring& ring : level.rings) {
        const auto first = std::find_if(next, next + ring.count,
                                        [](const std::string& kind) { return !kind.empty(); });
        ring.kind = first == next + ring.count ? "" : *first;
        for (int slot = 0; slot < ring.count; ++slot, ++next)
            ring.setBrick(slot, next->empty() ? std::nullopt : std::optional(SlotBrick{*next}));
    }
    std::erase_if(level.rings, [](const Ring& ring) { return ring.kind.empty(); });
}

} // namespace

QImage readPicture(std::string_view bytes)
{
    QBuffer buffer;
    buffer.setData(bytes.data(), static_cast<int>(bytes.size()));
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size();
        qint64{size.width()} * size.height() > static_cast<qint64>(limits::fileBytes / 4))
        throw FileError(
            Message::tr(
                "the picture has %1 × %2 pixels, which is past the limit of 64 MiB (4096 × 4096)")
                .arg(size.width(), size.height()));
    QImage picture = reader.read();
    if (picture.isNull())
        throw FileError(Message::tr("the picture is damaged, or cut short"));
    return picture;
}

Pack mosaicOf(const QImage& picture, const Mosaic& mosaic)
{
    PackBuilder pack;
    (mosaic.ofRings ? addRings : addBlocks)(picture, mosaic, pack);
    return std::move(pack.pack());
}

} // namespace ringbrick
