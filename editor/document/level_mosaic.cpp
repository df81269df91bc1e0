#include "editor/document/level_mosaic.h"

#include "editor/document/level_objects.h"
#include "engine/formats/pictures/pixel_lattice.h"
#include "engine/level/lattice.h"

namespace ringbrick {
namespace {

/// A picture no longer than this gets a brick for each pixel.
constexpr int pixelArtSide = 32;
/// With fewer bricks than this along its longer side, no picture can be made out.
constexpr int leastUsualSize = 12;

Bounds roomForBricks(const Arena& arena)
{
    if (arena.isRound())
        return Bounds::around({}, Vec2{0.6, 0.6} * arena.radius);
    return {{0, 0.07 * arena.height}, {arena.width, 0.73 * arena.height}};
}

struct MosaicLayout {
    QSize bricks;
    Vec2 parts; ///< Into which a cell is divided, each way.
};

/// The least whole number from 1 that is not below `value`, but for rounding.
double partsFor(double value)
{
    return std::max(std::ceil(value - 1e-9), 1.0);
}

MosaicLayout layoutOfPixels(QSize pixels, Vec2 cell, Vec2 room)
{
    Vec2 parts{partsFor(pixels.width() * cell.x / room.x),
               partsFor(pixels.height() * cell.y / room.y)};
    // Once cells are divided, they may as well be as square as pixels.
    if (parts != Vec2{1, 1}) {
        const double side = std::min(cell.x / parts.x, cell.y / parts.y);
        parts = {std::round(cell.x / side), std::round(cell.y / side)};
    }
    return {pixels, parts};
}

/// With `size` bricks along the longer side, or else as many as fit; in the picture's proportions.
MosaicLayout layoutFor(QSize pixels, int size, Vec2 cell, Vec2 room)
{
    if (pixels.height() > pixels.width()) {
        const MosaicLayout wide =
            layoutFor(pixels.transposed(), size, {cell.y, cell.x}, {room.y, room.x});
        return {wide.bricks.transposed(), {wide.parts.y, wide.parts.x}};
    }
    const double tallness = 1.0 * pixels.height() / pixels.width();
    const double cellsAcross = std::min(room.x, room.y / tallness) / cell.x;
    const auto counted = [](double count) {
        return static_cast<int>(std::clamp(count + 1e-9, 1.0, 1.0 * Mosaic::largestSize));
    };
    const int columns =
        size > 0 ? size : counted(cellsAcross * partsFor(leastUsualSize / cellsAcross));
    Vec2 parts{partsFor(columns / cellsAcross), 1};
    const double width = cell.x / parts.x;
    if (parts.x > 1)
        parts.y = std::max(std::round(cell.y / width), 1.0);
    return {{columns, counted(std::round(columns * width * tallness / (cell.y / parts.y)))}, parts};
}

/// Each pixel gets the colour that prevails in its part of a drawing, so that edges add no blends
/// to the palette. Where none does, as in a photograph, it gets their mean.
QImage reducedTo(const QImage& picture, QSize size)
{
    constexpr int side = 5; // Of the samples in one part.
    const QImage whole = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage samples = whole.scaled(size * side);
    QImage reduced = whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            std::map<QRgb, int> counts;
            for (int sample = 0; sample < side * side; ++sample)
                ++counts[samples.pixel(x * side + sample % side, y * side + sample / side)];
            const auto [color, count] =
                *std::ranges::max_element(counts, {}, &std::pair<const QRgb, int>::second);
            if (3 * count > side * side)
                reduced.setPixel(x, y, color);
        }
    }
    return reduced;
}

/// Pixel art without its enlargement; any other picture as it is.
QImage atItsOwnSize(const QImage& picture)
{
    const QImage flat = flattened(picture);
    const std::optional<PixelLattice> lattice = latticeOf(flat, {});
    const bool fits =
        lattice && std::max(lattice->across.count, lattice->down.count) <= pixelArtSide;
    return fits ? cellsOf(flat, *lattice) : picture;
}

Pack blocksFor(const LevelSettings& level, const QImage& drawn, Mosaic mosaic)
{
    const QImage picture = mosaic.size == 0 ? atItsOwnSize(drawn) : drawn;

    const Lattice grid(level);
    Bounds room = roomForBricks(level.arena);
    // Rows that start off the wall need a cell more.
    if (grid.stagger != 0 || grid.origin.x != 0) {
        const double margin = std::min(grid.cell.x, room.size().x / 4);
        room = {room.min + Vec2{margin, 0}, room.max - Vec2{margin, 0}};
    }
    const bool isPixelArt =
        mosaic.size == 0 && std::max(picture.width(), picture.height()) <= pixelArtSide;
    const auto [bricks, parts] =
        isPixelArt ? layoutOfPixels(picture.size(), grid.cell, room.size())
                   : layoutFor(picture.size(), mosaic.size, grid.cell, room.size());
    mosaic.size = std::max(bricks.width(), bricks.height());
    if (isPixelArt && mosaic.colors == 0)
        mosaic.colors = Mosaic::mostColors;
    Pack pack = mosaicOf(reducedTo(picture, bricks), mosaic);
    std::vector<Block>& blocks = pack.levels[0].blocks;
    if (blocks.empty())
        return pack;

    LevelSettings divided = level;
    divided.chosen.gridWidth = grid.cell.x / parts.x;
    divided.chosen.gridHeight = grid.cell.y / parts.y;
    divided.gridGap = level.gridGap / std::max(parts.x, parts.y);
    const Lattice cells(divided);
    // mosaicOf() lays squares side by side, in an arena of its own.
    const Bounds squares = boundsOfAll(pack.levels[0]);
    const double side = blocks.front().w;
    const Vec2 extent{squares.size().x / side * cells.cell.x,
                      squares.size().y / side * cells.cell.y};
    const Vec2 corner{room.center().x - extent.x / 2,
                      level.arena.isRound() ? -extent.y / 2 : room.min.y};
    const Vec2 first = cells.indexOf(corner + cells.cell / 2);
    for (Block& block : blocks) {
        Block placed = cells.blockAt(first.x + std::round((block.x - squares.min.x) / side),
                                     first.y + std::round((block.y - squares.min.y) / side));
        placed.kind = std::move(block.kind);
        block = std::move(placed);
    }
    return pack;
}

Pack ringsFor(const LevelSettings& level, const QImage& picture, const Mosaic& mosaic)
{
    Pack pack = mosaicOf(picture, mosaic);
    Level& rings = pack.levels[0];
    if (rings.rings.empty())
        return pack;
    const Bounds room = roomForBricks(level.arena);
    scaleAll(rings, std::min(room.size().x, room.size().y) / boundsOfAll(rings).size().x);
    shiftAll(rings, room.center());
    return pack;
}

} // namespace

Pack mosaicFor(const LevelSettings& level, const QImage& picture, const Mosaic& mosaic)
{
    Q_ASSERT(!picture.isNull());
    Pack pack =
        mosaic.ofRings ? ringsFor(level, picture, mosaic) : blocksFor(level, picture, mosaic);
    pack.levels[0].settings() = {.arena = level.arena};
    return pack;
}

} // namespace ringbrick
