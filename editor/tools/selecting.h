#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

// What the tools that select have in common.

/// A drag selects what its frame touches, and a click what is under it. Shift adds.
std::unique_ptr<Gesture> selectByFrame(ToolContext& context, const Pointer& press);

/// A press on a block or ring, which selects it unless it is selected already. A click selects as
/// clickedAt() says, and a drag does something with the selection.
class Grab : public Drag {
public:
    Grab(ToolContext& context, const Pointer& press);

    Preview preview() const override;
    void finish() final;

protected:
    BrickRef grabbed() const { return m_grabbed; }

private:
    BrickRef m_grabbed;
    Selection m_clicked;
};

/// Whether a press there makes a Grab.
bool grabs(const ToolContext& context, const Pointer& pointer);
Preview hoverToSelect(const ToolContext& context, const Pointer& pointer);

} // namespace ringbrick
