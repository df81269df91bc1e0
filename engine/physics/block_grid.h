#pragma once

#include "engine/geometry/impact.h"

#include <algorithm>
#include <vector>

namespace ringbrick {

/// The broad phase: a uniform grid whose cells list the blocks that a ball centred there can touch.
class BlockGrid {
public:
    BlockGrid() = default;
    /// Ball centres stay within `field`.
    BlockGrid(std::span<const Box> blocks, double ballRadius, const Bounds& field);

    /// For things of any shape, by where a ball's centre can touch each; empty for nowhere.
    BlockGrid(std::vector<Bounds> reaches, double ballRadius, const Bounds& field);

    /// The most blocks in one cell.
    int deepestCell() const { return m_deepestCell; }

    /// In rising order.
    std::span<const int> blocksNear(Vec2 point) const
    {
        return m_bounds.contains(point) ? cell(columnOf(point.x), rowOf(point.y))
                                        : std::span<const int>{};
    }

    /// Calls `visit(block)` for every block that may reach into `area`, once for each of its cells.
    template <class Visit>
    void search(const Bounds& area, const Visit& visit) const
    {
        any(area, [&](int block) {
            visit(block);
            return false;
        });
    }

    /// Like search(), but stops at the first block that `matches`.
    template <class Test>
    bool any(const Bounds& area, const Test& matches) const
    {
        if (m_entries.empty())
            return false;
        for (int row = rowOf(area.min.y); row <= rowOf(area.max.y); ++row) {
            for (int column = columnOf(area.min.x); column <= columnOf(area.max.x); ++column) {
                if (std::ranges::any_of(cell(column, row), matches))
                    return true;
            }
        }
        return false;
    }

    /// Calls `visit(block)` cell by cell along the flight, up to time `limit`, which `visit` may
    /// lower. A block in several cells is visited again.
    template <class Visit>
    void walk(const FlyingDisc& flight, const double& limit, const Visit& visit) const
    {
        walkCells(flight, limit, [&](std::span<const int> blocks) {
            for (const int block : blocks)
                visit(block);
        });
    }

    /// Likewise, but each is visited once.
    template <class Visit>
    void walkOnce(const FlyingDisc& flight, const double& limit, const Visit& visit) const
    {
        // A block's cells make a rectangle, which a straight flight cannot come back into.
        std::span<const int> before;
        walkCells(flight, limit, [&](std::span<const int> blocks) {
            auto seen = before.begin();
            for (const int block : blocks) {
                while (seen != before.end() && *seen < block)
                    ++seen;
                if (seen == before.end() || *seen != block)
                    visit(block);
            }
            before = blocks;
        });
    }

private:
    template <class Visit>
    void walkCells(const FlyingDisc& flight, const double& limit, const Visit& visit) const
    {
        const std::optional<double> entry =
            m_bounds.contains(flight.position) ? 0 : entryTime(flight);
        if (!entry || *entry > limit)
            return;
        const Vec2 start = flight.at(*entry);
        const int column = columnOf(start.x);
        const int row = rowOf(start.y);
        std::array axes{Axis(column, flight.position.x - m_bounds.min.x, flight.velocity.x,
                             m_cellSize.x, m_columns, 1),
                        Axis(row, flight.position.y - m_bounds.min.y, flight.velocity.y,
                             m_cellSize.y, m_rows, m_columns)};
        // Branches cost more than arithmetic here, as the processor cannot foresee them.
        for (int index = row * m_columns + column;;) {
            visit(cell(index));
            Axis& next = axes[axes[0].crossing < axes[1].crossing ? 0 : 1];
            if (next.crossing > limit || --next.cellsLeft < 0)
                return;
            next.crossing += next.period;
            index += next.stride;
        }
    }

    /// The walk's progress along one axis.
    struct Axis {
        Axis(int first, double position, double velocity, double cellSize, int cells,
             int cellStride)
        {
            const int isRising = velocity > 0 ? 1 : 0;
            stride = (2 * isRising - 1) * cellStride;
            cellsLeft = first + isRising * (cells - 1 - 2 * first);
            if (velocity != 0) {
                crossing = ((first + isRising) * cellSize - position) / velocity;
                period = cellSize / std::abs(velocity);
            }
        }

        int stride;
        int cellsLeft;
        double crossing = infinity; ///< When the flight enters the next cell.
        double period = 0;
    };

    static int indexOf(double cells, int count)
    {
        return static_cast<int>(std::clamp(cells, 0.0, count - 1.0));
    }
    int columnOf(double x) const
    {
        return indexOf((x - m_bounds.min.x) * m_cellsPerUnit.x, m_columns);
    }
    int rowOf(double y) const { return indexOf((y - m_bounds.min.y) * m_cellsPerUnit.y, m_rows); }
    std::span<const int> cell(int column, int row) const { return cell(row * m_columns + column); }
    std::span<const int> cell(int index) const
    {
        return {m_entries.data() + m_firstEntry[index], m_entries.data() + m_firstEntry[index + 1]};
    }
    std::optional<double> entryTime(const FlyingDisc& flight) const;
    void cover(std::vector<Bounds> reaches, double margin, const Bounds& field);
    void divide(std::span<const Bounds> reaches);
    void fill(std::span<const Bounds> reaches);

    Bounds m_bounds;
    Vec2 m_cellSize;
    Vec2 m_cellsPerUnit;
    int m_columns = 0;
    int m_rows = 0;
    int m_deepestCell = 0;
    std::vector<int> m_firstEntry; ///< Per cell, and one more for the end.
    std::vector<int> m_entries;
};

} // namespace ringbrick
