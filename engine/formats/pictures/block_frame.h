#pragma once

#include "engine/formats/importing.h"

#include <QRect>

namespace ringbrick {

/// Where the cells of a picture stand in a level, with room to play around and below them.
class BlockFrame {
public:
    /// `aspect` is a cell's width over its height.
    explicit BlockFrame(QSize cells, double aspect = 1);

    /// `kinds` has one for each cell, by rows; empty for no brick.
    void addLevel(std::span<const std::string> kinds, PackBuilder& pack) const;
    /// The cell that holds the block's centre, if one does.
    std::optional<QPoint> cellOf(const Block& block) const;
    Block blockAt(QPoint cell) const;

private:
    QSize m_cells;
    Vec2 m_cell;
    QPoint m_margin; ///< In cells.
    Vec2 m_arena;
};

} // namespace ringbrick
