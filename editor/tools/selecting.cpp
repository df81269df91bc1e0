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
        if (m_band)
            return;
        // Shift+click takes the one selected object away; it does not go on to what is under it.
        const Selection grabbed = grabbedAt(m_context, m_press.position);
        m_context.document.setSelection(
            m_kept.toggled(grabbed == m_kept ? grabbed : clickedAt(m_context, m_press.position)));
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
    : Drag(context, press), m_grabbed(grabbedAt(context, press.position).first()),
      m_clicked(clickedAt(context, press.position))
{
    if (!context.document.selection().includes(grabbedAt(context, press.position)))
        context.document.setSelection(m_clicked);
}

Preview Grab::preview() const
{
    return {.cursor = isDragging() ? Qt::SizeAllCursor : Qt::ArrowCursor};
}

void Grab::finish()
{
    if (!isDragging())
        context().document.setSelection(m_clicked);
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
