#include "editor/canvas/canvas.h"

#include "editor/canvas/scene_painter.h"

#include "editor/canvas/plot_painter.h"
#include "editor/document/level_edits.h"
#include "editor/tools/aim_path.h"
#include "editor/tools/grid.h"
#include "editor/tools/picking.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ringbrick {
namespace {

constexpr double fitMargin = 20;
constexpr double leastZoom = 0.05;
constexpr double mostZoom = 200;
constexpr double zoomPerNotch = 1.2;
constexpr int unitsPerNotch = 120;
constexpr double outlineMargin = 3; ///< Pixels that a block's outline reaches past it.

} // namespace

Canvas::Canvas(Document& document, ToolBox& tools, QWidget* parent)
    : QWidget(parent), m_document(document), m_tools(tools)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 180);
    setAccessibleName(tr("Level canvas"));
    connect(&document, &Document::changed, this, &Canvas::followChange);
    connect(&document, &Document::levelSwitched, this, &Canvas::fit);
    connect(&document, &Document::selectionChanged, this, [this] {
        refreshPreview();
        update();
    });
    connect(&tools, &ToolBox::previewChanged, this, &Canvas::refreshPreview);
    connect(&document, &Document::stageChanged, this, &Canvas::refreshAim);
    connect(&tools, &ToolBox::aimChanged, this, &Canvas::refreshAim);
    connect(&tools, &ToolBox::timeChanged, this, &Canvas::followTime);
    connect(&tools, &ToolBox::optionsChanged, this, qOverload<>(&QWidget::update));
}

Viewport Canvas::fittedViewport() const
{
    return Viewport::fitting(m_document.level().arena.bounds(),
                             QRectF(rect()).adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin));
}

void Canvas::fit()
{
    setViewport(fittedViewport());
    m_keepsFitted = true;
}

void Canvas::reveal(const Bounds& area)
{
    constexpr double smallestPixels = 12;
    if (area.isEmpty())
        return;
    const QRectF seen = m_viewport.toScreen(area);
    const bool isTiny = std::max(seen.width(), seen.height()) < smallestPixels;
    if (QRectF(rect()).contains(seen) && !isTiny)
        return;
    const Bounds shown = isTiny ? area.grown(8 * length(area.size()))
                                : area.united(m_document.level().arena.bounds());
    const double scale =
        std::clamp(
            Viewport::fitting(shown, QRectF(rect()).marginsRemoved(QMarginsF() + fitMargin)).scale /
                fittedViewport().scale,
            leastZoom, mostZoom) *
        fittedViewport().scale;
    const Vec2 middle = scale * length(shown.size()) > 2 * length({1.0 * width(), 1.0 * height()})
                            ? area.center()
                            : shown.center();
    setViewport({scale, fromQt(QRectF(rect()).center()) - middle * scale});
}

void Canvas::changeOverlays(const std::function<void(Overlays&)>& change)
{
    change(m_overlays);
    update();
}

void Canvas::setViewport(const Viewport& viewport)
{
    m_viewport = viewport;
    m_keepsFitted = false;
    refreshPreview();
    update();
    emit viewChanged();
}

void Canvas::zoomAt(QPointF pixel, double factor)
{
    const double scale = std::clamp(zoom() * factor, leastZoom, mostZoom) * fittedViewport().scale;
    setViewport({scale, fromQt(pixel) - m_viewport.toLevel(pixel) * scale});
}

void Canvas::panBy(QPointF pixels)
{
    setViewport({m_viewport.scale, m_viewport.offset + fromQt(pixels)});
}

Pointer Canvas::pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    return {m_viewport.toLevel(pixel), 1 / m_viewport.scale, modifiers};
}

int Canvas::calloutAt(QPointF pixel) const
{
    const std::vector<CalloutPlace> places =
        placesOf(m_overlays.callouts, m_viewport, m_tools.context().shown());
    const auto place = std::ranges::find_if(places, [pixel](const CalloutPlace& each) {
        return length(fromQt(each.badge - pixel)) <= Callout::badgeRadius;
    });
    return place == places.end() ? -1 : static_cast<int>(place - places.begin());
}

void Canvas::followChange(const Change& change)
{
    if (change.settings && (m_keepsFitted || zoom() < leastZoom || zoom() > mostZoom))
        fit();
    if (change.settings || change.palette || change.info || PlotPainter::hasWork(m_document) ||
        !m_document.groups().bodies().areStill())
        update();
    else
        updateArea(change.area, change.rings ? ScenePainter::overhang : outlineMargin);
    if (m_tools.context().aim)
        refreshAim();
    refreshPreview();
}

void Canvas::followTime()
{
    if (!m_document.groups().bodies().areStill() || PlotPainter::hasWork(m_document) ||
        !m_overlays.callouts.empty())
        update();
    for (const Ring& ring : m_document.level().rings)
        updateArea(ring.shape(m_document.level().arena).bounds(), outlineMargin);
    if (m_tools.context().aim)
        refreshAim();
}

void Canvas::refreshAim()
{
    m_aimPath.reset();
    update();
}

void Canvas::refreshPreview()
{
    const Preview preview = m_tools.preview(1 / m_viewport.scale);
    updateArea(m_previewArea, m_previewMargin);
    m_previewArea = ScenePainter::areaOf(preview, m_tools.context());
    m_previewMargin =
        m_tools.tool().handles == Handles::None ? outlineMargin : ScenePainter::overhang;
    updateArea(m_previewArea, m_previewMargin);
    if (m_panGrip || m_spaceHeld)
        setCursor(m_panGrip ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(preview.cursor);
}

void Canvas::updateArea(const Bounds& area, double margin)
{
    if (area.isEmpty())
        return;

    update(m_viewport.toScreen(area)
               .adjusted(-margin, -margin, margin, margin)
               .intersected(rect())
               .toAlignedRect());
}

bool Canvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int callout = calloutAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       callout < 0
                           ? QString()
                           : "<p>" + m_overlays.callouts[callout].text.toHtmlEscaped() + "</p>",
                       this);
    return true;
}

void Canvas::paintEvent(QPaintEvent* event)
{
    if (!m_aimPath)
        m_aimPath = aimPath(m_tools.context());
    QPainter painter(this);
    ScenePainter(painter, m_viewport, event->rect(), m_tools.context())
        .draw(m_tools.preview(1 / m_viewport.scale), *m_aimPath, m_overlays);
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    if (m_keepsFitted) {
        fit();
    } else if (event->oldSize().isValid()) {
        const QSize growth = event->size() - event->oldSize();
        panBy(QPointF(growth.width(), growth.height()) / 2);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panGrip = event->position();
        refreshPreview();
    } else if (event->button() == Qt::LeftButton) {
        // Tools that draw go through a badge, which must not keep them from the bricks under it.
        const int callout = calloutAt(event->position());
        if (callout >= 0 && m_tools.tool().handles == Handles::All)
            emit calloutClicked(callout);
        else
            m_tools.press(pointerAt(event->position(), event->modifiers()));
    } else if (event->button() == Qt::RightButton) {
        m_rightClickUsed = m_tools.isDragging() || m_tools.tool().handles == Handles::None;
        if (m_tools.isDragging())
            m_document.interrupt();
        else if (m_rightClickUsed)
            m_tools.pickUp(m_viewport.toLevel(event->position()));
    }
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (byMouse && m_rightClickUsed)
        return;
    m_document.interrupt();
    const Selection under =
        byMouse ? grabbedAt(m_tools.context(), m_viewport.toLevel(QPointF(event->pos())))
                : Selection();
    if (!m_document.selection().includes(under))
        m_document.setSelection(
            clickedAt(m_tools.context(), m_viewport.toLevel(QPointF(event->pos()))));
    emit menuRequested(event->globalPos());
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panGrip)
        panBy(event->position() - *std::exchange(m_panGrip, event->position()));
    m_tools.move(pointerAt(event->position(), event->modifiers()));
    emit pointerMoved(m_viewport.toLevel(event->position()));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_panGrip.reset();
    m_tools.move(pointerAt(event->position(), event->modifiers()));
    if (event->button() == Qt::LeftButton)
        m_tools.release();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    // Two fingers on a touchpad pan, as everywhere else; a wheel, or Ctrl, zooms.
    if (event->modifiers().testFlag(Qt::ShiftModifier) && !m_document.selection().rings.empty())
        changeCount(event->angleDelta().x() + event->angleDelta().y());
    else if (event->phase() != Qt::NoScrollPhase &&
             !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta());
    else
        zoomAt(
            event->position(),
            std::pow(zoomPerNotch, static_cast<double>(event->angleDelta().y()) / unitsPerNotch));
    m_tools.move(pointerAt(event->position(), event->modifiers()));
}

void Canvas::changeCount(int wheelUnits)
{
    m_wheelUnits += wheelUnits;
    m_tools.stepRingCounts(m_wheelUnits / unitsPerNotch);
    m_wheelUnits %= unitsPerNotch;
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Space:
        m_spaceHeld = true;
        refreshPreview();
        break;
    case Qt::Key_Escape:
        if (m_tools.isDragging())
            m_document.interrupt();
        else if (m_document.selection() == Selection())
            m_tools.clearAim();
        else
            m_document.setSelection({});
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        nudge({event->key() == Qt::Key_Left ? -1.0 : 1.0, 0}, event->modifiers());
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        nudge({0, event->key() == Qt::Key_Up ? -1.0 : 1.0}, event->modifiers());
        break;
    default:
        if (const int kind = event->key() - Qt::Key_1;
            kind >= 0 && kind < std::min<std::ptrdiff_t>(9, std::ssize(m_document.pack().kinds)))
            m_tools.setKind(m_document.pack().kinds[kind].name);
        else
            event->ignore();
    }
}

void Canvas::nudge(Vec2 way, Qt::KeyboardModifiers modifiers)
{
    const Vec2 step = Grid(m_tools.context(), pointerAt({}, modifiers)).step();
    m_document.perform(tr("Nudge"), [&] {
        const Selection& selection = m_document.selection();
        if (!selection.isEmpty())
            moveObjects(
                m_document, selection,
                m_tools.context().offsetFor(selection.first(), {way.x * step.x, way.y * step.y}));
    });
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        refreshPreview();
    }
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    m_tools.leave();
    emit pointerMoved(std::nullopt);
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/)
{
    // The release of the key or the button may never arrive.
    m_spaceHeld = false;
    m_panGrip.reset();
    m_tools.release();
}

} // namespace ringbrick
