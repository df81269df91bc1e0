#include "engine/formats/pictures/pixel_art.h"

#include "engine/formats/pictures/background.h"
#include "engine/formats/pictures/palette.h"

namespace ringbrick {
namespace {

/// More than this, and it is a photograph that would take long to reduce.
constexpr int mostColorsToReduce = 30'000;

ColorCounts colorCountsOf(const QImage& cells)
{
    ColorCounts counts;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x)
            ++counts[cells.pixel(x, y)];
        if (counts.size() > mostColorsToReduce)
            throw FileError(Message::tr("the cells have more colours than the limit of %1; --size "
                                        "makes a mosaic")
                                .arg(mostColorsToReduce));
    }
    return counts;
}

QString symbolOfPixel(QRgb pixel)
{
    return pixel == clearPixel ? "transparent" : QColor(pixel).name();
}

Color brickColorOf(QRgb pixel)
{
    return pixel == clearPixel ? Color{0xdf, 0xe3, 0xea} : colorOfPixel(pixel);
}

} // namespace

std::optional<PixelArt> PixelArt::of(const QImage& picture, const ImportOptions& options)
{
    if (options.mosaic.setsShape())
        return std::nullopt;
    const QImage flat = flattened(picture);
    const std::optional<PixelLattice> lattice = latticeOf(flat, options.table);
    return lattice ? std::optional(PixelArt(flat, *lattice, options)) : std::nullopt;
}

PixelArt::PixelArt(const QImage& flat, const PixelLattice& lattice, const ImportOptions& options)
    : m_lattice(lattice), m_cells(cellsOf(flat, lattice)), m_choices(options.symbols),
      m_rows(options.table.rows > 0 ? std::min(options.table.rows, m_cells.height())
                                    : m_cells.height())
{
    const std::optional<QRgb> gapColor = gapColorOf(flat, lattice);
    if (m_choices.empty.isEmpty() && !colorCountsOf(m_cells).contains(clearPixel) &&
        gapColor != clearPixel)
        m_background = backgroundOf(m_cells, gapColor);
    if (m_background && roleOf(*m_background) != Role::Empty)
        m_background.reset();
    reduceColors(options.mosaic.colors);
}

void PixelArt::reduceColors(int most)
{
    // A colour that has a role is kept apart.
    ColorCounts counts = colorCountsOf(m_cells);
    std::erase_if(counts, [this](const auto& entry) {
        return entry.first == clearPixel || roleOf(entry.first) != Role::Brick;
    });
    if (std::ssize(counts) <= (most > 0 ? most : mostExactColors))
        return;
    m_colorsFound = most > 0 ? 0 : static_cast<int>(counts.size());
    const std::vector<Color> palette = paletteFor(counts, most > 0 ? most : Mosaic::mostColors);
    std::map<QRgb, QRgb> nearest;
    for (const auto& [pixel, count] : counts) {
        const Color color = palette[nearestIn(palette, colorOfPixel(pixel))];
        const QRgb blend = qRgb(color.red, color.green, color.blue);
        // Bricks must not vanish because their mean happens to be the background.
        nearest[pixel] = blend == m_background ? blend ^ 1 : blend;
    }
    for (int y = 0; y < m_cells.height(); ++y) {
        for (int x = 0; x < m_cells.width(); ++x) {
            if (const auto found = nearest.find(m_cells.pixel(x, y)); found != nearest.end())
                m_cells.setPixel(x, y, found->second);
        }
    }
}

Role PixelArt::roleOf(QRgb pixel) const
{
    const bool isClear = pixel == clearPixel;
    return m_choices
        .roleOf(symbolOfPixel(pixel), isClear ? std::nullopt : std::optional(colorOfPixel(pixel)))
        .value_or(isClear || pixel == m_background ? Role::Empty : Role::Brick);
}

std::optional<Color> PixelArt::brickAt(QPoint cell) const
{
    const QRgb pixel = m_cells.pixel(cell);
    return roleOf(pixel) == Role::Empty ? std::nullopt : std::optional(brickColorOf(pixel));
}

QRgb PixelArt::emptyColor() const
{
    ColorCounts counts = colorCountsOf(m_cells);
    std::erase_if(counts, [this](const auto& entry) { return roleOf(entry.first) != Role::Empty; });
    if (!counts.empty())
        return commonestOf(counts);
    const QColor chosen(m_choices.empty.value(0));
    return chosen.isValid() ? chosen.rgba() : clearPixel;
}

BlockFrame PixelArt::frame() const
{
    return BlockFrame(levelSize(), m_lattice.across.pitch / m_lattice.down.pitch);
}

Legend PixelArt::legend() const
{
    Legend legend;
    for (const auto& [pixel, count] : colorCountsOf(m_cells))
        legend.push_back({symbolOfPixel(pixel), roleOf(pixel), count,
                          pixel == clearPixel ? std::nullopt : std::optional(colorOfPixel(pixel))});
    std::ranges::stable_sort(legend, std::greater(), &LegendEntry::count);
    return legend;
}

Warnings PixelArt::assumptions() const
{
    const auto rounded = [](double pitch) { return std::round(pitch * 100) / 100; };
    const auto [across, down] = m_lattice;
    Warnings said = {
        across.pitch == 1 && down.pitch == 1
            ? Message::tr("a cell is one pixel")
            : Message::tr("a cell is %1 × %2 pixels (--columns sets how many go across)")
                  .arg(rounded(across.pitch), rounded(down.pitch))};
    if (m_background)
        said.push_back(Message::tr("the background is guessed to be %1 (--empty)")
                           .arg(colorText(colorOfPixel(*m_background))));
    else if (m_choices.all().isEmpty() && !colorCountsOf(m_cells).contains(clearPixel))
        said.push_back(Message::tr("no colour is a background (--empty names one)"));
    if (m_rows > 3 * m_cells.width())
        said.push_back(Message::tr("it is no strip of levels (--rows cuts one)"));
    return said;
}

Pack PixelArt::read(Source& source, Conversion& conversion) const
{
    PackBuilder pack;
    std::map<QRgb, std::string> kindOf;
    const auto kindAt = [&](int x, int y) {
        const QRgb pixel = m_cells.pixel(x, y);
        const auto [known, isNew] = kindOf.try_emplace(pixel);
        if (isNew && roleOf(pixel) != Role::Empty)
            known->second = pack.useKind({.name = symbolOfPixel(pixel).toStdString(),
                                          .color = brickColorOf(pixel),
                                          .indestructible = roleOf(pixel) == Role::Solid},
                                         {});
        return known->second;
    };
    for (int top = 0; top < m_cells.height(); top += m_rows) {
        conversion.step(top, m_cells.height());
        const int rows = std::min(m_rows, m_cells.height() - top);
        std::vector<std::string> kinds;
        for (int y = top; y < top + rows; ++y) {
            for (int x = 0; x < m_cells.width(); ++x)
                kinds.push_back(kindAt(x, y));
        }
        frame().addLevel(kinds, pack);
        source.cellCounts.emplace_back(m_cells.width(), rows);
        if (rows < m_rows)
            conversion.note(Message::tr("the last level has only %1 of %2 rows").arg(rows, m_rows));
    }
    if (m_colorsFound > 0)
        conversion.note(Message::tr("the %1 colours are more than the limit of %2, and are reduced")
                            .arg(m_colorsFound, mostExactColors));
    source.legend = legend();
    source.assumptions = assumptions();
    return std::move(pack.pack());
}

} // namespace ringbrick
