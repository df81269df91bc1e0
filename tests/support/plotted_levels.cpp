#include "tests/support/plotted_levels.h"

#include "tests/support/levels.h"

namespace ringbrick::test {

Pack packWithBehaviours(Level level)
{
    Pack pack = packOf(std::move(level));
    pack.kinds.insert(pack.kinds.end(), {{.name = "bonus", .optional = true},
                                         {.name = "jelly", .indestructible = true, .soft = true},
                                         {.name = "hole", .indestructible = true, .portal = true},
                                         {.name = "vine", .grows = true},
                                         {.name = "spring", .bumper = 2.5},
                                         {.name = "keg", .explosive = true, .blastReach = 4}});
    return pack;
}

void fenceIn(Level& level, Vec2 center, const std::string& group, const std::string& kind)
{
    for (const double side : {-60, 50}) {
        level.blocks.push_back(blockIn(group, {center.x - 60, center.y + side, 120, 10, kind}));
        level.blocks.push_back(blockIn(group, {center.x + side, center.y - 50, 10, 100, kind}));
    }
}

Block brickAt(Vec2 center, const std::string& group, const std::string& kind)
{
    return blockIn(group, {center.x - 10, center.y - 10, 20, 20, kind});
}

} // namespace ringbrick::test
