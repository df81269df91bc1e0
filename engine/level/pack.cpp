#include "engine/level/pack.h"

#include "engine/level/brick_order.h"

namespace ringbrick {

Pack Pack::only(int level) const
{
    Pack single{info(), kinds, {levels.at(level)}};
    single.dropUnusedPictures();
    return single;
}

void Pack::dropUnusedPictures()
{
    std::erase_if(pictures, [this](const auto& entry) {
        const std::string& shown = entry.first;
        return face.backdrop != shown && std::ranges::count(kinds, shown, &Kind::picture) == 0 &&
               std::ranges::none_of(
                   levels, [&](const Level& level) { return level.face.backdrop == shown; });
    });
}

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
