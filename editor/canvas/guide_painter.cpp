#include "editor/canvas/guide_painter.h"

#include "editor/tools/grid.h"
#include "engine/geometry/impact.h"
#include "engine/picture/board_colors.h"
#include "engine/picture/flat_look.h"
#include "engine/picture/level_painter.h"

#include <QPainter>

namespace ringbrick {
namespace {

constexpr double closestLines = 5; ///< Pixels.

/// The multiples of `pitch`, thinned out where they would crowd, from `from` to `to`.
std::vector<double> linesBetween(double from, double to, double pitch, const Viewport& viewport)
{
    while (pitch * viewport.scale < closestLines)
        pitch *= 2;
    std::vector<double> lines;
    for (auto line = static_cast<std::int64_t>(std::ceil(from / pitch));
         static_cast<double>(line) * pitch <= to; ++line)
        lines.push_back(static_cast<double>(line) * pitch);
    return lines;
}

void drawGrid(QPainter& painter, const Viewport& viewport, const Bounds& area, const Level& level)
{
    const Lattice lattice(level);
    QList<QLineF> lines;
    const auto addLines = [&](bool upright, const Bounds& part, double origin) {
        const auto across = upright ? &Vec2::x : &Vec2::y;
        const auto along = upright ? &Vec2::y : &Vec2::x;
        for (const double offset :
             linesBetween(part.min.*across - origin, part.max.*across - origin,
                          lattice.cell.*across, viewport)) {
            Bounds ends = part;
            ends.min.*across = ends.max.*across = origin + offset;
            if (level.arena.isRound()) {
                const double halfChord =
                    std::sqrt(std::max(square(level.arena.radius) - square(origin + offset), 0.0));
                ends.min.*along = std::max(ends.min.*along, -halfChord);
                ends.max.*along = std::min(ends.max.*along, halfChord);
            }
            if (!ends.isEmpty())
                lines.append({viewport.toScreen(ends.min), viewport.toScreen(ends.max)});
        }
    };
    addLines(false, area, lattice.origin.y);
    if (lattice.stagger == 0 || lattice.cell.y * viewport.scale < closestLines) {
        addLines(true, area, lattice.origin.x);
    } else {
        const double first = lattice.rowAt(area.min.y);
        for (int row = 0; first + row <= lattice.rowAt(area.max.y); ++row) {
            const Bounds cell = lattice.cellAt(0, first + row);
            addLines(true, area.intersected({{area.min.x, cell.min.y}, {area.max.x, cell.max.y}}),
                     cell.min.x);
        }
    }
    // Whole device pixels in a solid colour stay crisp, and meet without a seam between repaints.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing);
}

void drawSpoke(QPainter& painter, const Viewport& viewport, const Arena& arena, double degrees)
{
    const FlyingDisc ray{arena.center(), direction(degrees)};
    const double reach = arena.isRound() ? arena.radius : exitFromBounds(ray, arena.bounds()).time;
    painter.drawLine(viewport.toScreen(ray.position), viewport.toScreen(ray.at(reach)));
}

void drawPolarGuides(QPainter& painter, const Viewport& viewport, const Bounds& area,
                     const Level& level)
{
    const Arena& arena = level.arena;
    const double distance = length(area.center() - arena.center());
    const double reach = length(area.size()) / 2;
    const double farthest =
        arena.isRound() ? std::min(distance + reach, arena.radius) : distance + reach;
    const LevelPainter parts(painter, viewport, viewport.toScreen(area));
    painter.save();
    painter.setClipRect(viewport.toScreen(arena.bounds()));
    for (const double radius :
         linesBetween(std::max(distance - reach, 0.0), farthest, level.gridHeight(), viewport))
        painter.strokePath(parts.bandOutline({arena.center(), 0, radius}), painter.pen());
    painter.restore();
    for (int spoke = 0; spoke * Grid::spokeDegrees < 360; ++spoke)
        drawSpoke(painter, viewport, arena, spoke * Grid::spokeDegrees);
}

} // namespace

void drawGuides(QPainter& painter, const Viewport& viewport, const QRect& visible,
                const ToolContext& context)
{
    const Level& level = context.level();
    const Bounds area =
        viewport.toLevel(QRectF(visible).adjusted(-1, -1, 1, 1)).intersected(level.arena.bounds());
    if (area.isEmpty())
        return;
    const FlatLook look(context.document.pack(), level);
    const bool isPlain = &look.style() == &styleOf({}) && !look.backdrop();
    const bool isFine = painter.device()->devicePixelRatio() > 1.4;
    painter.setPen(QPen(isPlain ? boardColors::floor.lighter(isFine ? 160 : 140)
                                : faded(toQt(look.style().ink), isFine ? 44 : 30),
                        0));
    if (context.snap)
        (context.polar ? drawPolarGuides : drawGrid)(painter, viewport, area, level);

    painter.setPen(QPen(boardColors::accent.darker(isPlain ? 230 : 140), 1));
    for (const Isometry& copy : context.copies()) {
        // A mirror's axis, or the border of a fold.
        const double degrees = copy.mirrored ? 90 + copy.degrees / 2 : copy.degrees - 90;
        if (copy.mirrored || context.symmetry.folds > 1) {
            drawSpoke(painter, viewport, level.arena, degrees);
            drawSpoke(painter, viewport, level.arena, copy.mirrored ? degrees + 180 : -90);
        }
    }
}

} // namespace ringbrick
