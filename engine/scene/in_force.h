#pragma once

#include "engine/game/game.h"

namespace ringbrick {

/// An effect that is in force, as the players list it.
struct InForce {
    ItemSort item;              ///< That it came from.
    std::optional<int> seconds; ///< Left, rounded up; nothing while it lasts for the life.

    /// Otherwise it goes by its effect's label, in the player's language.
    bool hasOwnName() const { return item.isOwn && !findItem(item.name); }
};

/// In the order of `effectTable`.
std::vector<InForce> effectsInForce(const Game& game);

} // namespace ringbrick
