#pragma once

#include "tests/support/levels.h"

// A plain level, and the same with one fault of design each.

namespace ringbrick::test {

/// Adds rows of bricks that are 50 × 20.
inline void addRows(Level& level, Vec2 corner, int columns, int rows)
{
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            level.blocks.push_back({corner.x + 50 * column, corner.y + 20 * row, 50, 20, "red"});
    }
}

inline Level plainWall()
{
    Level level = rectLevel();
    level.name = "Wall";
    addRows(level, {100, 100}, 12, 3);
    return level;
}

/// Brick 0 is in a pocket with a narrow mouth.
inline Level wallWithPocket()
{
    Level level = plainWall();
    level.lives = 30;
    level.blocks.insert(level.blocks.begin(), {{0, 0, 50, 20, "red"}, {0, 40, 160, 10, "steel"}});
    return level;
}

/// Brick 0 is a low, slanted wall that throws balls down at the left.
inline Level wallWithDeflector()
{
    Level level = plainWall();
    level.blocks.insert(level.blocks.begin(), {20, 470, 160, 12, "steel", 12});
    return level;
}

/// All the bricks are behind a wall with one narrow gap, between bricks 0 and 1.
inline Level wallBehindGap()
{
    Level level = plainWall();
    level.lives = 30;
    level.blocks.insert(level.blocks.begin(),
                        {{0, 260, 385, 60, "steel"}, {415, 260, 385, 60, "steel"}});
    return level;
}

} // namespace ringbrick::test
