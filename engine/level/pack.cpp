#include "engine/level/pack.h"

namespace ringbrick {

KindIndex::KindIndex(std::span<const Kind> kinds)
{
    for (const Kind& kind : kinds)
        m_byName.emplace(kind.name, &kind);
}

const Kind* KindIndex::find(std::string_view name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? nullptr : found->second;
}

int indestructibleCount(const Level& level, const KindIndex& kinds)
{
    int count = 0;
    for (const Block& block : level.blocks)
        count += kinds.at(block.kind).indestructible ? 1 : 0;
    for (const Ring& ring : level.rings) {
        for (int slot = 0; slot < ring.count; ++slot) {
            const auto brick = ring.brickAt(slot);
            count += brick && kinds.at(brick->kind).indestructible ? 1 : 0;
        }
    }
    return count;
}

} // namespace ringbrick
