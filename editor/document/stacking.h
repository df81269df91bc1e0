#pragma once

#include "editor/document/document.h"

namespace ringbrick {

enum class Restacking { ToTop, Up, Down, ToBottom };

/// Moves the selection in the order of drawing, inside a transaction. One step passes the nearest
/// object that it overlaps. The blocks of a wave, a train or a curve go together, since their order
/// gives them their places.
void restackSelection(Document& document, Restacking way);

} // namespace ringbrick
