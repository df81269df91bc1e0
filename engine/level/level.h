#pragma once

#include "engine/level/block.h"
#include "engine/level/face.h"
#include "engine/level/ring.h"

#include "engine/level/motion.h"
#include <vector>

namespace ringbrick {

enum class CollisionMethod {
    Exact,
    Stepped,
    Naive, ///< Tunnels. For demonstrations only; a level cannot choose it.
};

/// Everything about a level but its bricks.
struct LevelSettings {
    /// Values that follow the arena until the designer sets them.
    struct Chosen {
        std::optional<double> ballRadius;
        std::optional<double> ballSpeed;
        std::optional<double> paddleWidth;
        std::optional<double> paddleHeight;
        std::optional<double> paddleSpeed;
        std::optional<double> steering;
        std::optional<double> shallowAngle;
        std::optional<double> gridWidth;
        std::optional<double> gridHeight;

        bool operator==(const Chosen&) const = default;
    };

    std::string name;
    std::string author;
    Arena arena;
    std::optional<Color> background; ///< Tints the floor.
    Chosen chosen;
    CollisionMethod collision = CollisionMethod::Exact;
    int lives = 3;
    double speedUp = 1.01;  ///< Factor on the speed at each return.
    double speedCap = 1.25; ///< The most that returns add up to.
    double rimSpeed = 1;    ///< Round arenas: speed at the rim over speed at the centre.
    double dropChance = 0;  ///< That a brick with no drop of its own gives an item.
    std::map<std::string, double> dropWeights; ///< Of those items, by name; all alike when empty.
    Properties properties;
    Groups groups;
    // The editor's grid. Like its cell's size, these change nothing in play, but that bricks which
    // grow keep the gap.
    double gridGap = 0; ///< Between the blocks of neighbouring cells; half of it lies in each.
    double gridOffsetX = 0;
    double gridOffsetY = 0;
    double gridStagger = 0; ///< The share of a cell by which every other row stands to the right.
    std::string goal;       ///< The group whose clearing wins. Without one, all must be cleared.
    Face face;

    double ballRadius() const;
    double ballSpeed() const;
    double paddleWidth() const; ///< Along the rim in a round arena.
    double paddleHeight() const;
    double paddleSpeed() const;  ///< Under the keys; the mouse has no limit.
    double steering() const;     ///< Degrees that the paddle's very end turns a return.
    double shallowAngle() const; ///< Degrees from horizontal, or from the tangent, to stay out of.
    double gridWidth() const;
    double gridHeight() const;
    /// Whether it has a drop chance, and no weights to draw by.
    bool drawsUsualItemsAlike() const;

    bool operator==(const LevelSettings&) const = default;
};

struct Level : LevelSettings {
    std::vector<Block> blocks;
    std::vector<Ring> rings;

    LevelSettings& settings() { return *this; }
    const LevelSettings& settings() const { return *this; }
    int brickCount() const;

    bool operator==(const Level&) const = default;
};

} // namespace ringbrick
