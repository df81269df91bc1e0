#pragma once

#include "editor/tools/tool.h"

namespace ringbrick {

/// One link of the plot, as the canvas shows it. A trigger in a few parts has an arrow from each.
struct LinkArrow {
    std::string trigger;
    std::string target;
    Link link = Link::Vanishes;
    std::vector<Vec2> line; ///< From the trigger to the target.
    bool isFirst = true;    ///< Of those of its link.
};

/// `pixel` as in Pointer.
std::vector<LinkArrow> linkArrows(const ToolContext& context, double pixel);

/// Bowed, so that it stands clear of the bricks between two that are near. The two sorts of link
/// bow to opposite sides, since a gate and what comes in its place are often linked alike.
std::vector<Vec2> bowBetween(Vec2 from, Vec2 to, Link link, double pixel);

std::optional<LinkArrow> linkArrowAt(const ToolContext& context, const Pointer& pointer);

} // namespace ringbrick
