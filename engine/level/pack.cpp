#include "engine/level/pack.h"

#include "engine/level/brick_order.h"

namespace ringbrick {

Pack Pack::only(int level) const
{
    Pack single{info(), kinds, {levels.at(level)}};
    single.dropUnusedPictures();
    return single;
}

std::set<std::string> Pack::unusedPictures() const
{
    std::set<std::string> unused;
    for (const auto& entry : pictures)
        unused.insert(entry.first);
    if (unused.empty())
        return unused;
    unused.erase(face.backdrop);
    for (const Kind& kind : kinds)
        unused.erase(kind.picture);
    for (const Level& level : levels)
        unused.erase(level.face.backdrop);
    return unused;
}

void Pack::dropUnusedPictures()
{
    for (const std::string& unused : unusedPictures())
        pictures.erase(unused);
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
