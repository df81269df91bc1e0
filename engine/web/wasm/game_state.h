#pragma once

#include "engine/game/game.h"

namespace ringbrick {

// A game's state as ringbrick.d.ts describes it. Points are middles, and angles are radians.

/// As JSON: the pack's names, its kinds, and each level's settings.
std::string packSummary(const Pack& pack);
/// As JSON: what each brick is, by its number.
std::string brickDescriptions(const Level& level);

/// In the order of `Part` in game.ts.
enum class StatePart { Balls, Paddle, Items, Bolts, Effects, Events };
std::string stateJson(const Game& game, StatePart part);

/// A standing brick. There may be thousands, so they go as rows of numbers and not as JSON.
struct BrickRow {
    double number = 0;
    double hitsLeft = 0;
    double isHidden = 0;
    double isSector = 0;
    Vec2 middle;
    double angle = 0;
    Vec2 size;            ///< A box's width and height, or a sector's radii.
    Vec2 center;          ///< Of a sector's ring.
    double halfWidth = 0; ///< Of a sector.
};
void fillBrickRows(const Game& game, std::vector<BrickRow>& rows);

} // namespace ringbrick
