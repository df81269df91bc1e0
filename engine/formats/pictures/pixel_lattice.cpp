#include "engine/formats/pictures/pixel_lattice.h"

#include "engine/formats/pictures/palette.h"
#include "engine/level/limits.h"
#include "engine/text/message.h"

#include <cmath>
#include <numeric>
#include <set>
#include <span>

// An edge is a place along one side where some row, or column, of pixels changes colour. Enlarged
// art has its edges on a lattice. Each lattice that fits is scored by how unlikely that is to be
// chance, as the logarithm of the odds, and the best is taken.
//
//     plain     |####|####|    |####|      every edge is a multiple of the pitch
//     gapped    |###| |###|     |###|      the edges lie in a narrow band of each pitch

namespace ringbrick {
namespace {

/// A picture of no more pixels than such a square may have a brick for each.
constexpr int smallSide = 64;
constexpr int leastSurePitch = 4;
constexpr int mostPitch = 512;
constexpr int mostEdgesInBand = 6;
constexpr int mostEdges = 20'000;
constexpr int fewestSureEdges = 4;
constexpr double mostAspect = 6;

struct PixelEdges {
    int size = 0;
    std::vector<int> at;

    int count() const { return static_cast<int>(at.size()); }
    /// But for rounding.
    bool fit(double pitch) const
    {
        return std::ranges::all_of(at, [pitch](int edge) {
            return std::abs(edge - std::round(edge / pitch) * pitch) < 1;
        });
    }
    /// The largest whole pitch that fits from border to border.
    int commonPitch() const
    {
        return std::accumulate(at.begin(), at.end(), size, std::gcd<int, int>);
    }
};

struct AxisFit {
    PixelAxis axis;
    double score = 0;
};

std::pair<PixelEdges, PixelEdges> edgesOf(const QImage& flat)
{
    PixelEdges across{flat.width()};
    PixelEdges down{flat.height()};
    std::vector<bool> isEdge(flat.width());
    std::span<const QRgb> above;
    for (int y = 0; y < flat.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(flat.constScanLine(y)), isEdge.size());
        if (std::ranges::equal(row, std::exchange(above, row)))
            continue;
        if (y > 0)
            down.at.push_back(y);
        for (std::size_t x = 1; x < row.size(); ++x) {
            if (row[x] != row[x - 1])
                isEdge[x] = true;
        }
    }
    for (int x = 1; x < flat.width(); ++x) {
        if (isEdge[x])
            across.at.push_back(x);
    }
    return {across, down};
}

PixelAxis evenAxis(int size, int count)
{
    return {.pitch = 1.0 * size / count, .count = count};
}

/// With every cell whose middle is in the picture. One of them starts at `start`, from 0 to
/// `pitch`.
PixelAxis shiftedAxis(int size, int start, int pitch, int gap)
{
    const int toMiddle = (pitch - gap - 1) / 2;
    start -= start + toMiddle >= pitch ? pitch : 0;
    return {1.0 * start, 1.0 * pitch, gap, (size - 1 - start - toMiddle) / pitch + 1};
}

/// Without gaps: a whole pitch, one within a margin, or one that is no whole number.
AxisFit plainFit(const PixelEdges& edges)
{
    const int common = edges.commonPitch();
    AxisFit best{evenAxis(edges.size, edges.size / common), edges.count() * std::log(common)};
    if (edges.count() < fewestSureEdges)
        return best;
    int step = 0;
    for (const int edge : edges.at)
        step = std::gcd(step, edge - edges.at[0]);
    if (const double score = (edges.count() - 2) * std::log(step);
        step >= leastSurePitch && score > best.score)
        best = {shiftedAxis(edges.size, edges.at[0] % step, step, 0), score};
    const int mostCells = std::min(edges.size / leastSurePitch, Mosaic::largestSize);
    for (int count = edges.count() + 1; count <= mostCells; ++count) {
        const PixelAxis axis = evenAxis(edges.size, count);

        const double score = edges.count() * std::log(axis.pitch / 2) - std::log(mostCells);
        if (score > best.score && edges.fit(axis.pitch))
            best = {axis, score};
    }
    return best;
}

std::optional<AxisFit> gappedFitAt(const PixelEdges& edges, int pitch)
{
    std::set<int> phases;
    for (const int edge : edges.at) {
        phases.insert(edge % pitch);
        if (phases.size() > mostEdgesInBand)
            return std::nullopt;
    }
    const int sorts = static_cast<int>(phases.size());
    if (sorts < 2 || edges.count() < 2 * sorts)
        return std::nullopt;
    std::pair<int, int> inside; // The longest run without an edge, and its start.
    for (int last = *phases.rbegin() - pitch; const int phase : phases) {
        inside = std::max(inside, {phase - last, (last + pitch) % pitch});
        last = phase;
    }
    // A wider gap is a row of empty cells.
    const int gap = pitch - inside.first;
    if (5 * gap > pitch && (gap > 4 || 3 * gap > pitch || pitch < 8))
        return std::nullopt;
    return AxisFit{shiftedAxis(edges.size, inside.second, pitch, gap),
                   (edges.count() - sorts) * std::log(1.0 * pitch / sorts)};
}

std::optional<AxisFit> gappedFit(const PixelEdges& edges)
{
    std::optional<AxisFit> best;
    for (int pitch = leastSurePitch + 1; pitch <= std::min(edges.size, mostPitch); ++pitch) {
        if (const auto fit = gappedFitAt(edges, pitch); fit && (!best || fit->score > best->score))
            best = fit;
    }
    return best;
}

/// Of a picture with a single row, or column, of cells that have such a gap on the other axis.
std::optional<AxisFit> loneFit(const PixelEdges& edges, int gap)
{
    if (edges.count() < 1 || edges.count() > 2)
        return std::nullopt;
    const int from = edges.count() == 2 ? edges.at[0] : 0;
    const int pitch = edges.at.back() - from + gap;
    return AxisFit{shiftedAxis(edges.size, from % pitch, pitch, gap)};
}

bool hasLikelyShape(const PixelLattice& lattice)
{
    const auto [least, most] = std::minmax(lattice.across.pitch, lattice.down.pitch);
    return lattice.across.count > 0 && lattice.down.count > 0 &&
           (least == most || (least >= 2 && most <= mostAspect * least));
}

std::optional<PixelLattice> gappedLattice(const PixelEdges& across, const PixelEdges& down)
{
    if (std::max(across.count(), down.count()) > mostEdges)
        return std::nullopt;
    const AxisFit plainX = plainFit(across);
    const AxisFit plainY = plainFit(down);
    std::optional<AxisFit> x = gappedFit(across);
    std::optional<AxisFit> y = gappedFit(down);
    if (!x && !y)
        return std::nullopt;
    const int gap = x ? x->axis.gap : y.value_or(plainY).axis.gap;
    const AxisFit fitX = x ? *x : loneFit(across, gap).value_or(plainX);
    const AxisFit fitY = y ? *y : loneFit(down, gap).value_or(plainY);
    const PixelLattice lattice{fitX.axis, fitY.axis};
    const double gain = (x ? x->score - plainX.score : 0) + (y ? y->score - plainY.score : 0);
    return gain > 0 && hasLikelyShape(lattice) ? std::optional(lattice) : std::nullopt;
}

/// For a side with too few edges to tell its pitch: square cells if they fit, else the nearest.
PixelAxis axisLike(const PixelEdges& edges, double otherPitch)
{
    const int common = edges.commonPitch();
    const auto misfit = [&](int pitch) { return std::abs(std::log(pitch / otherPitch)); };
    if (const PixelAxis square = evenAxis(edges.size, std::max(qRound(edges.size / otherPitch), 1));
        otherPitch != std::floor(otherPitch) && edges.fit(square.pitch))
        return square;
    int best = 1;
    for (int pitch = 2; pitch <= std::min(common, mostPitch); ++pitch)
        best = common % pitch == 0 && misfit(pitch) < misfit(best) ? pitch : best;
    const bool isSquare = best == otherPitch;
    return evenAxis(edges.size,
                    edges.size / (!isSquare && common <= 4 * otherPitch ? common : best));
}

PixelLattice squareLattice(QSize size, int pitch)
{
    return {evenAxis(size.width(), size.width() / pitch),
            evenAxis(size.height(), size.height() / pitch)};
}

PixelLattice plainLattice(const PixelEdges& across, const PixelEdges& down)
{
    const QSize size(across.size, down.size);
    const int longer = std::max(across.size, down.size);
    PixelLattice lattice{plainFit(across).axis, plainFit(down).axis};
    // Square cells may come in pairs by chance, so oblong ones take more edges; tall ones are rare.
    const auto isSure = [](const PixelEdges& edges, double pitch, double other, int forPairs) {
        return edges.count() >= (pitch == 2 * other ? forPairs : fewestSureEdges);
    };
    const bool isSureX = isSure(across, lattice.across.pitch, lattice.down.pitch, 5);
    const bool isSureY = isSure(down, lattice.down.pitch, lattice.across.pitch, 8);
    if (isSureX && !isSureY)
        lattice.down = axisLike(down, lattice.across.pitch);
    else if (isSureY && !isSureX)
        lattice.across = axisLike(across, lattice.down.pitch);
    if ((!isSureX && !isSureY) || !hasLikelyShape(lattice))
        lattice = squareLattice(size, std::gcd(across.commonPitch(), down.commonPitch()));
    // A few even runs in a small picture are more likely chance than an enlargement.
    const bool isFine = std::min(lattice.across.pitch, lattice.down.pitch) < leastSurePitch;
    const int needed = longer <= smallSide / 4 ? 10 : (longer <= smallSide && isFine ? 6 : 3);
    return across.count() + down.count() >= needed ? lattice : squareLattice(size, 1);
}

bool isOneColor(const QImage& cells)
{
    const auto [across, down] = edgesOf(cells);
    return across.at.empty() && down.at.empty();
}

std::size_t colorsIn(const QImage& cells)
{
    std::set<QRgb> colors;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x)
            colors.insert(cells.pixel(x, y));
    }
    return colors.size();
}

qint64 cellCountOf(const PixelLattice& lattice)
{
    return qint64{lattice.across.count} * lattice.down.count;
}

/// Whether it has so few cells, or such large ones, that each is meant to be a brick.
bool isArt(const QImage& flat, const PixelLattice& lattice, bool isStrip)
{
    constexpr qint64 largest = Mosaic::largestSize;
    const double pitch = std::min(lattice.across.pitch, lattice.down.pitch);
    if (isStrip)
        return lattice.across.count <= largest;
    if (pitch >= leastSurePitch)
        return cellCountOf(lattice) <= largest * largest;
    if (cellCountOf(lattice) > qint64{smallSide} * smallSide)
        return false;
    // A thumbnail, or an icon with smooth edges, has more colours.
    const bool isTiny = std::max(lattice.across.count, lattice.down.count) <= smallSide / 2;
    const std::size_t colors = colorsIn(cellsOf(flat, lattice));
    return colors <= (isTiny ? mostExactColors + 1 : Mosaic::mostColors);
}

PixelLattice withColumns(PixelLattice found, const PixelEdges& down, int width, int columns)
{
    if (columns > width)
        throw FileError(Message::tr("the picture is %1 pixels wide, too few for --columns %2")
                            .arg(width, columns));
    if (columns == found.across.count)
        return found;
    found.across = evenAxis(width, columns);
    const double pitch = found.across.pitch;
    const bool isSmooth = down.commonPitch() == 1 && found.down.pitch == 1;
    found.down = isSmooth ? evenAxis(down.size, std::max(qRound(down.size / pitch), 1))
                          : (found.down.gap > 0 ? found.down : axisLike(down, pitch));
    return found;
}

} // namespace

QImage flattened(const QImage& picture)
{
    QImage flat = picture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < flat.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(flat.scanLine(y)), flat.width()))
            pixel = flattened(pixel);
    }
    return flat;
}

std::optional<PixelLattice> latticeOf(const QImage& flat, const TableOptions& table)
{
    const auto [across, down] = edgesOf(flat);
    std::optional<PixelLattice> found = gappedLattice(across, down);
    // Dots that stand far apart look like the gaps between empty cells.
    if (!found || (isOneColor(cellsOf(flat, *found)) &&
                   gapColorOf(flat, *found) == cellsOf(flat, *found).pixel(0, 0)))
        found = plainLattice(across, down);
    if (table.columns > 0)
        found = withColumns(*found, down, flat.width(), table.columns);
    else if (!isArt(flat, *found, table.rows > 0))
        return std::nullopt;
    if (cellCountOf(*found) > limits::bricksInPack)
        throw FileError(Message::tr("the picture has more cells than the limit of %1")
                            .arg(limits::bricksInPack));
    return found;
}

QImage cellsOf(const QImage& flat, const PixelLattice& lattice)
{
    QImage cells(lattice.across.count, lattice.down.count, QImage::Format_ARGB32);
    for (int row = 0; row < cells.height(); ++row) {
        const int y = std::clamp(lattice.down.middleOf(row), 0, flat.height() - 1);
        for (int column = 0; column < cells.width(); ++column) {
            const int x = std::clamp(lattice.across.middleOf(column), 0, flat.width() - 1);
            cells.setPixel(column, row, flat.pixel(x, y));
        }
    }
    return cells;
}

std::optional<QRgb> gapColorOf(const QImage& flat, const PixelLattice& lattice)
{
    ColorCounts counts;
    const auto [across, down] = lattice;
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column) {
            const QPoint beside(across.endOf(column) + across.gap / 2, down.middleOf(row));
            const QPoint below(across.middleOf(column), down.endOf(row) + down.gap / 2);
            if (across.gap > 0 && flat.valid(beside))
                ++counts[flat.pixel(beside)];
            if (down.gap > 0 && flat.valid(below))
                ++counts[flat.pixel(below)];
        }
    }
    return counts.empty() ? std::nullopt : std::optional(commonestOf(counts));
}

} // namespace ringbrick
