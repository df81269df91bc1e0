#pragma once

#include "editor/document/document.h"

namespace ringbrick {

// Edits to the motion of the selected group, for use inside a transaction. Those that give a motion
// group the selection first if need be.

/// One that suits the selection's size and place. It replaces any other, but keeps a typed period.
void giveMotion(Document& document, MotionType type);
/// A straight path. A motion of another type stays, in a new group that slides.
void giveSlide(Document& document, Vec2 way);
void removeMotion(Document& document);
void changeMotion(Document& document, const std::function<void(Motion&)>& change);

/// Spreads the group's blocks over one period. Still ones get a bob up and down.
void makeWave(Document& document);
/// Makes a train of `count` in all, evenly spaced in time. A path of three points or more is
/// closed, so that the train does not run into itself.
void fillWithCopies(Document& document, int count);

/// After a change to a path or an orbit: a period that was never typed follows its length, so that
/// a long path is no race.
void keepUsualPace(Motion& motion, const Motion& before, const LevelSettings& level);
/// The period grows or shrinks with it, so that the speed stays. No `point` stands for all.
void setPause(Motion& path, std::optional<int> point, double seconds);
/// Without a second point there is no motion left.
void removeSelectedPoint(Document& document);

} // namespace ringbrick
