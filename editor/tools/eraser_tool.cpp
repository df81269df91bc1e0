#include "editor/tools/tool.h"

#include "editor/tools/painting.h"
#include "editor/tools/picking.h"

namespace ringbrick {
namespace {

class Erase : public Gesture {
public:
    Erase(ToolContext& context, const Pointer& press) : m_context(context), m_last(press.position)
    {
    }

    QString name() const override { return Tool::tr("Erase"); }

    void update(const Pointer& pointer) override
    {
        const Vec2 from = std::exchange(m_last, pointer.position);
        eraseBricks(m_context, bricksAlong(m_context, from, m_last));
    }

private:
    ToolContext& m_context;
    Vec2 m_last;
};

std::unique_ptr<Gesture> press(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<Erase>(context, pointer);
}

Preview hover(const ToolContext& context, const Pointer& pointer)
{
    return {.erased = bricksAlong(context, pointer.position, pointer.position)};
}

} // namespace

Tool eraserTool()
{
    return {"eraser", Tool::tr("Eraser"),
            "E",      Tool::tr("Click or drag to remove blocks and to empty ring slots."),
            press,    hover};
}

} // namespace ringbrick
