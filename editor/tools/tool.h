#pragma once

#include "editor/document/document.h"
#include "editor/document/plot_edits.h"
#include "editor/document/shape_presets.h"
#include "editor/tools/symmetry.h"
#include "engine/level/brick_order.h"

#include <QCoreApplication>

#include <memory>

// Tools work in level coordinates and know no widget.

namespace ringbrick {

struct Pointer {
    Vec2 position;
    double pixel = 1; ///< The length of a screen pixel in the level, for tolerances.
    Qt::KeyboardModifiers modifiers;
};

/// What painting does to a brick.
enum class Ink {
    Kind, ///< Also fills empty slots and free cells.
    Drop,
    Erase,
};

/// Where painting goes.
struct PaintTargets {
    std::vector<BrickRef> bricks;
    std::vector<Block> blocks; ///< New ones, which take the place of any that they land on.
    std::map<BrickRef, std::string> kinds; ///< Of those bricks that are not to get the chosen one.

    bool operator==(const PaintTargets&) const = default;
};

/// What the canvas shows over the level on a tool's behalf.
struct Preview {
    PaintTargets targets;
    Ink ink = Ink::Kind;
    Selection outlined;
    std::vector<Vec2> grips; ///< Handles that resize.
    std::vector<Vec2> knobs; ///< Handles that turn or move.
    std::vector<Vec2> buds;  ///< Handles that add a point.
    std::vector<Vec2> crosshairs;
    std::vector<std::vector<Vec2>> lines;
    std::optional<Bounds> band;
    Qt::CursorShape cursor = Qt::CrossCursor;
    std::shared_ptr<const Pack> ghost; ///< A level's bricks to show faintly, in their own colours.
};

/// How several kinds are shared out. On a ring or a curve, across is along it.
enum class Pattern { Alternate, Checker, Rows, GradientAcross, GradientDown, Random };

struct ToolOptions {
    std::string kindName;
    std::vector<std::string> moreKinds; ///< With any, painting follows `pattern`.
    Pattern pattern = Pattern::Alternate;
    int seed = 1;
    int shapeIndex = 0; ///< In shapePresets().
    bool polarWedges = true;
    int gates = 0; ///< In a new ring.
    CurveType curveType = CurveType::Arc;
    Laying laying = Laying::Wedges;
    int curveCount = 0;                 ///< As in Curve.
    std::optional<double> curveSpacing; ///< A cell's width, until it is set.
    QString text = "ABC";
    int every = 2;                  ///< Which bricks are "every Nth": this many apart,
    int firstOfEvery = 1;           ///< from this one.
    std::string drop = "multiball"; ///< Empty takes drops away.
    std::optional<Link>
        link; ///< What a dragged link is. When not set, walls vanish and other bricks arrive.
    bool snap = true;
    bool polar = false; ///< Circles and spokes about the arena's centre in place of the grid.
    Symmetry symmetry;
    std::shared_ptr<const Pack> stamp; ///< The first built-in one when null.
    Isometry stampTurn;                ///< About the stamp's own centre.

    const ShapePreset& shape() const { return shapePresets()[shapeIndex]; }
    /// Only boxes become wedges.
    Laying curveLaying() const
    {
        return laying == Laying::Wedges && !shape().isBox() ? Laying::Turned : laying;
    }
};

/// A shot whose path the canvas shows.
struct Aim {
    Vec2 from;
    Vec2 heading;

    bool operator==(const Aim&) const = default;
};

/// What every tool works with.
struct ToolContext : ToolOptions {
    Document& document;
    double time = 0; ///< Seconds into play at which the level is shown and picked.
    std::optional<Aim> aim;
    std::optional<Vec2> strokeEnd; ///< Where Shift+click draws a line from.

    const Level& level() const { return document.level(); }
    // The level as it is shown.
    PosedLevel shown() const { return document.levelAt(time); }
    RingShape ringShape(int index) const { return shown().ring(index); }
    std::vector<int> blocksNear(const Bounds& area) const
    {
        return document.blocksShownNear(area, time);
    }
    /// Those that are not hidden.
    std::vector<int> rings() const { return document.ringsShown(); }
    bool isLocked(BrickRef brick) const;
    /// Where the selection's first object has been taken.
    Placement placementOfSelection() const;
    /// Or else it does not look as it is drawn, and no frame fits it.
    bool isSelectionInOnePose() const;
    /// Where to flip or turn it about, as it is drawn, so that it stays where it is shown.
    Vec2 selectionPivot() const;
    /// By how much the selection must be moved for `grabbed`, a part of it, to be shown `way`
    /// further.
    Vec2 offsetFor(BrickRef grabbed, Vec2 way) const;

    std::vector<Isometry> copies() const { return symmetry.copies(level().arena.center()); }
    /// The chosen kind; failing that the palette's first, or a stand-in for an empty palette.
    const Kind& kind() const;
    /// The names of kind() and of the further kinds that the palette has.
    std::vector<std::string> kindNames() const;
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

/// A gesture that does nothing until it is a drag, and then starts from the level as it was at the
/// press each time.
class Drag : public Gesture {
public:
    Drag(ToolContext& context, const Pointer& press) : m_context(context), m_press(press) {}

    void update(const Pointer& pointer) final;

protected:
    ToolContext& context() const { return m_context; }
    const Pointer& press() const { return m_press; }
    bool isDragging() const { return m_isDragging; }
    /// For one that has an effect from the press on.
    void startAtOnce() { m_isDragging = true; }

private:
    /// `way` is from the press, as it is shown.
    virtual void drag(const Pointer& pointer, Vec2 way) = 0;

    ToolContext& m_context;
    Pointer m_press;
    bool m_isDragging = false;
};

/// Which of the selection's handles a tool offers. One with none paints, and a right click picks up
/// what is under the pointer; with the others it opens the context menu.
enum class Handles { None, OfRingShape, OfCurve, All, OfMotion };

/// The parts of the options bar, in their order there.
enum class Option {
    Text,
    Curve,
    Gates,
    Shape,
    Pattern,
    Selection,
    Cells,
    Gap,
    Drop,
    Motions,
    Links,
    Turns
};

struct Tool {
    const char* id = nullptr; ///< Also names its icon.
    QString label;
    QString shortcut;
    QString hint;
    std::unique_ptr<Gesture> (*press)(ToolContext& context, const Pointer& pointer) = nullptr;
    Preview (*hover)(const ToolContext& context, const Pointer& pointer) = nullptr;
    Handles handles = Handles::None;
    std::vector<Option> options;
    bool hasButton = true; ///< In the tool bar.

    Q_DECLARE_TR_FUNCTIONS(Tool)
};

Tool selectTool();
Tool blockTool();
Tool ringTool();
Tool curveTool();
Tool textTool();
Tool brushTool();
Tool areaTool();
Tool fillTool();
Tool eraserTool();
Tool dropTool();
Tool motionTool();
Tool linkTool();
Tool aimTool();
Tool stampTool();

/// Whether the pointer has gone far enough from `press` to make a drag of a click.
bool isDrag(const Pointer& press, const Pointer& now);

} // namespace ringbrick
