#include "editor/tools/tool.h"

#include "editor/tools/grid.h"
#include "editor/tools/lettering.h"
#include "editor/tools/painting.h"
#include "editor/tools/patterns.h"

namespace ringbrick {

namespace {

PaintTargets dotsIn(const ToolContext& context, const Lettering& lettering, const Bounds& area)
{
    PaintTargets targets;
    const Vec2 size{area.size().x / lettering.size.width(),
                    area.size().y / lettering.size.height()};
    const double gap = std::min(context.level().gridGap, std::min(size.x, size.y) / 3);
    for (const QPoint dot : lettering.dots) {
        const Vec2 corner = area.min + Vec2{dot.x() * size.x, dot.y() * size.y};
        Block block = blockIn({corner, corner + size}, gap);
        block.kind = context.kind().name;
        if (context.level().arena.contains(block.center()))
            targets.blocks.push_back(context.shape().given(std::move(block)));
    }
    return targets;
}

/// About the pointer, but within the arena. A dot is a cell, or the largest whole part of one at
/// which the text fits.
Bounds usualArea(const ToolContext& context, const Lettering& lettering, const Pointer& pointer)
{
    constexpr double tallest = 1.5; // A dot's height over its width.
    constexpr double mostOfHeight = 0.7;
    const Lattice lattice(context.level());
    const Arena& arena = context.level().arena;
    const Bounds room = arena.bounds().grown(arena.isRound() ? -0.15 * arena.radius : 0);
    const Vec2 dots{1.0 * lettering.size.width(), 1.0 * lettering.size.height()};
    Vec2 dot = lattice.cell;
    dot.x /= std::ceil(dots.x * dot.x / room.size().x);
    if (dot.x < lattice.cell.x)
        dot.y /= std::ceil(dot.y / dot.x / tallest);
    dot.y /= std::ceil(dots.y * dot.y / (mostOfHeight * room.size().y));
    const Vec2 size{dots.x * dot.x, dots.y * dot.y};
    const Grid grid(context, pointer);
    Vec2 corner = pointer.position - size / 2;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double step = grid.snaps() ? dot.*axis : grid.step().*axis;
        const double origin = lattice.origin.*axis;
        const double snapped = origin + std::round((corner.*axis - origin) / step) * step;
        corner.*axis = std::max(std::min(snapped, room.max.*axis - size.*axis), room.min.*axis);
    }
    return {corner, corner + size};
}

PaintTargets textAt(const ToolContext& context, const Pointer& press, const Pointer& pointer)
{
    const Lettering lettering = letteringOf(context.text);
    if (lettering.dots.empty())
        return {};
    const Grid grid(context, pointer);
    const Bounds dragged =
        Bounds::between(grid.onLines(press.position), grid.onLines(pointer.position));
    const bool isBox = isDrag(press, pointer) && dragged.size().x > 0 && dragged.size().y > 0;
    return dotsIn(context, lettering, isBox ? dragged : usualArea(context, lettering, press));
}

class WriteText : public StretchGesture {
public:
    WriteText(ToolContext& context, const Pointer& press) : StretchGesture(context), m_press(press)
    {
    }

    QString name() const override { return Tool::tr("Write Text"); }

private:
    PaintTargets targetsTo(const Pointer& pointer) override
    {
        return textAt(context(), m_press, pointer);
    }

    Pointer m_press;
};

std::unique_ptr<Gesture> pressText(ToolContext& context, const Pointer& pointer)
{
    context.document.setSelection({});
    return std::make_unique<WriteText>(context, pointer);
}

Preview hoverText(const ToolContext& context, const Pointer& pointer)
{
    Preview preview =
        paintPreview(context, withPattern(context, textAt(context, pointer, pointer)), Ink::Kind);
    // Just after a click, the text shows as it is.
    const auto isThere = [&](const Block& block) {
        return std::ranges::any_of(
            context.blocksNear({block.center(), block.center()}),
            [&](int index) { return context.level().blocks[index] == block; });
    };
    if (std::ranges::all_of(preview.targets.blocks, isThere))
        preview.targets = {};
    return preview;
}

} // namespace

Tool textTool()
{
    return {
        "text",
        Tool::tr("Text"),
        "L",
        Tool::tr("Type the text above. Click to lay it in bricks, or drag a frame for it to fill."),
        pressText,
        hoverText,
        Handles::None,
        {Option::Text, Option::Shape, Option::Pattern, Option::Gap}};
}

} // namespace ringbrick
