#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

// What the tools that select have in common.

/// A drag selects what its frame touches, and a click what is under it. Shift adds.
std::unique_ptr<Gesture> selectByFrame(ToolContext& context, const Pointer& press);

/// A press on a block or ring, which selects it unless it is selected already. A click selects as
/// clickedAt() says, and a drag does something with the selection.
class Grab : public Gesture {
public:
    Grab(ToolContext& context, const Pointer& press);

    Preview preview() const override;
    void update(const Pointer& pointer) final;
    void finish() final;

protected:
    const ToolContext& context() const { return m_context; }
    BrickRef grabbed() const { return m_grabbed; }

private:
    /// The level is as it was at the press. `way` is from there, as it is shown.
    virtual void drag(const Pointer& pointer, Vec2 way) = 0;

    ToolContext& m_context;
    Pointer m_press;
    BrickRef m_grabbed;
    Selection m_clicked;
    bool m_isDragging = false;
};

/// Whether a press there makes a Grab.
bool grabs(const ToolContext& context, const Pointer& pointer);
Preview hoverToSelect(const ToolContext& context, const Pointer& pointer);

} // namespace ringbrick
