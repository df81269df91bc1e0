#pragma once

#include "engine/formats/format.h"
#include "engine/formats/pictures/block_frame.h"
#include "engine/formats/pictures/pixel_lattice.h"

namespace ringbrick {

/// A picture with a cell for each brick, and what its colours were taken for.
class PixelArt {
public:
    /// Nothing for a picture that is none, or of which the options ask a mosaic. Throws FileError.
    static std::optional<PixelArt> of(const QImage& picture, const ImportOptions& options);

    /// Also fills in the source's legend, cell counts and assumptions.
    Pack read(Source& source, Conversion& conversion) const;

    const PixelLattice& lattice() const { return m_lattice; }
    /// Of one level.
    QSize levelSize() const { return {m_cells.width(), m_rows}; }
    BlockFrame frame() const;
    /// The colour of a cell's brick; nothing where it has none.
    std::optional<Color> brickAt(QPoint cell) const;
    /// What a pixel of that colour is taken for.
    Role roleOf(QRgb pixel) const;
    /// What to paint where there is no brick.
    QRgb emptyColor() const;

private:
    PixelArt(const QImage& flat, const PixelLattice& lattice, const ImportOptions& options);

    void reduceColors(int most);
    Legend legend() const;
    Warnings assumptions() const;

    PixelLattice m_lattice;
    QImage m_cells;
    SymbolChoices m_choices;
    int m_rows;
    std::optional<QRgb> m_background; ///< Guessed.
    int m_colorsFound = 0;            ///< If they were too many to keep.
};

} // namespace ringbrick
