#include "editor/document/block_index.h"

#include <algorithm>

namespace ringbrick {
namespace {

constexpr int runLength = 32;

} // namespace

void BlockIndex::update(int count, const std::function<Bounds(int)>& boundsOf, int first, int last)
{
    m_blocks.resize(count);
    m_runs.resize((count + runLength - 1) / runLength);
    last = std::min(last, count - 1);
    for (int index = first; index <= last; ++index)
        m_blocks[index] = boundsOf(index);
    for (int run = first / runLength; last >= 0 && run <= last / runLength; ++run) {
        m_runs[run] = {};
        for (int index = run * runLength; index < std::min((run + 1) * runLength, count); ++index)
            m_runs[run] = m_runs[run].united(m_blocks[index]);
    }
}

std::vector<int> BlockIndex::near(const Bounds& area) const
{
    std::vector<int> found;
    const int count = static_cast<int>(m_blocks.size());
    for (int run = 0; run < std::ssize(m_runs); ++run) {
        if (!m_runs[run].touches(area))
            continue;
        for (int index = run * runLength; index < std::min((run + 1) * runLength, count); ++index) {
            if (m_blocks[index].touches(area))
                found.push_back(index);
        }
    }
    return found;
}

} // namespace ringbrick
