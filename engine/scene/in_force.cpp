#include "engine/scene/in_force.h"

namespace ringbrick {

std::vector<InForce> effectsInForce(const Game& game)
{
    std::vector<InForce> all;
    for (const ItemInfo& info : effectTable) {
        if (!game.has(info.item))
            continue;
        const int sort = game.sortInForce(info.item);
        InForce& effect = all.emplace_back();
        effect.item = sort < 0 ? ItemSort::of(info.name, {info.item}) : game.itemSet()[sort];
        if (!game.isLasting(info.item))
            effect.seconds = (game.ticksLeftOf(info.item) + ticksPerSecond - 1) / ticksPerSecond;
    }
    return all;
}

} // namespace ringbrick
