#include "editor/tools/tool_box.h"

#include "editor/document/arrange.h"
#include "editor/tools/curve_handles.h"
#include "editor/tools/handles.h"
#include "editor/tools/patterns.h"
#include "editor/tools/picking.h"

namespace ringbrick {

namespace {

std::vector<Vec2>& marksFor(const Handle& handle, Preview& preview)
{
    if (handle.role == Handle::Role::NewPathPoint || handle.role == Handle::Role::NewCorner)
        return preview.buds;
    return handle.resizes() || handle.role == Handle::Role::PathPoint ||
                   handle.role == Handle::Role::CurvePoint
               ? preview.grips
               : preview.knobs;
}

} // namespace

ToolBox::ToolBox(Document& document, QObject* parent)
    : QObject(parent), m_tools{selectTool(), blockTool(), ringTool(), curveTool(),  textTool(),
                               brushTool(),  areaTool(),  fillTool(), eraserTool(), dropTool(),
                               motionTool(), linkTool(),  aimTool(),  stampTool()},
      m_tool(&m_tools.front()), m_context{{}, document}
{
    connect(&document, &Document::interrupted, this, [this] {
        if (std::exchange(m_gesture, nullptr))
            emit previewChanged();
    });
    connect(&document, &Document::levelSwitched, this, [this] {
        m_context.strokeEnd.reset();
        clearAim();
    });
    connect(&document, &Document::stageChanged, this, &ToolBox::previewChanged);
    connect(this, &ToolBox::optionsChanged, this, &ToolBox::previewChanged);
    connect(this, &ToolBox::timeChanged, this, &ToolBox::previewChanged);
}

void ToolBox::setTool(std::string_view id)
{
    m_context.document.interrupt();
    Selection withoutPoint = m_context.document.selection();
    withoutPoint.point.reset();
    m_context.document.setSelection(std::move(withoutPoint));
    m_tool = &*std::ranges::find_if(m_tools, [&](const Tool& tool) { return tool.id == id; });
    emit optionsChanged();
}

void ToolBox::changeOptions(const std::function<void(ToolOptions&)>& change)
{
    change(m_context);
    emit optionsChanged();
}

void ToolBox::setKind(const std::string& name)
{
    changeOptions([&](ToolOptions& options) {
        options.kindName = name;
        options.moreKinds.clear();
    });
}

void ToolBox::setPattern(std::optional<Pattern> pattern)
{
    changeOptions([&](ToolOptions& options) {
        if (!pattern)
            options.moreKinds.clear();
        else if (m_context.kindNames().size() == 1)
            options.moreKinds = kindsToGoWith(m_context, *pattern);
        options.pattern = pattern.value_or(options.pattern);
    });
}

void ToolBox::setTime(double seconds)
{
    if (std::exchange(m_context.time, seconds) != seconds)
        emit timeChanged();
}

void ToolBox::clearAim()
{
    if (std::exchange(m_context.aim, std::nullopt))
        emit aimChanged();
}

void ToolBox::stepRingCounts(int steps)
{
    Document& document = m_context.document;
    if (steps == 0 || isDragging())
        return;
    m_countSteps = (document.isAmending(this) ? m_countSteps : 0) + steps;
    document.amend(this, tr("Change Count"), [&] { changeRingCounts(document, m_countSteps); });
}

void ToolBox::press(const Pointer& pointer)
{
    m_context.document.interrupt();
    std::unique_ptr<Gesture> gesture;
    if (const auto handle = handleAt(m_context, m_tool->handles, pointer))
        gesture = dragHandle(m_context, pointer, *handle);
    else
        gesture = m_tool->press(m_context, pointer);
    m_context.document.begin(gesture->name());
    m_gesture = std::move(gesture);
    move(pointer);
}

void ToolBox::move(const Pointer& pointer)
{
    m_pointer = pointer;
    const std::optional<Aim> aim = m_context.aim;
    if (m_gesture)
        m_gesture->update(pointer);
    if (aim != m_context.aim)
        emit aimChanged();
    emit previewChanged();
}

void ToolBox::release()
{
    if (const std::unique_ptr<Gesture> gesture = std::exchange(m_gesture, nullptr)) {
        gesture->finish();
        m_context.document.commit();
    }
    emit previewChanged();
}

void ToolBox::leave()
{
    m_pointer.reset();
    emit previewChanged();
}

void ToolBox::pickUp(Vec2 point)
{
    const auto found = brickAt(m_context, point);
    const auto brick = found ? contentOf(m_context.level(), *found) : std::nullopt;
    if (!brick)
        return;
    changeOptions([&](ToolOptions& options) {
        options.kindName = brick->kind;
        options.moreKinds.clear();
        if (m_tool->id == std::string_view("drop"))
            options.drop = brick->drop;
    });
}

Preview ToolBox::preview(double pixel) const
{
    Preview preview;
    if (m_gesture) {
        preview = m_gesture->preview();
    } else if (m_pointer) {
        const auto handle = handleAt(m_context, m_tool->handles, *m_pointer);
        preview =
            handle ? Preview{.cursor = handle->cursor()} : m_tool->hover(m_context, *m_pointer);
    }
    for (const Handle& handle :
         handlesOf(m_context, preview.band ? Handles::None : m_tool->handles, pixel))
        marksFor(handle, preview).push_back(handle.position);
    if (!preview.band && (m_tool->handles == Handles::All || m_tool->handles == Handles::OfCurve))
        preview.lines = curveGuides(m_context);
    return preview;
}

} // namespace ringbrick
