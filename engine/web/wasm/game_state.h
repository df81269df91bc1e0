#pragma once

#include "engine/web/wasm/brick_ids.h"

namespace ringbrick {

// A game's state as ringbrick.d.ts describes it. Points are middles, and angles are radians.

/// In the order of `Part` in game.ts.
enum class StatePart { Balls, Paddle, Items, Bolts, Effects, InForce, Groups, Events };
std::string stateJson(const Game& game, const BrickIds& ids, StatePart part);

/// A standing brick. There may be thousands, so they go as rows of numbers and not as JSON.
struct BrickRow {
    double id = 0;
    double form = 0;
    double hitsLeft = 0;
    double isHidden = 0;
    double isSector = 0;
    Vec2 middle;
    double angle = 0;
    Vec2 size;            ///< A box's width and height, or a sector's radii.
    Vec2 center;          ///< Of a sector's ring.
    double halfWidth = 0; ///< Of a sector.
};
void fillBrickRows(const Game& game, const BrickIds& ids, std::vector<BrickRow>& rows);

} // namespace ringbrick
