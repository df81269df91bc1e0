#pragma once

#include "editor/tools/tool.h"

// What the painting tools share: every one of them makes PaintTargets, and these functions do the
// rest.

namespace ringbrick {

/// Paints the targets and their copies, inside a transaction.
void paint(const ToolContext& context, const PaintTargets& targets, Ink ink);

/// Likewise, but without copies.
void paintOnly(const ToolContext& context, PaintTargets targets, Ink ink);

/// Shows what paint() would do.
Preview paintPreview(const ToolContext& context, const PaintTargets& targets, Ink ink);

/// The brick or slot under the pointer, or else the free cell there.
PaintTargets targetsAt(const ToolContext& context, const Pointer& pointer);

/// Whether no block or ring lies on the cell, but for a sliver.
bool isFree(const ToolContext& context, const Block& cell);

/// A gesture whose targets follow the pointer, shrinking as well as growing.
class StretchGesture : public Gesture {
public:
    explicit StretchGesture(ToolContext& context) : m_context(context) {}

    void update(const Pointer& pointer) final;

protected:
    const ToolContext& context() const { return m_context; }

private:
    /// Must not depend on what the gesture has painted so far.
    virtual PaintTargets targetsTo(const Pointer& pointer) = 0;

    ToolContext& m_context;
    PaintTargets m_painted;
};

} // namespace ringbrick
