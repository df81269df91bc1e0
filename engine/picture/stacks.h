#pragma once

#include "engine/picture/posed_level.h"
#include "engine/picture/viewport.h"

#include <span>

namespace ringbrick {

/// Tells which of a level's objects lie deep in a stack. Drawing those would take minutes, and show
/// nothing. In an ordinary level there are none.
class Stacks {
public:
    /// `blocks` are those in view, in rising order.
    Stacks(const PosedLevel& posed, std::span<const int> blocks, const Viewport& viewport,
           const QSizeF& view);

    bool hidesBlock(int index) const { return !m_hidden.empty() && m_hidden[index]; }
    bool hidesRing(int index) const { return hidesBlock(m_firstRing + index); }
    bool hides(BrickRef brick) const
    {
        return brick.isBlock() ? hidesBlock(brick.index) : hidesRing(brick.index);
    }

private:
    int m_firstRing;
    std::vector<bool> m_hidden; ///< The blocks, then the rings.
};

} // namespace ringbrick
