#include "engine/level/pack.h"

#include "engine/level/brick_order.h"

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
    forEachBrick(level, [&](const LevelBrick& brick) {
        count += kinds.at(brick.kind).indestructible ? 1 : 0;
    });
    return count;
}

} // namespace ringbrick
