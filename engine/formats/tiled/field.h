#pragma once

#include "engine/formats/tiled/layer_choice.h"

namespace ringbrick::tiled {

/// A thing that becomes a block.
struct Piece {
    Thing thing;
    const Layer* layer = nullptr;
    bool isWall = false;
};

/// What stands in the field of another game's map.
struct Field {
    std::vector<Piece> pieces;
    /// What the user could still ask for, by the name that its kind would have.
    std::map<std::string, int> leftOut;
    Warnings assumptions;
};

/// Of the layers that are no rings. `takes` has one for each layer.
Field fieldOf(Map& map, std::span<const Take> takes, const SymbolChoices& choices,
              Conversion& conversion);

void noteLeftOut(const std::string& label, Conversion& conversion);

} // namespace ringbrick::tiled
