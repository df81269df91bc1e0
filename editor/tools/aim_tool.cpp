#include "editor/tools/tool.h"

namespace ringbrick {
namespace {

class DragAim : public Gesture {
public:
    DragAim(ToolContext& context, const Pointer& press) : m_context(context), m_press(press) {}

    QString name() const override { return {}; }

    void update(const Pointer& pointer) override
    {
        if (isDrag(m_press, pointer) && m_context.level().arena.contains(m_press.position))
            m_context.aim = {m_press.position, normalized(pointer.position - m_press.position)};
        else
            m_context.aim.reset();
    }

private:
    ToolContext& m_context;
    Pointer m_press;
};

std::unique_ptr<Gesture> pressAim(ToolContext& context, const Pointer& pointer)
{
    return std::make_unique<DragAim>(context, pointer);
}

Preview hoverAim(const ToolContext& /*context*/, const Pointer& /*pointer*/)
{
    return {};
}

} // namespace

Tool aimTool()
{
    return {"aim",
            Tool::tr("Aim"),
            "A",
            Tool::tr("Drag from any point to see the ball's path, and F4 plays it. It stays while "
                     "you edit; a click or Esc clears it."),
            pressAim,
            hoverAim};
}

} // namespace ringbrick
