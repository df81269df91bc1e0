#include "engine/level/brick_order.h"

#include <cassert>

namespace ringbrick {

BrickOrder::BrickOrder(const Level& level) : m_ringStarts{static_cast<int>(level.blocks.size())}
{
    for (const Ring& ring : level.rings)
        m_ringStarts.push_back(m_ringStarts.back() + ring.count);
}

BrickRef BrickOrder::operator[](int number) const
{
    assert(number >= 0 && number < size());
    if (number < m_ringStarts.front())
        return {number};
    const auto start = std::ranges::upper_bound(m_ringStarts, number) - 1;
    return {static_cast<int>(start - m_ringStarts.begin()), number - *start};
}

} // namespace ringbrick
