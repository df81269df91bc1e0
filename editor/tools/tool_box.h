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
    void setKind(const std::string& name);
    void setSnap(bool snap);

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release();
    /// The pointer has left the canvas.
    void leave();
    bool isDragging() const { return m_gesture != nullptr; }

    /// `pixel` as in Pointer.
    Preview preview(double pixel) const;

signals:
    /// The tool or one of its options.
    void optionsChanged();
    void previewChanged();

private:
    std::vector<Tool> m_tools;
    const Tool* m_tool;
    ToolContext m_context;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<Pointer> m_pointer;
};

} // namespace ringbrick
