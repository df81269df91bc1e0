#include "engine/formats/pictures/repainting.h"

#include "engine/formats/pictures/palette.h"
#include "engine/formats/rewriting/level_origins.h"
#include "engine/level/fields.h"
#include "engine/level/limits.h"

#include <cstring>

namespace ringbrick {
namespace {

/// For each cell of a level, by rows.
using CellPaints = std::vector<std::optional<QRgb>>;

QRgb pixelOfColor(Color color)
{
    return qRgb(color.red, color.green, color.blue);
}

void noteWhatAColorLacks(const Block& block, Kind kind, Role role, Conversion& conversion)
{
    if (role == Role::Empty)
        conversion.lose(Message::tr("a brick of the colour %1, which means no brick, is lost")
                            .arg(colorText(kind.color)));
    else if (kind.isWall() != (role == Role::Solid))
        conversion.note(Message::tr("the picture does not say whether %1 is indestructible")
                            .arg(colorText(kind.color)));
    kind.indestructible = false;
    if (hasBehaviour(kind) || !block.drop.empty() || !block.group.empty() ||
        !block.properties.empty() || kind.score != Kind().score)
        conversion.note(Message::tr("a pixel holds only a brick's colour, not its hits, score, "
                                    "behaviour, drop, group or properties"));
}

CellPaints paintsOf(const Level& level, const KindIndex& kinds, const PixelArt& art, int rows,
                    Conversion& conversion)
{
    const BlockFrame frame = art.frame();
    const int columns = art.levelSize().width();
    CellPaints paints(static_cast<std::size_t>(columns) * rows);
    conversion.lose(Message::tr("a picture of cells has no rings"),
                    static_cast<int>(level.rings.size()));
    for (const Block& block : level.blocks) {
        const std::optional<QPoint> cell = frame.cellOf(block);
        if (!cell || cell->y() >= rows || paints[cell->y() * columns + cell->x()]) {
            conversion.lose(Message::tr("a brick outside the picture, or on another, is lost"));
            continue;
        }
        const Block fitted = frame.blockAt(*cell);
        if (std::tie(block.x, block.y, block.w, block.h, block.angle, block.shape) !=
            std::tie(fitted.x, fitted.y, fitted.w, fitted.h, fitted.angle, fitted.shape))
            conversion.lose(Message::tr("a brick is made to fill one cell of the picture"));
        const Kind& kind = kinds.at(block.kind);
        paints[cell->y() * columns + cell->x()] = pixelOfColor(kind.color);
        noteWhatAColorLacks(block, kind, art.roleOf(pixelOfColor(kind.color)), conversion);
    }
    return paints;
}

/// A game may go by the numbers of a palette's colours, so they stay.
void paintCell(QImage& picture, QRect cell, QRgb color)
{
    const QList<QRgb> palette = picture.colorTable();
    const auto entry =
        std::ranges::find_if(palette, [color](QRgb each) { return flattened(each) == color; });
    if (picture.format() == QImage::Format_Indexed8 && entry == palette.end()) {
        if (picture.colorCount() < 256)
            picture.setColorTable(picture.colorTable() << color);
        else
            picture.convertTo(QImage::Format_ARGB32);
    }
    if (picture.format() == QImage::Format_RGB32 && color == clearPixel)
        picture.convertTo(QImage::Format_ARGB32);
    const uint value = picture.format() == QImage::Format_Indexed8
                           ? static_cast<uint>(entry - palette.begin())
                           : color;
    cell &= picture.rect();
    for (int y = cell.top(); y <= cell.bottom(); ++y) {
        for (int x = cell.left(); x <= cell.right(); ++x)
            picture.setPixel(x, y, value);
    }
}

/// A strip with a band for each of `origins`; a new level's is a copy of the first.
QImage withBands(const QImage& strip, const PixelArt& art, int bandsBefore,
                 std::span<const std::optional<int>> origins)
{
    const PixelAxis down = art.lattice().down;
    const int band = qRound(down.pitch * art.levelSize().height());
    const int rest = strip.height() - band * bandsBefore; // Such as the last grid line.
    if (bandsBefore == 1 || rest < 0 || down.pitch != std::floor(down.pitch))
        throw FileError(Message::tr("levels can be added or removed only in a strip of equal "
                                    "levels, read with --rows; the picture has %1")
                            .arg(bandsBefore));
    const qint64 height = band * std::ssize(origins) + rest;
    if (height * strip.width() > static_cast<qint64>(limits::fileBytes / 4))
        throw FileError(Message::tr("the file would be larger than the limit of 64 MiB"));
    QImage result = strip.copy(0, 0, strip.width(), static_cast<int>(height));
    for (int y = 0; y < height; ++y) {
        const int from = y / band < std::ssize(origins)
                             ? origins[y / band].value_or(0) * band + y % band
                             : strip.height() - (static_cast<int>(height) - y);
        std::memcpy(result.scanLine(y), strip.constScanLine(from), strip.bytesPerLine());
    }
    return result;
}

QImage paintable(const QImage& picture)
{
    if (picture.colorCount() > 0)
        return picture.convertToFormat(QImage::Format_Indexed8);
    return picture.convertToFormat(picture.hasAlphaChannel() ? QImage::Format_ARGB32
                                                             : QImage::Format_RGB32);
}

} // namespace

QImage repainted(const QImage& picture, const PixelArt& art, const Pack& pack, const Pack& original,
                 Conversion& conversion)
{
    QImage result = paintable(picture);
    const std::vector<std::optional<int>> origins = levelOrigins(pack, original);
    const bool isResized = pack.levels.size() != original.levels.size();
    if (isResized)
        result = withBands(result, art, static_cast<int>(original.levels.size()), origins);
    const KindIndex kinds(pack.kinds);
    const QSize size = art.levelSize();
    const QRgb empty = art.emptyColor();
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const int shown = isResized ? origins[index].value_or(0) : index;
        const int rows = std::min(size.height(), art.lattice().down.count - shown * size.height());
        const Level& level = pack.levels[index];
        if (level.settings() != original.levels[shown].settings())
            conversion.note(Message::tr("a picture holds no level's name, arena or settings"));
        for (int at = 0; const auto paint : paintsOf(level, kinds, art, rows, conversion)) {
            const auto [row, column] = std::div(at++, size.width());
            const std::optional<Color> was = art.brickAt({column, shown * size.height() + row});
            if (paint != (was ? std::optional(pixelOfColor(*was)) : std::nullopt))
                paintCell(result, art.lattice().rectOf({column, index * size.height() + row}),
                          paint.value_or(empty));
        }
    }
    return result;
}

} // namespace ringbrick
