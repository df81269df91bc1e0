#include "engine/analysis/walk.h"

#include "engine/analysis/blasts.h"
#include "engine/game/frame_clock.h"

#include <utility>

namespace ringbrick {

namespace {

/// What it takes to set out a stage, in tests for each brick.
constexpr std::size_t costOfStage = 20;

std::vector<bool> softWallOpeners(const ItemSet& items)
{
    const auto opens = [](const ItemSort& sort) {
        return sort.effect == Item::Pierce || sort.effect == effectNamed("soften");
    };
    const bool randomOpens =
        std::ranges::any_of(items.all().first(static_cast<std::size_t>(Item::Random)), opens);
    std::vector<bool> openers;
    for (const ItemSort& sort : items.all())
        openers.push_back(opens(sort) || (sort.effect == Item::Random && randomOpens));
    return openers;
}

bool chanceGives(const std::vector<bool>& sorts, const LevelSettings& level, const ItemSet& items)
{
    bool hasTable = false;
    bool gives = false;
    for (const auto& [name, weight] : level.dropWeights) {
        hasTable = hasTable || weight > 0;
        gives = gives || (weight > 0 && sorts[items.sortOf(name)]);
    }
    for (int sort = 0; !hasTable && sort < usualItemCount; ++sort)
        gives = gives || sorts[sort];
    return level.dropChance > 0 && gives;
}

} // namespace

Walk::Walk(const BrickSurvey& survey, const LevelSettings& level, std::span<const Pinch> pinches,
           Plot plot, LateWalls lateWalls, std::vector<Barrier> barriers)
    : m_survey(&survey), m_level(&level), m_pinches(pinches), m_plot(std::move(plot)),
      m_lateWalls(lateWalls), m_barriers(std::move(barriers)),
      m_opensSoftWalls(softWallOpeners(survey.descriptions().items())),
      m_chanceOpensSoftWalls(chanceGives(m_opensSoftWalls, level, survey.descriptions().items())),
      m_turnsSeen(m_plot.turns().size()), m_broken(survey.world().brickCount()), m_touched(m_broken)
{
    for (int group = 0; group < m_plot.groupCount(); ++group) {
        const auto waits = std::ranges::count_if(
            survey.links()[group].afters, [this](int after) { return !m_plot.isCleared(after); });
        // One that is gone from the start never comes.
        m_waits.push_back(static_cast<int>(waits) +
                          (m_plot.statusOf(group) == Plot::Status::Vanished ? 1 : 0));
    }
    m_standing = static_cast<int>(
        std::ranges::count_if(survey.bricks(), [this](int brick) { return isBreakable(brick); }));
}

bool Walk::isBreakable(int brick) const
{
    const Kind& kind = m_survey->kindOf(brick);
    return hasCome(brick) && (!kind.indestructible || (kind.soft && m_areSoftWallsOpen));
}

bool Walk::isSealed(int brick) const
{
    return !m_broken[brick] && !m_survey->kindOf(brick).indestructible &&
           m_plot.statusOf(m_plot.groupOf(brick)) == Plot::Status::Present;
}

ReachStage Walk::stage() const
{
    ReachStage stage{std::vector<bool>(m_broken.size()), {}, m_starts, m_barriers};
    const Plot& start = m_survey->links().start();
    for (const int brick : m_survey->bricks()) {
        const int group = m_plot.groupOf(brick);
        stage.walls[brick] =
            m_plot.statusOf(group) == Plot::Status::Present && !isBreakable(brick) &&
            (m_lateWalls == LateWalls::Stand || start.statusOf(group) == Plot::Status::Present);
        if (!m_survey->kindOf(brick).portal || !hasCome(brick))
            continue;
        if (const int out = m_survey->descriptions().partnerOf(brick); out >= 0 && hasCome(out))
            stage.portals.emplace_back(brick, out);
    }
    for (const int wall : m_slippedBy)
        stage.walls[wall] = false;
    return stage;
}

std::vector<bool> Walk::brokenWith(std::vector<bool> broken, const Reach& reach,
                                   SearchBudget& budget) const
{
    std::vector<bool> breakables(m_broken.size());
    for (const int brick : m_survey->bricks()) {
        breakables[brick] = isBreakable(brick);
        broken[brick] = broken[brick] || (breakables[brick] && reach.exposed[brick]);
    }
    spreadBlasts(*m_survey, breakables, broken, budget);
    return broken;
}

void Walk::look(SearchBudget& budget)
{
    m_hasChanged = false;
    if (m_stage)
        budget.spend(costOfStage * m_broken.size());
    if (ReachStage now = stage(); now != m_stage) {
        m_reach = findReach(*m_survey, now, m_pinches, budget);
        m_stage = std::move(now);
    }
    const std::vector<bool> broken = brokenWith(m_broken, m_reach, budget);
    for (const int brick : m_survey->bricks()) {
        m_touched[brick] = m_touched[brick] || m_reach.touched[brick];
        if (broken[brick] && !m_broken[brick])
            fell(brick);
    }
}

void Walk::fell(int brick)
{
    assert(isBreakable(brick) && !m_broken[brick]);
    m_broken[brick] = true;
    m_standing -= m_survey->kindOf(brick).indestructible ? 0 : 1;
    m_plot.release(brick);
    const std::optional<int> drop = m_survey->descriptions().dropSortOf(brick);
    if ((drop ? m_opensSoftWalls[*drop] : m_chanceOpensSoftWalls) &&
        !std::exchange(m_areSoftWallsOpen, true))
        m_hasChanged = true;
}

// A wave that comes into the open falls without another look, so a long chain costs one search.
void Walk::followTurns()
{
    const PlotLinks& links = m_survey->links();
    while (m_turnsSeen < m_plot.turns().size()) {
        const Plot::Turn turn = m_plot.turns()[m_turnsSeen++];
        m_hasChanged = m_hasChanged || turn.type == Plot::Turn::Type::Vanished;
        if (turn.type != Plot::Turn::Type::Cleared)
            continue;
        for (const int group : links[turn.group].followers) {
            if (--m_waits[group] > 0)
                continue;
            m_hasChanged = true;
            for (const int brick : links.start().bricksOf(group)) {
                m_standing += m_survey->kindOf(brick).indestructible ? 0 : 1;
                if (m_stage && m_reach.exposed[brick] && isBreakable(brick))
                    fell(brick);
            }
        }
    }
}

void Walk::advance(SearchBudget& budget)
{
    followTurns();
    while (!m_stage || (m_hasChanged && m_standing > 0)) {
        look(budget);
        followTurns();
    }
}

std::vector<int> Walk::cagedUntil(int group, std::span<const int> bricks,
                                  SearchBudget& budget) const
{
    ReachStage opened = stage();
    bool isAnyOpened = false;
    budget.spend(costOfStage * m_broken.size());
    for (const int brick : m_survey->bricks()) {
        if (opened.walls[brick] &&
            std::ranges::count(m_survey->links()[m_plot.groupOf(brick)].untils, group) > 0) {
            opened.walls[brick] = false;
            isAnyOpened = true;
        }
    }
    std::vector<int> caged;
    if (!isAnyOpened)
        return caged;
    const std::vector<bool> broken =
        brokenWith(m_broken, findReach(*m_survey, opened, m_pinches, budget), budget);
    std::ranges::copy_if(bricks, std::back_inserter(caged),
                         [&](int brick) { return broken[brick] && !budget.isSpent(); });
    return caged;
}

std::vector<int> Walk::shutIn(std::span<const int> bricks, SearchBudget& budget) const
{
    std::vector<bool> others = m_broken;
    for (const int brick : bricks)
        others[brick] = false;
    budget.spend(costOfStage * m_broken.size());
    const std::vector<bool> broken =
        brokenWith(std::move(others), findReach(*m_survey, stage(), m_pinches, budget), budget);
    std::vector<int> shut;
    std::ranges::copy_if(bricks, std::back_inserter(shut), [&](int brick) {
        return m_broken[brick] && !broken[brick] && !budget.isSpent();
    });
    return shut;
}

bool Walk::mayFallFromAfar(std::span<const int> bricks, SearchBudget& budget) const
{
    std::vector<int> charges;
    std::ranges::copy_if(m_survey->bricks(), std::back_inserter(charges), [this](int brick) {
        return m_broken[brick] && m_survey->kindOf(brick).explosive;
    });
    return std::ranges::any_of(bricks, [&](int brick) {
        const auto blastsIt = [&](int charge) {
            const double distance = m_survey->shapeOf(charge).thickness() *
                                    m_survey->kindOf(charge).blastReach * (1 + 1e-9);
            return charge != brick &&
                   m_survey->rangeOf(charge).comesWithin(distance, m_survey->rangeOf(brick));
        };
        budget.spend(10 * charges.size());
        return budget.isSpent() || m_survey->kindOf(brick).grows ||
               std::ranges::any_of(charges, blastsIt);
    });
}

double Walk::slippingDistance() const
{
    double kick = 1;
    for (const int brick : m_survey->bricks())
        kick = std::max(kick, m_survey->kindOf(brick).bumper);
    const double topSpeed = m_level->ballSpeed() * std::max(m_level->speedCap, 1.0) *
                            std::max(m_level->rimSpeed, 1.0) * kick;
    // From the brick to the ball's centre, on through the rest of that tick, and then to the wall.
    return 3 * m_level->ballRadius() + topSpeed / ticksPerSecond;
}

void Walk::release(int brick, int group, SearchBudget& budget)
{
    const PlotLinks& links = m_survey->links();
    budget.spend(costOfStage * m_broken.size());
    std::vector<int> last = links.bricksWithin(group);
    std::erase_if(last, [&](int each) { return !links.start().waitsFor(each); });
    const bool isRemote = mayFallFromAfar(last, budget);
    const auto hasVanished = [this](int each) {
        return m_plot.statusOf(m_plot.groupOf(each)) == Plot::Status::Vanished;
    };
    // Otherwise the ball may still be where the last release left it.
    if (!isRemote && !links.isWithin(m_lastReleased, group) &&
        std::ranges::none_of(last, hasVanished)) {
        m_starts.clear();
        m_slippedBy.clear();
    }
    m_lastReleased = group;
    m_starts.insert(m_starts.end(), last.begin(), last.end());

    const std::size_t firstTurn = m_plot.turns().size();
    m_plot.release(brick);
    assert(m_plot.isCleared(group));
    const double distance = slippingDistance();
    for (const Plot::Turn turn : m_plot.turns().subspan(firstTurn)) {
        if (turn.type != Plot::Turn::Type::Arrived)
            continue;
        // A wall waits for a ball that is in its way, and the ball may use that time to pass it.
        std::ranges::copy_if(
            links.start().bricksOf(turn.group), std::back_inserter(m_slippedBy), [&](int wall) {
                const int viewer = m_survey->carrierOf(wall);
                const auto isNear = [&](int start) {
                    budget.spend(10);
                    return budget.isSpent() ||
                           m_survey->rangeOf(start, viewer)
                               .comesWithin(distance, m_survey->rangeOf(wall, viewer));
                };
                return m_survey->kindOf(wall).indestructible &&
                       (isRemote || std::ranges::any_of(m_starts, isNear));
            });
    }
    m_stage.reset();
}

} // namespace ringbrick
