#pragma once

#include "engine/level/pack.h"

// Small levels for tests. No Qt, so that the benchmarks can use them too.

namespace ringbrick::test {

/// "red" breaks at once, "tough" after three hits, "steel" never; "charge" explodes, "ghost" is
/// hidden, and "weed" has two hits and regains one every two seconds.
std::vector<Kind> testKinds();

/// 800 × 600 with a ball of radius 8.
Level rectLevel();
/// Radius 400 with a ball of radius 10.
Level roundLevel();

/// The serve cannot miss its one brick.
Level quickWin(const std::string& name);

/// Rows of 250 blocks of three kinds, every tenth with a drop.
Level wallOf(int bricks);

Block roundIn(Block box);
Block polygonIn(Block box, std::vector<Vec2> points);

Block blockIn(const std::string& group, Block block);
/// There and back at a steady speed.
Motion sliding(Vec2 way, double period);
Motion spinning(Vec2 pivot, double degreesPerSecond);

Pack packOf(Level level);

} // namespace ringbrick::test
