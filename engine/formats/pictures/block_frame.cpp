#include "engine/formats/pictures/block_frame.h"

namespace ringbrick {

BlockFrame::BlockFrame(QSize cells, double aspect) : m_cells(cells)
{
    constexpr double height = 20;
    m_cell = {std::max(std::round(height * aspect), 1.0), height};
    const int top = 2 + cells.height() / 12;
    const int rows = (top + cells.height()) * 3 / 2 + 2;
    const int columnsOfSquare = static_cast<int>(rows * m_cell.y / m_cell.x);
    m_margin = {std::max(2, (columnsOfSquare - cells.width()) / 2), top};
    const double width = (cells.width() + 2 * m_margin.x()) * m_cell.x;
    m_arena = {width, std::max(rows * m_cell.y, 0.75 * width)};
}

void BlockFrame::addLevel(std::span<const std::string> kinds, PackBuilder& pack) const
{
    Level& level = pack.addLevel({}, {});
    for (int index = 0; const std::string& kind : kinds) {
        const auto [row, column] = std::div(index++, m_cells.width());
        if (!kind.empty())
            pack.addBlock(blockAt({column, row}), {}).kind = kind;
    }
    fitArena(level, m_arena, m_cell);
}

std::optional<QPoint> BlockFrame::cellOf(const Block& block) const
{
    const QPoint cell = QPoint(static_cast<int>(std::floor(block.center().x / m_cell.x)),
                               static_cast<int>(std::floor(block.center().y / m_cell.y))) -
                        m_margin;
    return QRect({}, m_cells).contains(cell) ? std::optional(cell) : std::nullopt;
}

Block BlockFrame::blockAt(QPoint cell) const
{
    cell += m_margin;
    return {cell.x() * m_cell.x, cell.y() * m_cell.y, m_cell.x, m_cell.y};
}

} // namespace ringbrick
