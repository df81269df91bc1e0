#include "editor/tools/tool_box.h"

#include "editor/tools/handles.h"

namespace ringbrick {

ToolBox::ToolBox(Document& document, QObject* parent)
    : QObject(parent), m_tools{selectTool(), blockTool(), ringTool(), brushTool(), eraserTool()},
      m_tool(&m_tools.front()), m_context{document}
{
    connect(&document, &Document::interrupted, this, [this] {
        if (std::exchange(m_gesture, nullptr))
            emit previewChanged();
    });
    connect(this, &ToolBox::optionsChanged, this, &ToolBox::previewChanged);
}

void ToolBox::setTool(std::string_view id)
{
    m_context.document.interrupt();
    m_tool = &*std::ranges::find_if(m_tools, [&](const Tool& tool) { return tool.id == id; });
    emit optionsChanged();
}

void ToolBox::setKind(const std::string& name)
{
    m_context.kindName = name;
    emit optionsChanged();
}

void ToolBox::setSnap(bool snap)
{
    m_context.snap = snap;
    emit optionsChanged();
}

void ToolBox::press(const Pointer& pointer)
{
    m_context.document.interrupt();
    std::unique_ptr<Gesture> gesture =
        m_tool->showsHandles ? dragHandle(m_context, pointer) : nullptr;
    if (!gesture)
        gesture = m_tool->press(m_context, pointer);
    if (gesture)
        m_context.document.begin(gesture->name());
    m_gesture = std::move(gesture);
    move(pointer);
}

void ToolBox::move(const Pointer& pointer)
{
    m_pointer = pointer;
    if (m_gesture)
        m_gesture->update(pointer);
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

Preview ToolBox::preview(double pixel) const
{
    Preview preview;
    if (m_gesture)
        preview = m_gesture->preview();
    else if (m_pointer)
        preview = m_tool->hover(m_context, *m_pointer);
    if (!m_tool->showsHandles || preview.band)
        return preview;
    if (const auto handle =
            m_pointer && !m_gesture ? handleAt(m_context, *m_pointer) : std::nullopt)
        preview = {.cursor = handle->cursor()};
    for (const Handle& handle : handlesOf(m_context, pixel))
        preview.handles.push_back(handle.position);
    return preview;
}

} // namespace ringbrick
