#pragma once

#include "editor/panels/form.h"

// One form per sort of object. The caller owns it, and refreshes it while there is something to
// show.

namespace ringbrick {

Form* makeBlockForm(Document& document);
Form* makeRingForm(Document& document);
/// The current level's settings, and the pack's.
Form* makeLevelForm(Document& document);

} // namespace ringbrick
