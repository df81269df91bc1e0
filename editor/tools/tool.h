#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>

#include <memory>

// Tools work in level coordinates and know no widget.

namespace ringbrick {

struct Pointer {
    Vec2 position;
    double pixel = 1; ///< The length of a screen pixel in the level, for tolerances.
    Qt::KeyboardModifiers modifiers;
};

/// A block, or one slot of a ring.
struct BrickRef {
    int index = 0;
    int slot = -1; ///< −1 for a block.

    bool isBlock() const { return slot < 0; }
    auto operator<=>(const BrickRef&) const = default;
};

/// What the canvas shows over the level on a tool's behalf.
struct Preview {
    std::vector<Block> blocks;     ///< To be placed.
    std::vector<BrickRef> painted; ///< To take the current kind.
    std::vector<BrickRef> erased;
    Selection outlined; ///< To be selected.
    std::vector<Vec2> handles;
    std::optional<Vec2> crosshair;
    std::optional<Bounds> band;
    Qt::CursorShape cursor = Qt::CrossCursor;
};

/// What every tool works with.
struct ToolContext {
    Document& document;
    std::string kindName;
    bool snap = true;

    const Level& level() const { return document.level(); }
    /// The chosen kind; failing that the palette's first, or a stand-in for an empty palette.
    const Kind& kind() const;
    /// Where kind() is in the palette, unless that is empty.
    std::optional<int> kindIndex() const;
    /// The kind's name, after adding it to the palette if need be. Inside a transaction.
    std::string useKind() const;
};

/// One press, drag and release. It edits inside a transaction that the ToolBox opens and closes.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Of its undo step.
    virtual QString name() const = 0;
    /// Called at the press, and for each move.
    virtual void update(const Pointer& pointer) = 0;
    /// Called at the release, before the commit.
    virtual void finish() {}
    virtual Preview preview() const { return {}; }
};

struct Tool {
    const char* id = nullptr; ///< Also names its icon.
    QString label;
    QString shortcut;
    QString hint;
    std::unique_ptr<Gesture> (*press)(ToolContext& context, const Pointer& pointer) = nullptr;
    Preview (*hover)(const ToolContext& context, const Pointer& pointer) = nullptr;
    bool showsHandles = false;

    Q_DECLARE_TR_FUNCTIONS(Tool)
};

Tool selectTool();
Tool blockTool();
Tool ringTool();
Tool brushTool();
Tool eraserTool();

/// Whether the pointer has gone far enough from `press` to make a drag of a click.
bool isDrag(const Pointer& press, const Pointer& now);

} // namespace ringbrick
