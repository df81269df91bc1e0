#include "engine/analysis/plot_flaws.h"

#include "engine/analysis/needed_bricks.h"
#include "engine/level/translatable.h"

#include <set>

namespace ringbrick {

namespace {

constexpr Flaw cagedKey{
    "caged-key", Severity::Error, translatable("Flaw", "A key is inside its own cage"),
    translatable("Flaw", "The walls that keep the ball from these bricks vanish only when these "
                         "bricks are gone. Move them out, or let the walls last until another "
                         "group.")};
constexpr Flaw circularWait{
    "circular-wait", Severity::Error, translatable("Flaw", "Groups wait in a circle"),
    translatable("Flaw", "Each comes after a group that cannot be cleared until it has come, so "
                         "none ever does. Remove one of the links.")};
constexpr Flaw endlessWait{
    "endless-wait", Severity::Error, translatable("Flaw", "An endless wait"),
    translatable("Flaw", "These bricks come or vanish when a group is cleared that never can be. "
                         "Let the ball get at all of that group, or link them to another.")};
constexpr Flaw sealedGoal{
    "sealed-goal", Severity::Error, translatable("Flaw", "The goal is sealed off"),
    translatable("Flaw", "Neither the ball nor an explosion can reach these bricks of the goal. "
                         "Open a way wider than the ball, or let the walls vanish.")};
constexpr Flaw sealedSpare{
    "sealed-spare", Severity::Warning, translatable("Flaw", "Sealed off, but not needed"),
    translatable("Flaw", "Neither the ball nor an explosion can reach this. No win needs it.")};
constexpr Flaw emptyTrigger{
    "empty-trigger", Severity::Warning, translatable("Flaw", "A trigger has nothing to break"),
    translatable("Flaw", "It is cleared before the serve, so what waits for it comes or vanishes "
                         "at once. Give it a breakable brick that is not optional.")};
constexpr Flaw emptyGoal{
    "empty-goal", Severity::Warning, translatable("Flaw", "The goal has nothing to break"),
    translatable("Flaw", "The level is won before the serve. Give the goal a breakable brick that "
                         "is not optional.")};
constexpr Flaw neverPlayed{
    "never-played", Severity::Warning, translatable("Flaw", "Never in play"),
    translatable("Flaw", "By the time that this would come, the level is won or it has vanished. "
                         "Change the goal or its links.")};
constexpr Flaw lonePortal{
    "lone-portal", Severity::Warning, translatable("Flaw", "A portal has no partner"),
    translatable("Flaw", "Portals of one kind pair up in their order. This one is left over, so it "
                         "is only a wall. Add another of its kind, or delete it.")};

class PlotFlawSearch {
public:
    PlotFlawSearch(const BrickSurvey& survey, const Ending& ending, std::vector<int>& sealed)
        : m_survey(survey), m_links(survey.links()), m_start(m_links.start()), m_ending(ending),
          m_sealed(sealed), m_circle(m_links.circle())
    {
    }

    std::vector<Problem> run(SearchBudget& budget)
    {
        std::vector<Problem> problems = {keysInCages(budget), groupsInCircles(),  endlessWaits(),
                                         unreachableGoal(),   spareBricks(),      emptyTriggers(),
                                         lonePortals(),       groupsNeverPlayed()};
        if (m_start.goal() != Plot::wholeLevel && m_start.isWon())
            problems.push_back(about(emptyGoal, {m_start.goal()}));
        std::erase_if(problems, [](const Problem& problem) {
            return problem.bricks.empty() && problem.groups.empty();
        });
        return problems;
    }

private:
    /// With all the groups' bricks.
    Problem about(const Flaw& flaw, const std::set<int>& groups,
                  const std::set<int>& awaited = {}) const
    {
        Problem problem{flaw};
        for (const int group : groups) {
            problem.groups.push_back(m_start.nameOf(group));
            std::ranges::copy(m_links.bricksWithin(group), std::back_inserter(problem.bricks));
        }
        for (const int group : awaited)
            problem.awaited.push_back(m_start.nameOf(group));
        std::ranges::sort(problem.bricks);
        problem.bricks.erase(std::ranges::unique(problem.bricks).begin(), problem.bricks.end());
        return problem;
    }

    template <class Test>
    std::vector<int> takeSealed(const Test& test)
    {
        std::vector<int> taken;
        std::ranges::copy_if(m_sealed, std::back_inserter(taken), test);
        std::erase_if(m_sealed, test);
        return taken;
    }

    bool isNeverCleared(int group) const
    {
        return group != PlotLinks::none && !m_ending.canClear[group];
    }

    Problem keysInCages(SearchBudget& budget)
    {
        std::map<int, std::vector<int>> sealedByTrigger;
        for (const int brick : m_sealed) {
            for (int group = m_start.groupOf(brick); group != Plot::wholeLevel;
                 group = m_start.parentOf(group)) {
                if (m_start.waitsFor(brick) && m_start.isTrigger(group) && isNeverCleared(group))
                    sealedByTrigger[group].push_back(brick);
            }
        }
        std::set<int> bricks;
        for (const auto& [trigger, own] : sealedByTrigger) {
            if (budget.isSpent())
                break;
            for (const int brick : m_ending.walk.cagedUntil(trigger, own, budget)) {
                bricks.insert(brick);
                m_cagedKeys.insert(trigger);
            }
        }
        std::set<int> cages;
        for (int group = 1; group < m_start.groupCount(); ++group) {
            if (m_cagedKeys.contains(m_links[group].until))
                cages.insert(group);
        }
        Problem problem = about(cagedKey, cages, m_cagedKeys);
        problem.bricks = takeSealed([&](int brick) { return bricks.contains(brick); });
        return problem;
    }

    Problem groupsInCircles() const
    {
        std::set<int> awaited;
        for (const int group : m_circle)
            awaited.insert(m_links[group].after);
        return about(circularWait, {m_circle.begin(), m_circle.end()}, awaited);
    }

    Problem endlessWaits() const
    {
        std::set<int> groups;
        std::set<int> awaited;
        const auto add = [&](int group, int trigger) {
            groups.insert(group);
            awaited.insert(trigger);
        };
        for (int group = 1; group < m_start.groupCount(); ++group) {
            const PlotLinks::Links& links = m_links[group];
            if (isNeverCleared(links.after) && !std::ranges::binary_search(m_circle, group))
                add(group, links.after);
            if (isNeverCleared(links.until) && !m_cagedKeys.contains(links.until))
                add(group, links.until);
        }
        return about(endlessWait, groups, awaited);
    }

    Problem unreachableGoal()
    {
        const int goal = m_start.goal();
        Problem problem{sealedGoal, takeSealed([&](int brick) {
                            return goal != Plot::wholeLevel && blocksTheWin(m_ending, brick) &&
                                   m_links.isWithin(m_start.groupOf(brick), goal);
                        })};
        if (!problem.bricks.empty())
            problem.groups = {m_start.nameOf(goal)};
        return problem;
    }

    Problem spareBricks()
    {
        return {sealedSpare, takeSealed([&](int brick) { return !blocksTheWin(m_ending, brick); })};
    }

    Problem emptyTriggers() const
    {
        std::set<int> groups;
        for (int group = 1; group < m_start.groupCount(); ++group) {
            if (m_start.isTrigger(group) && m_start.isCleared(group))
                groups.insert(group);
        }
        return about(emptyTrigger, groups);
    }

    Problem groupsNeverPlayed() const
    {
        std::set<int> groups;
        for (int group = 1; group < m_start.groupCount(); ++group) {
            const PlotLinks::Links& links = m_links[group];
            const auto comesFirst = [&](int other) {
                return other != PlotLinks::none && other != Plot::wholeLevel &&
                       m_links.isWithin(other, links.after);
            };
            if (links.after != PlotLinks::none && !isNeverCleared(links.after) &&
                (comesFirst(m_start.goal()) || comesFirst(links.until)))
                groups.insert(group);
        }
        return about(neverPlayed, groups);
    }

    Problem lonePortals() const
    {
        Problem problem{lonePortal};
        std::ranges::copy_if(m_survey.bricks(), std::back_inserter(problem.bricks), [&](int brick) {
            return m_survey.kindOf(brick).portal && m_survey.descriptions().partnerOf(brick) < 0;
        });
        return problem;
    }

    const BrickSurvey& m_survey;
    const PlotLinks& m_links;
    const Plot& m_start;
    const Ending& m_ending;
    std::vector<int>& m_sealed;
    std::vector<int> m_circle;
    std::set<int> m_cagedKeys;
};

} // namespace

bool blocksTheWin(const Ending& ending, int brick)
{
    const Plot& plot = ending.walk.plot();
    return !plot.isWon() && ending.walk.isSealed(brick) && isNeededToWin(plot, brick);
}

std::vector<Problem> findPlotFlaws(const BrickSurvey& survey, const Ending& ending,
                                   std::vector<int>& sealed, SearchBudget& budget)
{
    return PlotFlawSearch(survey, ending, sealed).run(budget);
}

} // namespace ringbrick
