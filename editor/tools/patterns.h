#pragma once

#include "editor/tools/tool.h"

// Sharing out several kinds, and picking every Nth brick. The edits are for use inside a
// transaction.

namespace ringbrick {

/// The targets with the kinds of the present pattern, which spans them.
PaintTargets withPattern(const ToolContext& context, PaintTargets targets);
/// Likewise for part of a stroke: the pattern spans the grid, so that all parts agree.
PaintTargets withPatternOfGrid(const ToolContext& context, PaintTargets targets);

/// The kinds after the chosen one that would make a start for a pattern.
std::vector<std::string> kindsToGoWith(const ToolContext& context, Pattern pattern);

/// Gives the chosen kinds to the selection's bricks. Empty slots stay empty.
void paintSelection(const ToolContext& context);

// These count along each row, ring or curve, or down a lone column.

/// A slot cannot be selected, so this counts whole rings, from the inside.
Selection everyNthObject(const ToolContext& context);
void removeEveryNth(const ToolContext& context);

} // namespace ringbrick
