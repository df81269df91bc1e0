#pragma once

#include "engine/game/game.h"

namespace ringbrick {

/// A brick's `id` in ringbrick.d.ts is its number in the level. The places that blocks can grow in
/// follow all those, though a game numbers them before its rings.
class BrickIds {
public:
    /// `level` is the one that the game was made of.
    BrickIds(const Game& game, const Level& level)
        : m_blocks(static_cast<int>(level.blocks.size())),
          m_places(static_cast<int>(game.world().blocks().size()) - m_blocks),
          m_designed(game.world().brickCount() - m_places)
    {
    }

    int idOf(int brick) const
    {
        if (brick < m_blocks)
            return brick;
        return brick < m_blocks + m_places ? brick - m_blocks + m_designed : brick - m_places;
    }
    int brickOf(int id) const
    {
        if (id < m_blocks)
            return id;
        return id < m_designed ? id + m_places : id - m_designed + m_blocks;
    }

private:
    int m_blocks;
    int m_places;
    int m_designed;
};

} // namespace ringbrick
