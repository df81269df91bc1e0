#pragma once

#include "engine/level/isometry.h"

// All the objects of a level that is not in the document yet: a stamp, a mosaic or a copy.

namespace ringbrick {

Bounds boundsOfAll(const Level& level, double time = 0);

// These take the groups' motions and curves along.
void scaleAll(Level& level, double factor);
void shiftAll(Level& level, Vec2 offset);
void transformAll(Level& level, const Isometry& isometry);

} // namespace ringbrick
