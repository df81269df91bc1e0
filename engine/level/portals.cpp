#include "engine/level/portals.h"

#include "engine/level/brick_order.h"

namespace ringbrick {

std::map<int, int> portalPartners(const Level& level, const KindIndex& kinds)
{
    std::map<int, int> partners;
    std::map<std::string_view, int> single;
    forEachBrick(level, [&](const LevelBrick& brick) {
        if (!kinds.at(brick.kind).portal)
            return;
        const auto [first, isFirst] = single.emplace(brick.kind, brick.number);
        partners[brick.number] = isFirst ? -1 : first->second;
        if (!isFirst) {
            partners[first->second] = brick.number;
            single.erase(first);
        }
    });
    return partners;
}

} // namespace ringbrick
