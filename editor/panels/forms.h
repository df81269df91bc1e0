#pragma once

#include "editor/panels/form.h"
#include "editor/tools/tool.h"

// One form per sort of object. The caller owns it, and refreshes it while there is something to
// show.

namespace ringbrick {

Form* makeBlockForm(Document& document);
Form* makeRingForm(Document& document);
/// Of the selected group, and of its motion while that is of `type`. They heed the symmetry.
Form* makeGroupForm(const ToolContext& context);
Form* makeMotionForm(const ToolContext& context, MotionType type);
/// Of the selected curve, while that is of `type`.
Form* makeCurveForm(const ToolContext& context, CurveType type);
/// The current level's settings, and the pack's.
Form* makeLevelForm(Document& document);

} // namespace ringbrick
