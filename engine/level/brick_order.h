#pragma once

#include "engine/level/level.h"

#include <compare>

namespace ringbrick {

/// Where in a level a brick comes from: a block, or one slot of a ring.
struct BrickRef {
    int index = 0; ///< Of the block or the ring.
    int slot = -1;

    bool isBlock() const { return slot < 0; }
    auto operator<=>(const BrickRef&) const = default;
};

/// The one numbering of a level's bricks: the blocks in order, then every slot of every ring, the
/// empty ones too. Worlds, games, checks and reports all use it, and stored replays depend on it.
class BrickOrder {
public:
    BrickOrder() = default;
    explicit BrickOrder(const Level& level);

    int size() const { return m_ringStarts.back(); }
    int numberOf(BrickRef brick) const
    {
        return brick.isBlock() ? brick.index : m_ringStarts[brick.index] + brick.slot;
    }
    BrickRef operator[](int number) const;

private:
    std::vector<int> m_ringStarts{0}; ///< With one more for the end.
};

/// What a brick is, whatever its shape. Valid while the level is unchanged.
struct LevelBrick {
    int number = 0;
    std::string_view kind;
    std::string_view drop;
};

/// Calls `visit(LevelBrick)` for each brick, in rising order. Empty slots are left out.
template <class Visit>
void forEachBrick(const Level& level, const Visit& visit)
{
    const BrickOrder order(level);
    for (int index = 0; const Block& block : level.blocks)
        visit(LevelBrick{order.numberOf({index++}), block.kind, block.drop});
    for (int index = 0; const Ring& ring : level.rings) {
        for (int slot = 0; slot < ring.count; ++slot) {
            LevelBrick brick{order.numberOf({index, slot}), ring.kind};
            if (const auto own = ring.overrides.find(slot); own != ring.overrides.end()) {
                if (!own->second)
                    continue;
                brick.kind = own->second->kind.empty() ? ring.kind : own->second->kind;
                brick.drop = own->second->drop;
            }
            visit(brick);
        }
        ++index;
    }
}

} // namespace ringbrick
