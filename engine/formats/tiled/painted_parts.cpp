#include "engine/formats/tiled/frame.h"

#include <QRect>

#include <set>

// A whole screen has open rows below the bricks, where the ball flies. What those are filled with
// is the floor, and what stands on both sides of them, all the way up, is the frame. A map that is
// only as large as its bricks has no such rows.
//
//     F F F F F F F
//     F . b b b . F
//     F . . . . . F   open
//     F . . . . . F   open

namespace ringbrick::tiled {
namespace {

constexpr std::int64_t mostPaintedCells = 250'000;
constexpr int fewestScreenRows = 8;
constexpr int fewestOpenRows = 3;
/// Without a frame, a floor could be rows of one sort of brick, so there must be more of it.
constexpr int fewestUnframedRows = 10;
constexpr double unframedOpenShare = 0.4;
/// Of the rows from its top down. The paddle may have a gap in it.
constexpr double sideShare = 0.85;

class Screen {
public:
    Screen(std::span<const Cell> cells, QSize size)
        : m_size(size), m_tiles(static_cast<std::size_t>(size.width()) * size.height())
    {
        for (const Cell& cell : cells) {
            if (QRect({}, size).contains(cell.column, cell.row))
                m_tiles[indexOf(cell.column, cell.row)] = cell.gid & withoutFlips;
        }
        findOpenRows();
    }

    std::uint32_t floor() const { return at(m_open.left(), m_open.top()); }

    /// The cells within the frame, or all where there is only a floor. Empty if this is no screen.
    QRect field() const
    {
        if (m_open.height() < std::max(fewestOpenRows, m_size.height() / 6))
            return {};
        if (m_open.left() > 0 && m_open.right() < m_size.width() - 1)
            return framedField();
        const bool isFloor = floor() != 0 && m_open.width() == m_size.width() &&
                             m_size.height() >= fewestUnframedRows &&
                             m_open.height() >= unframedOpenShare * m_size.height();
        return isFloor ? QRect({}, m_size) : QRect();
    }

private:
    std::size_t indexOf(int column, int row) const
    {
        return static_cast<std::size_t>(row) * m_size.width() + column;
    }
    std::uint32_t at(int column, int row) const { return m_tiles[indexOf(column, row)]; }

    /// The run of one tile through the middle of the row.
    QRect middleRun(int row) const
    {
        QRect run(m_size.width() / 2, row, 1, 1);
        const std::uint32_t tile = at(run.left(), row);
        while (run.left() > 0 && at(run.left() - 1, row) == tile)
            run.setLeft(run.left() - 1);
        while (run.right() < m_size.width() - 1 && at(run.right() + 1, row) == tile)
            run.setRight(run.right() + 1);
        return run;
    }

    /// The tallest stack of like runs that reaches into the lowest quarter.
    void findOpenRows()
    {
        QRect stack;
        for (int row = 0; row < m_size.height(); ++row) {
            const QRect run = middleRun(row);
            const bool goesOn = row > 0 && run.left() == stack.left() &&
                                run.right() == stack.right() &&
                                at(run.left(), row) == at(run.left(), row - 1);
            stack = goesOn ? stack.united(run) : run;
            if (4 * row >= 3 * m_size.height() && 2 * stack.width() >= m_size.width() &&
                stack.height() > m_open.height())
                m_open = stack;
        }
    }

    bool isBuilt(int column, int row) const
    {
        return at(column, row) != 0 && at(column, row) != floor();
    }

    template <class Test>
    bool holdsAcross(int row, const Test& test) const
    {
        for (int column = m_open.left(); column <= m_open.right(); ++column) {
            if (!test(column, row))
                return false;
        }
        return true;
    }

    QRect framedField() const
    {
        const int left = m_open.left() - 1;
        const int right = m_open.right() + 1;
        int top = m_size.height();
        int sideRows = 0;
        std::map<std::uint32_t, int> sideTiles;
        for (int row = m_size.height() - 1; row >= 0; --row) {
            if (!isBuilt(left, row) || !isBuilt(right, row))
                continue;
            top = row;
            ++sideRows;
            for (const int column : {0, left, right, m_size.width() - 1})
                ++sideTiles[at(column, row)];
        }
        if (4 * top > m_size.height() || sideRows < sideShare * (m_size.height() - top))
            return {};

        const auto built = [this](int column, int row) { return isBuilt(column, row); };
        const auto likeSides = [&](int column, int row) {
            return isBuilt(column, row) && sideTiles.contains(at(column, row));
        };
        const int firstRow = top;
        while (top < m_open.top() && holdsAcross(top, likeSides))
            ++top;
        // A ceiling may have tiles of its own. Further down, only its corner tells it from bricks.
        if (top < m_open.top() && holdsAcross(top, built) &&
            (top == firstRow || sideTiles[at(left, top)] <= 2))
            ++top;
        int bottom = m_size.height() - 1;
        while (bottom > m_open.bottom() && holdsAcross(bottom, built))
            --bottom;
        return {QPoint(m_open.left(), top), QPoint(m_open.right(), bottom)};
    }

    QSize m_size;
    std::vector<std::uint32_t> m_tiles;
    QRect m_open{0, 0, 0, 0};
};

} // namespace

std::vector<Painted> findPaintedParts(std::span<const Cell> cells, QSize size)
{
    std::vector<Painted> parts(cells.size(), Painted::Brick);
    if (size.height() < fewestScreenRows || size.width() < 1 ||
        std::int64_t{size.width()} * size.height() > mostPaintedCells)
        return parts;
    const Screen screen(cells, size);
    const QRect field = screen.field();
    if (field.isEmpty())
        return parts;
    std::set<std::uint32_t> frameTiles;
    for (const Cell& cell : cells) {
        if (!field.contains(cell.column, cell.row))
            frameTiles.insert(cell.gid & withoutFlips);
    }
    for (std::size_t index = 0; const Cell& cell : cells) {
        const std::uint32_t tile = cell.gid & withoutFlips;
        Painted& part = parts[index++];
        if (tile == screen.floor())
            part = Painted::Floor;
        else if (!field.contains(cell.column, cell.row))
            part = Painted::Frame;
        else if (frameTiles.contains(tile))
            part = Painted::Wall;
    }
    // Then it is rather an arch of bricks.
    if (std::ranges::count(parts, Painted::Brick) <= std::ranges::count(parts, Painted::Wall))
        std::ranges::fill(parts, Painted::Brick);
    return parts;
}

} // namespace ringbrick::tiled
