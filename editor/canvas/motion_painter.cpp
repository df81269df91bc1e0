#include "editor/canvas/motion_painter.h"

#include "engine/level/groups.h"
#include "engine/picture/board_colors.h"
#include <QPainter>

namespace ringbrick {

namespace {

// Past these, the marks would hide the level and slow the canvas.
constexpr int mostTracks = 200;
constexpr int mostGhostBricks = 300;

} // namespace

MotionPainter::MotionPainter(QPainter& painter, const Viewport& viewport, const LevelPainter& parts,
                             const ToolContext& context)
    : m_painter(painter), m_viewport(viewport), m_parts(parts), m_context(context)
{
}

void MotionPainter::draw()
{
    const std::string& selected = m_context.document.selection().group;
    m_painter.setBrush(Qt::NoBrush);
    if (motionCount(m_context.level().groups) <= mostTracks) {
        for (const auto& [name, group] : m_context.level().groups) {
            if (const auto track = name == selected ? std::nullopt : Track::of(m_context, name))
                drawTrack(*track, QPen(faded(boardColors::quietText, 130), 1));
        }
    }
    if (const auto track = Track::of(m_context, selected)) {
        drawGhosts(*track, selected);
        // The dark line under it shows it on bricks of any colour.
        drawTrack(*track, QPen(faded(boardColors::surround, 150), 3.5, Qt::SolidLine, Qt::RoundCap,
                               Qt::RoundJoin));
        drawTrack(*track,
                  QPen(boardColors::accent, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawPoints(*track);
    }
}

void MotionPainter::drawTrack(const Track& track, const QPen& pen)
{
    const Motion& motion = track.motion();
    QPolygonF line;
    for (const Vec2 point : track.line())
        line.append(pixelOf(track, point));
    m_painter.setPen(pen);
    m_painter.drawPolyline(line);
    if (motion.turns()) {
        const QPointF pivot = pixelOf(track, motion.pivot);
        m_painter.drawEllipse(pivot, 3, 3);
        m_painter.drawLine(pivot, pixelOf(track, track.onArc(0)));
    }
    // What goes one way only has an arrow, clear of its handles.
    if (motion.type == MotionType::Orbit || motion.type == MotionType::Spin || motion.closed) {
        const qsizetype piece =
            motion.type == MotionType::Spin ? line.size() * 2 / 3 : line.size() / 8;
        drawArrowHead(line[piece] + (line[piece + 1] - line[piece]) * 0.3, line[piece]);
    }
}

void MotionPainter::drawArrowHead(QPointF tip, QPointF from)
{
    const Vec2 back = normalized(fromQt(from - tip), {}) * 7;
    m_painter.drawPolyline(QPolygonF{tip + toQt(rotated(back, direction(32))), tip,
                                     tip + toQt(rotated(back, direction(-32)))});
}

void MotionPainter::drawGhosts(const Track& track, const std::string& name)
{
    const Level& level = m_context.level();
    const GroupIndex& groups = m_context.document.groups();
    const Block plain;
    std::vector<std::pair<const Block*, Box>> boxes = {
        {&plain, {groups.boundsOf(name).center(), groups.boundsOf(name).size() / 2}}};
    Selection members;
    if (groups.countOf(name) <= mostGhostBricks) {
        members = groups.membersOf(name);
        boxes.clear();
    }
    // What is in its children stands as it does now within the group.
    const PosedLevel shown = m_context.shown();
    const Placement undone = shown.placementOfGroup(name).inverse();
    for (const int index : members.blocks) {
        const Block& block = level.blocks[index];
        boxes.emplace_back(&block, block.group == name ? block.box() : undone.of(shown.box(index)));
    }
    for (const Placement& pose : track.ghosts()) {
        // One path, so that a stack's ghosts are no brighter than a block's.
        QPainterPath ghost;
        for (const auto& [block, drawn] : boxes) {
            if (const Box box = track.frame().of(pose.of(drawn)); m_parts.isVisible(box.bounds()))
                ghost.addPath(m_parts.outline(*block, box, 0.5));
        }
        for (const int index : members.rings)
            ghost.addPath(
                m_parts.bandOutline(track.frame().of(pose.of(undone.of(shown.ring(index))))));
        m_painter.strokePath(ghost, QPen(faded(boardColors::accent, 95), 1.01));
    }
}

void MotionPainter::drawPoints(const Track& track)
{
    const std::vector<PathPoint>& points = track.motion().points;
    for (int index = 0; index < std::ssize(points); ++index) {
        const QPointF center = pixelOf(track, track.anchor() + points[index].offset);
        m_painter.setPen(QPen(boardColors::accent, 2));
        if (m_context.document.selection().point == index)
            m_painter.drawEllipse(center, 8, 8);
        m_painter.setPen(QPen(boardColors::text, 2));
        if (points[index].pause > 0) {
            for (const double x : {10, 14})
                m_painter.drawLine(center + QPointF(x, -14), center + QPointF(x, -8));
        }
    }
}

} // namespace ringbrick
