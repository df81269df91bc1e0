#include "editor/tools/selecting.h"

#include "editor/tools/picking.h"

namespace ringbrick {

namespace {

class RubberBand : public Gesture {
public:
    RubberBand(ToolContext& context, const Pointer& press) : m_context(context), m_press(press)
    {
        if (press.modifiers.testFlag(Qt::ShiftModifier))
            m_kept = context.document.selection();
    }

    QString name() const override { return {}; }
    Preview preview() const override { return {.band = m_band, .cursor = Qt::ArrowCursor}; }

    void update(const Pointer& pointer) override
    {
        if (m_band || isDrag(m_press, pointer))
            m_band = Bounds::between(m_press.position, pointer.position);
        m_context.document.setSelection(
            m_band ? m_kept.united(objectsIn(m_context, {m_band->center(), m_band->size() / 2}))
                   : m_kept);
    }

    void finish() override
    {
        if (!m_band)
            m_context.document.setSelection(m_kept.toggled(clickedAt(m_context, m_press.position)));
    }

private:
    ToolContext& m_context;
    Pointer m_press;
    Selection m_kept;
    std::optional<Bounds> m_band;
};

} // namespace

std::unique_ptr<Gesture> selectByFrame(ToolContext& context, const Pointer& press)
{
    return std::make_unique<RubberBand>(context, press);
}

Grab::Grab(ToolContext& context, const Pointer& press)
    : m_context(context), m_press(press), m_grabbed(objectAt(context, press.position).first()),
      m_clicked(clickedAt(context, press.position))
{
    if (!context.document.selection().includes(objectAt(context, press.position)))
        context.document.setSelection(m_clicked);
}

Preview Grab::preview() const
{
    return {.cursor = m_isDragging ? Qt::SizeAllCursor : Qt::ArrowCursor};
}

void Grab::update(const Pointer& pointer)
{
    m_isDragging = m_isDragging || isDrag(m_press, pointer);
    if (!m_isDragging)
        return;
    m_context.document.rewind();
    drag(pointer, pointer.position - m_press.position);
}

void Grab::finish()
{
    if (!m_isDragging)
        m_context.document.setSelection(m_clicked);
}

bool grabs(const ToolContext& context, const Pointer& pointer)
{
    return !pointer.modifiers.testFlag(Qt::ShiftModifier) && brickAt(context, pointer.position);
}

Preview hoverToSelect(const ToolContext& context, const Pointer& pointer)
{
    return {.outlined = clickedAt(context, pointer.position), .cursor = Qt::ArrowCursor};
}

} // namespace ringbrick
