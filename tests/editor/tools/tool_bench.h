#pragma once

#include "editor/tools/handles.h"
#include "editor/tools/tool_box.h"

namespace ringbrick::test {

/// The tools and a document, without a window.
struct Bench {
    explicit Bench(Pack pack) : document(std::move(pack)) {}

    /// In one jump, as a fast hand does it.
    void drag(const char* tool, Vec2 from, Vec2 to, double pixel = 1)
    {
        tools.setTool(tool);
        tools.press({from, pixel});
        tools.move({to, pixel});
        tools.release();
    }

    void click(const char* tool, Vec2 point) { drag(tool, point, point); }

    void dragHandle(Vec2 side, Vec2 by)
    {
        const std::vector<Handle> handles = handlesOf(tools.context(), Handles::All, 1);
        const Vec2 start = std::ranges::find(handles, side, &Handle::side)->position;
        drag("select", start, start + by);
    }

    void edit(const std::function<void()>& edits) { document.perform("Edit", edits); }
    void selectAll() { document.setSelection(Selection::everythingIn(level())); }
    const Level& level() const { return document.level(); }

    Document document;
    ToolBox tools{document};
};

/// How deep the two of them that overlap most are in each other; 0 when none do.
inline double deepestOverlap(const std::vector<Block>& blocks)
{
    double deepest = 0;
    for (auto first = blocks.begin(); first != blocks.end(); ++first) {
        for (auto second = first + 1; second != blocks.end(); ++second) {
            if (overlaps(first->box(), second->box()))
                deepest = std::max(deepest, -gapBetween(first->outline(), second->outline()));
        }
    }
    return deepest;
}

/// The first letter of each one's kind.
inline QString initialsOf(const std::vector<Block>& blocks)
{
    QString initials;
    for (const Block& block : blocks)
        initials += QLatin1Char(block.kind.front());
    return initials;
}

} // namespace ringbrick::test
