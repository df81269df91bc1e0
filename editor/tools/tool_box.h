#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// Holds the tools and their options, and runs the current one's gestures.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Document& document, QObject* parent = nullptr);

    const std::vector<Tool>& tools() const { return m_tools; }
    const Tool& tool() const { return *m_tool; }
    const ToolContext& context() const { return m_context; }

    void setTool(std::string_view id);
    void changeOptions(const std::function<void(ToolOptions&)>& change);
    /// It alone.
    void setKind(const std::string& name);
    /// Nothing paints with one kind. Where only one is chosen, a pattern takes in the next ones.
    void setPattern(std::optional<Pattern> pattern);
    void setTime(double seconds);
    void clearAim();
    /// A run of these is one undo step, and carries the painted pattern over once, from the first
    /// count.
    void stepRingCounts(int steps);

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release();
    /// The pointer has left the canvas.
    void leave();
    /// Takes up the kind, and for the drop brush the drop, of the brick at `point`.
    void pickUp(Vec2 point);
    bool isDragging() const { return m_gesture != nullptr; }
    /// Nothing while it is off the canvas.
    const std::optional<Pointer>& pointer() const { return m_pointer; }

    /// `pixel` as in Pointer.
    Preview preview(double pixel) const;

signals:
    /// The tool or one of its options.
    void optionsChanged();
    void timeChanged();
    void aimChanged();
    void previewChanged();

private:
    std::vector<Tool> m_tools;
    const Tool* m_tool;
    ToolContext m_context;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<Pointer> m_pointer;
    int m_countSteps = 0;
};

} // namespace ringbrick
