#pragma once

#include "editor/tools/tool.h"
#include "engine/level/lattice.h"

namespace ringbrick {

/// The level's guides as they apply to a gesture that starts at one pointer event: rows and
/// columns, or circles and spokes. Ctrl turns snapping the other way.
class Grid {
public:
    static constexpr double spokeDegrees = 15;

    Grid(const ToolContext& context, const Pointer& pointer);

    bool snaps() const { return m_snaps; }
    bool isPolar() const { return m_polar; }
    /// The smallest move: half a cell when snapping, or else a round number near a pixel.
    Vec2 step() const { return m_step; }

    /// To whole steps on both axes.
    Vec2 stepped(Vec2 vector) const;
    /// To the guides.
    Vec2 snapped(Vec2 point) const;
    /// To the rows and columns, under polar guides too. `parts` is of each step.
    Vec2 onLines(Vec2 point, int parts = 1) const;
    /// Where a drag takes `start`. It snaps only the ways that it has really gone, so that what
    /// stands off the guides can be moved straight.
    Vec2 dragged(Vec2 start, Vec2 way, int parts = 1) const;
    /// That the sides of a snapped block keep from their guides: half of it each.
    double gap() const { return m_snaps ? m_lattice.gap : 0; }
    double snappedRadius(double radius) const;
    double snappedAngle(double degrees, double step = spokeDegrees) const;

    // Cells come as blocks of the current kind and shape. Lists leave out those beyond the arena.
    Block cellAt(Vec2 point) const;
    /// One cell thick, without a break.
    std::vector<Block> cellsAlong(Vec2 from, Vec2 to) const;
    /// A rectangle; or with polar guides the arc that reaches `sweep` degrees on from `from`.
    std::vector<Block> cellsBetween(Vec2 from, Vec2 to, double sweep) const;
    /// Those that share a side with `cell`.
    std::vector<Block> cellsBeside(const Block& cell) const;

private:
    Block rectCell(Vec2 index) const;
    int cellsInCircle(int circle) const;
    int circleOf(Vec2 point) const;
    Block polarCell(int circle, int index) const;
    Block cellOnTop(int circle) const;
    void addRow(std::vector<Block>& cells, double row, double left, double right) const;
    void addIfInArena(std::vector<Block>& cells, Block cell) const;

    Arena m_arena;
    std::string m_kind;
    int m_folds;
    bool m_snaps;
    bool m_polar;
    bool m_wedges;
    const ShapePreset* m_shape;
    double m_pixel;
    Vec2 m_step;
    Lattice m_lattice; ///< Without snapping, the first cell is centred on the pointer.
};

/// The least offset of the level's grid at which the mirrors take its cells to cells. A bond needs
/// the top-bottom mirror through the middle of a row.
Vec2 offsetForMirrors(const ToolContext& context);

/// Adds up the angle through which the pointer goes round a centre, past a full turn too.
class Sweep {
public:
    Sweep(Vec2 center, Vec2 start) : m_center(center), m_last(angleOf(start - center)) {}

    double follow(Vec2 point)
    {
        const double angle = angleOf(point - m_center);
        m_degrees += wrapped180(angle - std::exchange(m_last, angle));
        return m_degrees;
    }

private:
    Vec2 m_center;
    double m_last;
    double m_degrees = 0;
};

/// The slots of `count`, the first starting at 0°, that an arc passes over; each once.
std::vector<int> slotsSwept(int count, double startDegrees, double sweep);

/// The largest power of ten that is no more than `value`.
double roundBelow(double value);

} // namespace ringbrick
