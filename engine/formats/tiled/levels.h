#pragma once

#include "engine/formats/format.h"

// Between levels and Tiled maps.
//
// An exported map has an object layer per kind, whose objects are blocks, and one per ring,
// whose properties describe the ring and whose polygons are its bricks. The map's own properties
// hold the rest.

namespace ringbrick::tiled {

/// A pack of the level without its bricks, as .bricks text.
constexpr auto packKey = "ringbrick.pack";
/// Pixels for each unit of the level.
constexpr auto scaleKey = "ringbrick.scale";
/// Before each of a ring's numbers, and its "kind", "x" and "y".
constexpr std::string_view ringPrefix = "ring.";
constexpr auto slotKey = "slot";
constexpr auto dropKey = "drop";
/// Of a block, or a ring's layer. The groups themselves are in the pack.
constexpr auto groupKey = "ringbrick.group";
constexpr auto skipKey = "ringbrick.skip";
/// On an ellipse that stands for a capsule, which few versions of Tiled have.
constexpr auto capsuleKey = "ringbrick.capsule";

Pack readMap(Source& source, Conversion& conversion);

struct MapOut {
    struct Object {
        int id = 0;
        std::string type;
        Vec2 position;
        Vec2 size;
        double rotation = 0;
        std::vector<Vec2> polygon;
        Properties properties;
        bool isEllipse = false;
    };

    struct Layer {
        std::string name;
        Color color;
        Properties properties;
        std::vector<Object> objects;
    };

    /// The attributes that both syntaxes have as numbers.
    std::vector<std::pair<const char*, int>> numbers;
    std::string background;
    Properties properties;
    std::vector<Layer> layers;
};

MapOut mapOf(const Pack& pack, const Level& level);

} // namespace ringbrick::tiled
