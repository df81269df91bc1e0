#include "editor/tools/tool.h"

#include "editor/document/conform.h"
#include "editor/document/level_edits.h"
#include "editor/tools/grid.h"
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
            m_context.document.setSelection(m_kept.toggled(objectAt(m_context, m_press.position)));
    }

private:
    ToolContext& m_context;
    Pointer m_press;
    Selection m_kept;
    std::optional<Bounds> m_band;
};

class Move : public Gesture {
public:
    Move(ToolContext& context, const Pointer& press, Selection grabbed)
        : m_context(context), m_press(press), m_grabbed(std::move(grabbed))
    {
        const Level& level = context.level();
        if (m_grabbed.rings.empty()) {
            const Block& block = level.blocks[m_grabbed.blocks[0]];
            m_anchor = context.polar ? block.center() : Vec2{block.x, block.y};
        } else {
            m_anchor = level.rings[m_grabbed.rings[0]].shape(level.arena).center;
        }
    }

    QString name() const override { return Tool::tr("Move"); }
    Preview preview() const override
    {
        return {.cursor = m_dragging ? Qt::SizeAllCursor : Qt::ArrowCursor};
    }

    void update(const Pointer& pointer) override
    {
        m_dragging = m_dragging || isDrag(m_press, pointer);
        if (!m_dragging)
            return;
        const Vec2 target =
            Grid(m_context, pointer).snapped(m_anchor + pointer.position - m_press.position);
        Document& document = m_context.document;
        document.rewind();
        moveObjects(document, document.selection(), tidied(target - m_anchor));
    }

    void finish() override
    {
        if (!m_dragging)
            m_context.document.setSelection(m_grabbed);
    }

private:
    ToolContext& m_context;
    Pointer m_press;
    Selection m_grabbed;
    Vec2 m_anchor; ///< The point of the grabbed object that snaps.
    bool m_dragging = false;
};

std::unique_ptr<Gesture> pressSelect(ToolContext& context, const Pointer& pointer)
{
    const Selection object = objectAt(context, pointer.position);
    if (object.isEmpty() || pointer.modifiers.testFlag(Qt::ShiftModifier))
        return std::make_unique<RubberBand>(context, pointer);
    if (!context.document.selection().includes(object))
        context.document.setSelection(object);
    return std::make_unique<Move>(context, pointer, object);
}

Preview hoverSelect(const ToolContext& context, const Pointer& pointer)
{
    return {.outlined = objectAt(context, pointer.position), .cursor = Qt::ArrowCursor};
}

} // namespace

Tool selectTool()
{
    return {
        "select",
        Tool::tr("Select"),
        "S",
        Tool::tr(
            "Click or drag a frame to select; Shift adds. Drag to move, or a handle to resize."),
        pressSelect,
        hoverSelect,
        Handles::All};
}

} // namespace ringbrick
