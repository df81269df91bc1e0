#include "engine/formats/pictures/background.h"

#include "engine/formats/pictures/palette.h"

#include <algorithm>

namespace ringbrick {
namespace {

/// Of the cells in one part of a picture.
class ColorShares {
public:
    void add(QRgb color)
    {
        ++m_counts[color];
        ++m_total;
    }
    double of(QRgb color) const
    {
        return m_counts.contains(color) ? 1.0 * m_counts.at(color) / m_total : 0;
    }
    const ColorCounts& counts() const { return m_counts; }

private:
    ColorCounts m_counts;
    int m_total = 0;
};

/// Black, or the magenta that stands for transparency in files without it.
bool isSeldomABrick(QRgb color)
{
    return std::max({qRed(color), qGreen(color), qBlue(color)}) < 64 || color == qRgb(255, 0, 255);
}

bool isUsualBackground(QRgb color)
{
    return isSeldomABrick(color) || std::min({qRed(color), qGreen(color), qBlue(color)}) >= 248;
}

/// A colour that has only whole rows is a stripe of bricks.
bool sharesARow(const QImage& cells, QRgb color)
{
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 1; x < cells.width(); ++x) {
            if ((cells.pixel(x, y) == color) != (cells.pixel(x - 1, y) == color))
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<QRgb> backgroundOf(const QImage& cells, std::optional<QRgb> gapColor)
{
    ColorShares all;
    ColorShares border;
    ColorShares bottom;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const bool isBottom = y == cells.height() - 1;
            all.add(cells.pixel(x, y));
            if (isBottom)
                bottom.add(cells.pixel(x, y));
            if (isBottom || x == 0 || y == 0 || x == cells.width() - 1)
                border.add(cells.pixel(x, y));
        }
    }
    if (all.counts().size() < 2)
        return std::nullopt;
    if (gapColor && all.of(*gapColor) > 0)
        return gapColor;
    const QRgb commonest = commonestOf(all.counts());
    const QRgb outermost = commonestOf(border.counts());
    const bool surrounds = border.of(outermost) > 0.5 && bottom.of(outermost) > 0.5;
    if (surrounds && isUsualBackground(outermost))
        return outermost;
    // Walls may frame it, but the ball comes from below.
    if (isUsualBackground(commonest))
        return commonest;
    ColorCounts seldomBricks = all.counts();
    std::erase_if(seldomBricks, [](const auto& entry) { return !isSeldomABrick(entry.first); });
    if (surrounds && sharesARow(cells, outermost) &&
        (border.of(outermost) == 1 || seldomBricks.empty()))
        return outermost;
    if (bottom.of(commonest) > 0.5 && all.of(commonest) > 0.5 && seldomBricks.empty())
        return commonest;
    // A wall that fills its picture has only a few holes.
    ColorCounts usual = all.counts();
    std::erase_if(usual, [](const auto& entry) { return !isUsualBackground(entry.first); });
    if (usual.empty())
        return std::nullopt;
    return commonestOf(seldomBricks.empty() ? usual : seldomBricks);
}

} // namespace ringbrick
