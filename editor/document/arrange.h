#pragma once

#include "editor/document/document.h"
#include "engine/level/isometry.h"

// Commands on the selection, for use inside a transaction.

namespace ringbrick {

using Axis = double Vec2::*;

Vec2 selectionCenter(const Document& document);
void transformSelection(Document& document, const Isometry& isometry);

/// Lines up the objects' starts (`share` 0), middles (0.5) or ends (1) with the selection's own, or
/// with the arena's when there is only one. A whole group counts as one, here and below.
void alignSelection(Document& document, Axis axis, double share);
/// Makes the gaps between the objects equal; the outermost stay.
void distributeSelection(Document& document, Axis axis);
/// Moves it as a whole, to the middle between the arena's sides or to its very centre.
void centerSelection(Document& document, bool alsoDown);

/// Round the outermost selected ring of each centre, or the level's last: the next count, and the
/// opposite spin.
void addRingOutside(Document& document, const std::string& kind);
void changeRingCounts(Document& document, int change);

/// Every block and ring that has a kind found in the selection, or else the kind `fallback`.
Selection objectsOfSameKind(const Document& document, const std::string& fallback);

} // namespace ringbrick
