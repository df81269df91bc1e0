#include "engine/formats/rewriting/level_origins.h"

#include <QHashFunctions>

#include <algorithm>

namespace ringbrick {
namespace {

/// Comparing every two levels that are left is given up past this many bricks looked at.
constexpr double mostComparisons = 2e8;
constexpr double leastLikeness = 0.5;

using Prints = std::vector<std::size_t>; ///< A hash for each block, in order.

Prints printsOf(const Level& level)
{
    Prints prints;
    prints.reserve(level.blocks.size());
    for (const Block& block : level.blocks)
        prints.push_back(qHashMulti(0, block.x, block.y, std::hash<std::string>()(block.kind)));
    std::ranges::sort(prints);
    return prints;
}

double likenessOf(const Prints& first, const Prints& second)
{
    Prints shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return static_cast<double>(shared.size()) /
           static_cast<double>(std::max({first.size(), second.size(), std::size_t{1}}));
}

class OriginFinder {
public:
    OriginFinder(const Pack& edited, const Pack& original)
        : m_origins(edited.levels.size()), m_isTaken(original.levels.size())
    {
        for (const Level& level : edited.levels)
            m_edited.push_back({level.name, printsOf(level)});
        for (const Level& level : original.levels)
            m_original.push_back({level.name, printsOf(level)});
    }

    std::vector<std::optional<int>> find()
    {
        pairUnmoved();
        pairEqual([](const Side& side) { return std::pair(side.name, side.digest()); });
        pairEqual([](const Side& side) { return side.digest(); });
        pairEqual([](const Side& side) { return side.name; }, std::string());
        pairAlike();
        pairByPlace();
        return m_origins;
    }

private:
    struct Side {
        std::string name;
        Prints prints;

        std::size_t digest() const { return qHashRange(prints.begin(), prints.end()); }
    };

    void pair(int level, int origin)
    {
        m_origins[level] = origin;
        m_isTaken[origin] = true;
    }

    /// Levels that are alike may still differ in what only their file has, so each keeps its place.
    void pairUnmoved()
    {
        const int edited = static_cast<int>(m_edited.size());
        const int original = static_cast<int>(m_original.size());
        const auto pairIfSame = [&](int level, int origin) {
            const bool isSame = !m_origins[level] && !m_isTaken[origin] &&
                                m_edited[level].name == m_original[origin].name &&
                                m_edited[level].prints == m_original[origin].prints;
            if (isSame)
                pair(level, origin);
            return isSame;
        };
        const int both = std::min(edited, original);
        for (int index = 0; index < both && (pairIfSame(index, index) || edited == original);)
            ++index;
        for (int back = 1; back <= both && pairIfSame(edited - back, original - back);)
            ++back;
    }

    template <class KeyOf, class Key = std::invoke_result_t<KeyOf, Side>>
    void pairEqual(const KeyOf& keyOf, const std::type_identity_t<std::optional<Key>>& unless = {})
    {
        std::multimap<Key, int> free;
        for (int origin = 0; origin < std::ssize(m_original); ++origin) {
            if (!m_isTaken[origin] && keyOf(m_original[origin]) != unless)
                free.emplace(keyOf(m_original[origin]), origin);
        }
        for (int level = 0; level < std::ssize(m_edited); ++level) {
            const auto [first, end] = free.equal_range(keyOf(m_edited[level]));
            if (!m_origins[level] && first != end) {
                pair(level, first->second);
                free.erase(first);
            }
        }
    }

    void pairAlike()
    {
        std::vector<std::tuple<double, int, int, int>> pairs;
        double work = 0;
        for (int level = 0; level < std::ssize(m_edited) && work < mostComparisons; ++level) {
            for (int origin = 0; origin < std::ssize(m_original) && !m_origins[level]; ++origin) {
                if (m_isTaken[origin])
                    continue;
                const Prints& ours = m_edited[level].prints;
                const Prints& theirs = m_original[origin].prints;
                work += static_cast<double>(100 + ours.size() + theirs.size());
                if (const double likeness = likenessOf(ours, theirs); likeness >= leastLikeness)
                    pairs.emplace_back(-likeness, std::abs(level - origin), level, origin);
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [likeness, distance, level, origin] : pairs) {
            if (!m_origins[level] && !m_isTaken[origin])
                pair(level, origin);
        }
    }

    /// A level that was redrawn from nothing still stands where its origin did.
    void pairByPlace()
    {
        for (int level = 0, next = 0; level < std::ssize(m_edited); ++level) {
            if (!m_origins[level] && next < std::ssize(m_original) && !m_isTaken[next])
                pair(level, next);
            next = m_origins[level].value_or(next - 1) + 1;
        }
    }

    std::vector<Side> m_edited;
    std::vector<Side> m_original;
    std::vector<std::optional<int>> m_origins;
    std::vector<bool> m_isTaken;
};

} // namespace

std::vector<std::optional<int>> levelOrigins(const Pack& edited, const Pack& original)
{
    return OriginFinder(edited, original).find();
}

} // namespace ringbrick
