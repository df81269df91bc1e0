#pragma once

#include "engine/formats/import_options.h"

#include <QImage>

namespace ringbrick {

/// The cells of pixel art along one side of its picture. Lengths are in pixels.
struct PixelAxis {
    double start = 0; ///< Of the first cell; below 0 where that is cropped.
    double pitch = 1;
    int gap = 0; ///< At the end of each pitch: a grid line, an outline, or space.
    int count = 0;

    int firstOf(int cell) const { return qRound(start + cell * pitch); }
    int endOf(int cell) const { return firstOf(cell + 1) - gap; }
    int middleOf(int cell) const { return (firstOf(cell) + endOf(cell) - 1) / 2; }
};

struct PixelLattice {
    PixelAxis across;
    PixelAxis down;

    QRect rectOf(QPoint cell) const
    {
        return {QPoint(across.firstOf(cell.x()), down.firstOf(cell.y())),
                QPoint(across.endOf(cell.x()) - 1, down.endOf(cell.y()) - 1)};
    }
};

/// Of the bricks of pixel art.
constexpr int mostExactColors = 256;

constexpr QRgb clearPixel = 0;

/// Clear if it is more than half transparent, and else opaque.
inline QRgb flattened(QRgb pixel)
{
    return qAlpha(pixel) < 128 ? clearPixel : pixel | qRgb(0, 0, 0);
}
/// Each pixel so, in Format_ARGB32.
QImage flattened(const QImage& picture);

/// The cells that a flattened picture is drawn in; nothing for a photograph or a smooth drawing.
/// Throws FileError where `table` does not fit it.
std::optional<PixelLattice> latticeOf(const QImage& flat, const TableOptions& table);

/// A pixel for each cell.
QImage cellsOf(const QImage& flat, const PixelLattice& lattice);

/// The commonest between the cells, if they have gaps.
std::optional<QRgb> gapColorOf(const QImage& flat, const PixelLattice& lattice);

} // namespace ringbrick
