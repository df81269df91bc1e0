#pragma once

#include "engine/level/plot.h"

namespace ringbrick {

/// What follows from a level's `after` and `until` alone, wherever its bricks stand. Groups are
/// numbered as in its Plot.
class PlotLinks {
public:
    static constexpr int none = -1;

    struct Links {
        int after = none;
        int until = none;
        // With those of the groups above it.
        std::vector<int> afters;
        std::vector<int> untils;
        /// The groups that have it in `afters`, as often as they do.
        std::vector<int> followers;
        std::vector<int> children;
    };

    PlotLinks(const Level& level, const KindIndex& kinds);

    const Plot& start() const { return m_start; }
    const Links& operator[](int group) const { return m_links[group]; }
    bool isWithin(int group, int outer) const;
    /// Its own and its children's.
    std::vector<int> bricksWithin(int group) const;

    /// Whether it is needed and does not grow back, so that it is gone once its group is cleared.
    bool staysGone(int brick) const { return !m_staysGone.empty() && m_staysGone[brick]; }
    /// False if one is sure to be gone before the other comes, or never comes.
    bool canMeet(int first, int second) const;
    /// The groups whose `after` leads back to themselves, so that they never come.
    std::vector<int> circle() const;

private:
    /// A bit for each group.
    using GroupSet = std::vector<std::uint64_t>;

    void breakEverything();
    void findPrerequisites();
    bool isGoneBefore(int brick, int group) const;

    Plot m_start;
    Plot m_end; ///< Once every brick that comes has been broken.
    std::vector<Links> m_links;
    std::vector<bool> m_staysGone; ///< Empty without a plot.
    /// For each group, those that are sure to be cleared when it is.
    std::vector<GroupSet> m_prerequisites;
};

} // namespace ringbrick
