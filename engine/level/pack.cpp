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

std::set<std::string> possibleDrops(const Level& level, const OwnItems& items)
{
    std::set<std::string> names;
    forEachBrick(level, [&](const LevelBrick& brick) {
        if (!brick.drop.empty())
            names.emplace(brick.drop);
    });
    for (const auto& [name, weight] : level.dropWeights)
        names.insert(name);
    const auto isRandom = [&](const std::string& name) {
        return (items.contains(name) ? items.at(name).effect : itemNamed(name)) == Item::Random;
    };
    if (level.drawsUsualItemsAlike() || std::ranges::any_of(names, isRandom)) {
        for (const ItemInfo& info : itemTable)
            names.emplace(info.name);
    }
    return names;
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
