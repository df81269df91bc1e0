#pragma once

#include "engine/level/level.h"
#include "engine/level/own_items.h"

#include <set>
#include <span>
#include <unordered_map>

namespace ringbrick {

/// Everything about a pack but its kinds and levels.
struct PackInfo {
    std::string name;
    std::string author;
    Properties properties;
    OwnItems items;
    int runLives = 0;       ///< That a run starts with; 0 for those of its first level.
    int extraLifeEvery = 0; ///< Points; 0 is never.
    Face face;
    Pictures pictures;

    bool operator==(const PackInfo&) const = default;
};

/// A palette of kinds and one or more levels. Every kind that a brick names is in the palette.
struct Pack : PackInfo {
    std::vector<Kind> kinds;
    std::vector<Level> levels;

    PackInfo& info() { return *this; }
    const PackInfo& info() const { return *this; }

    /// The same pack with that level alone, and without the pictures of the others.
    Pack only(int level) const;
    /// All that levels share, for playing one of them elsewhere.
    Pack withoutLevels() const { return {info(), kinds}; }
    /// The names of those that nothing shows.
    std::set<std::string> unusedPictures() const;
    void dropUnusedPictures();

    bool operator==(const Pack&) const = default;
};

/// Finds kinds by name. Valid while the palette is unchanged.
class KindIndex {
public:
    explicit KindIndex(std::span<const Kind> kinds);

    /// Null when there is none.
    const Kind* find(std::string_view name) const;
    const Kind& at(std::string_view name) const { return *m_byName.at(name); }

private:
    std::unordered_map<std::string_view, const Kind*> m_byName;
};

/// The names that its bricks and its drop table give, with every usual one where chance or a random
/// item may pick among those.
std::set<std::string> possibleDrops(const Level& level, const OwnItems& items);

int indestructibleCount(const Level& level, const KindIndex& kinds);

} // namespace ringbrick
