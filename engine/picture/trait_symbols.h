#pragma once

#include "engine/level/kind.h"

#include <QPolygonF>

namespace ringbrick {

/// Lines to stroke, within a square of side 1 about the origin.
using TraitSymbol = std::vector<QPolygonF>;

/// One for each of the kind's Traits: masonry for a soft wall, a fan of rays for scattering, a
/// clover for growing, rising chevrons for healing beyond its start, waves for a blast's reach, a
/// bull's eye for a bumper, a whirl for a portal, and a broken circle for an optional brick.
std::vector<TraitSymbol> traitSymbolsOf(const Kind& kind);

} // namespace ringbrick
