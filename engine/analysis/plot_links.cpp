#include "engine/analysis/plot_links.h"

#include "engine/level/brick_order.h"

namespace ringbrick {

PlotLinks::PlotLinks(const Level& level, const KindIndex& kinds)
    : m_start(level, kinds), m_end(m_start), m_links(m_start.groupCount())
{
    if (m_start.groupCount() == 1)
        return;
    std::map<std::string_view, int> numbers{{"", none}};
    for (int group = 1; group < m_start.groupCount(); ++group)
        numbers[m_start.nameOf(group)] = group;
    for (int group = 1; group < m_start.groupCount(); ++group) {
        Links& links = m_links[group];
        m_links[m_start.parentOf(group)].children.push_back(group);
        for (int around = group; around != Plot::wholeLevel; around = m_start.parentOf(around)) {
            const Group& designed = level.groups.at(m_start.nameOf(around));
            const int after = numbers.at(designed.after);
            const int until = numbers.at(designed.until);
            if (around == group) {
                links.after = after;
                links.until = until;
            }
            if (after != none) {
                links.afters.push_back(after);
                m_links[after].followers.push_back(group);
            }
            if (until != none)
                links.untils.push_back(until);
        }
    }
    m_staysGone.resize(BrickOrder(level).size());
    forEachBrick(level, [&](const LevelBrick& brick) {
        const Kind& kind = kinds.at(brick.kind);
        m_staysGone[brick.number] = kind.isNeeded() && (kind.regenerates == 0 || kind.staysBroken);
    });
    breakEverything();
    findPrerequisites();
}

void PlotLinks::breakEverything()
{
    const auto breakIfThere = [this](int group) {
        if (m_end.statusOf(group) != Plot::Status::Present)
            return;
        for (const int brick : m_end.bricksOf(group))
            m_end.release(brick);
    };
    for (int group = 1; group < m_end.groupCount(); ++group)
        breakIfThere(group);
    for (std::size_t seen = 0; seen < m_end.turns().size();) {
        if (const Plot::Turn turn = m_end.turns()[seen++]; turn.type == Plot::Turn::Type::Arrived)
            breakIfThere(turn.group);
    }
}

// Groups are taken in an order in which they can be cleared, so what each rests on is known by
// then.
void PlotLinks::findPrerequisites()
{
    m_prerequisites.assign(m_links.size(), GroupSet(m_links.size() / 64 + 1));
    for (const Plot::Turn turn : m_end.turns()) {
        if (turn.type != Plot::Turn::Type::Cleared)
            continue;
        const Links& links = m_links[turn.group];
        GroupSet& known = m_prerequisites[turn.group];
        const auto include = [&](const std::vector<int>& groups) {
            for (const int other : groups)
                std::ranges::transform(known, m_prerequisites[other], known.begin(), std::bit_or());
        };
        known[turn.group / 64] |= std::uint64_t{1} << turn.group % 64;
        include(links.children);
        const bool mustHaveCome =
            std::ranges::any_of(m_start.bricksOf(turn.group),
                                [this](int brick) { return m_start.waitsFor(brick); }) &&
            std::ranges::all_of(links.untils,
                                [&](int until) { return isWithin(turn.group, until); });
        if (mustHaveCome)
            include(links.afters);
    }
}

bool PlotLinks::isWithin(int group, int outer) const
{
    while (group != outer && group != Plot::wholeLevel)
        group = m_start.parentOf(group);
    return group == outer;
}

std::vector<int> PlotLinks::bricksWithin(int group) const
{
    std::vector<int> bricks;
    for (std::vector<int> open{group}; !open.empty();) {
        const int next = open.back();
        open.pop_back();
        std::ranges::copy(m_start.bricksOf(next), std::back_inserter(bricks));
        std::ranges::copy(m_links[next].children, std::back_inserter(open));
    }
    return bricks;
}

bool PlotLinks::isGoneBefore(int brick, int group) const
{
    const int own = m_start.groupOf(brick);
    if (m_start.statusOf(own) == Plot::Status::Vanished ||
        m_end.statusOf(own) == Plot::Status::Waiting)
        return true;
    return std::ranges::any_of(m_links[group].afters, [&](int after) {
        const auto isCleared = [&](int other) {
            return (m_prerequisites[after][other / 64] >> other % 64 & 1) != 0;
        };
        return (m_staysGone[brick] && isCleared(own)) ||
               std::ranges::any_of(m_links[own].untils, isCleared);
    });
}

bool PlotLinks::canMeet(int first, int second) const
{
    return m_links.size() == 1 || (!isGoneBefore(first, m_start.groupOf(second)) &&
                                   !isGoneBefore(second, m_start.groupOf(first)));
}

// Each group is two steps: its coming, and its being cleared. Those that stay undone wait for
// others. Steps that nothing waits for are peeled off, which leaves the circles.
std::vector<int> PlotLinks::circle() const
{
    const int count = m_end.groupCount();
    const auto isWaiting = [this](int group) {
        return m_end.statusOf(group) == Plot::Status::Waiting;
    };
    const auto forEachAwaited = [&](int step, const auto& visit) {
        const int group = step % count;
        const Links& links = m_links[group];
        if (step < count && isWaiting(group)) {
            if (links.after != none && !m_end.isCleared(links.after))
                visit(count + links.after);
            if (isWaiting(m_end.parentOf(group)))
                visit(m_end.parentOf(group));
        } else if (step >= count && !m_end.isCleared(group)) {
            if (std::ranges::any_of(m_end.bricksOf(group),
                                    [this](int brick) { return m_end.waitsFor(brick); }))
                visit(group);
            for (const int child : links.children)
                visit(count + child);
        }
    };
    std::vector<int> waiters(2 * m_links.size());
    for (int step = 0; step < 2 * count; ++step)
        forEachAwaited(step, [&](int other) { ++waiters[other]; });
    std::vector<int> loose;
    for (int step = 0; step < 2 * count; ++step) {
        if (waiters[step] == 0)
            loose.push_back(step);
    }
    while (!loose.empty()) {
        const int step = loose.back();
        loose.pop_back();
        forEachAwaited(step, [&](int other) {
            if (--waiters[other] == 0)
                loose.push_back(other);
        });
    }
    std::vector<int> groups;
    for (int group = 1; group < count; ++group) {
        if (const int after = m_links[group].after;
            waiters[group] > 0 && isWaiting(group) && after != none && !m_end.isCleared(after))
            groups.push_back(group);
    }
    return groups;
}

} // namespace ringbrick
