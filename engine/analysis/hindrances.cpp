#include "engine/analysis/hindrances.h"

#include "engine/analysis/blasts.h"
#include "engine/analysis/fast_gates.h"
#include "engine/analysis/needed_bricks.h"
#include "engine/analysis/quick_healers.h"
#include "engine/analysis/rival_bricks.h"
#include "engine/level/translatable.h"

#include <set>

// The search begins with one plain ball. The bricks that this can break give items and blasts, with
// which more can be broken, and so on until nothing is gained. So a brick never frees itself by its
// own drop.

namespace ringbrick {
namespace {

constexpr Flaw healsTooFast{
    "heals-too-fast", Severity::Error, translatable("Flaw", "Heals faster than it is hit"),
    translatable("Flaw", "It has regained each hit by the time that the ball is back. Let it heal "
                         "more slowly, give it one hit, or put a wall close by."),
    translatable("Flaw", "It heals in %1 s, and the ball needs at least %2 s to come back")};
constexpr Flaw growsBack{
    "grows-back", Severity::Error, translatable("Flaw", "Never broken at the same time"),
    translatable("Flaw", "A win needs these gone together. Let them regenerate more slowly, move "
                         "them closer, or let them stay broken."),
    translatable("Flaw",
                 "One is back within %1 s, and the ball needs at least %2 s to get to the other")};
constexpr Flaw ballTooSlow{
    "ball-too-slow", Severity::Error, translatable("Flaw", "Too far for so slow a ball"),
    translatable("Flaw", "A ball that damages nothing is called back to the paddle. Speed it up, "
                         "or move this closer."),
    translatable("Flaw", "The ball is called back after %1 s, and needs at least %2 s to arrive")};
constexpr Flaw gateTooFast{
    "gate-too-fast", Severity::Error, translatable("Flaw", "Behind a gate that passes too quickly"),
    translatable("Flaw", "The gate's side throws the ball out before it is through. Slow the ring "
                         "down, make it thinner, or widen the gate."),
    translatable("Flaw",
                 "The gate passes in %1 s, and the ball needs at least %2 s to get through")};
constexpr Flaw behindPaddle{
    "behind-paddle", Severity::Error, translatable("Flaw", "Behind the paddle"),
    translatable("Flaw", "A player would have to let the ball go to win. Move this in front of the "
                         "paddle, or make its kind optional."),
    translatable("Flaw", "Only a ball that the paddle has missed can touch it")};

/// As the game has it.
constexpr double recallSeconds = 30;
/// A serve leans by up to 15°, so it crosses this share of a round arena.
constexpr double shortestServeChord = 0.96;
/// It takes more nudges than this, off the side walls, to turn a serve back.
constexpr double wallsBeforeTurning = 6;
/// A level that still gains powers after this many rounds is given the benefit of the doubt.
constexpr int mostRounds = 8;

/// To two or three digits.
double roundedFigure(double seconds)
{
    double scale = 1;
    while (seconds * scale < 20 && scale < 1e4)
        scale *= 10;
    return std::round(seconds * scale) / scale;
}

Hindered bricksBehindPaddle(const BrickSurvey& survey)
{
    const Paddle& paddle = survey.paddle();
    const double line = std::max(paddle.backDepth() * (1 - 1e-9),
                                 paddle.frontDepth() + survey.world().ballRadius());
    Hindered behind;
    std::ranges::copy_if(survey.bricks(), std::back_inserter(behind.bricks),
                         [&](int brick) { return depthsOf(survey, brick).first >= line; });
    return behind;
}

/// Whether a serve that meets no brick can get back to the paddle, which then speeds it up.
bool canServeReturn(const BrickSurvey& survey, double flight)
{
    const double radius = survey.world().ballRadius();
    const double depth = survey.paddle().frontDepth() - 2 * radius;
    if (survey.paddle().isRound())
        return flight >= 2 * depth * shortestServeChord;
    return flight >= 2 * depth ||
           flight >= wallsBeforeTurning * (survey.world().arena().width - 2 * radius);
}

/// Goes out from the paddle. Each brick within a flight may start a new one, or speed it up.
std::vector<Hindered> bricksBeyondRecall(const Racecourse& course)
{
    const BrickSurvey& survey = course.survey;
    const double front = survey.paddle().frontDepth();
    double speed = course.pace.ofServe();
    if (course.powers.bolts || speed * recallSeconds > front)
        return {};
    if (canServeReturn(survey, speed * recallSeconds))
        speed = course.pace.ofBall(course.powers, 0);
    std::vector<std::pair<double, int>> ways;
    ways.reserve(survey.bricks().size());
    for (const int brick : survey.bricks())
        ways.emplace_back(wayFromPaddle(survey, brick), brick);
    std::ranges::sort(ways);

    std::vector<Hindered> beyond;
    double start = 0;
    const double slack = survey.world().ballRadius() * (survey.isStepped() ? 4 : 0.1);
    for (const auto& [way, brick] : ways) {
        const double needed = (way - start - slack) / speed;
        if (needed > recallSeconds + 0.1) {
            beyond.push_back({{brick}, {recallSeconds, needed}});
            continue;
        }
        const Kind& kind = survey.kindOf(brick);
        if (kind.portal || kind.grows)
            return {};
        speed = std::max(speed, course.pace.ofBall(course.powers, course.pace.ofBrick(brick)));
        if (canEverBreak(kind) || survey.isCarried(brick))
            start = std::max(start, front - depthsOf(survey, brick).first);
    }
    return beyond;
}

class HindranceSearch {
public:
    HindranceSearch(const BrickSurvey& survey, const Level& level, std::span<const Pinch> pinches,
                    const Ending& ending, SearchBudget& budget)
        : m_survey(survey), m_pinches(pinches), m_ending(ending), m_budget(budget),
          m_pace(survey, level), m_breaks(survey.world().brickCount()),
          m_course{survey, level, m_pace, powersIn(survey, level, m_breaks), m_breaks}
    {
    }

    std::vector<Problem> run()
    {
        for (int round = 0; round < mostRounds && !m_course.powers.breaksAnything; ++round) {
            findStuckBricks();
            if (m_stuck.empty() && m_survey.descriptions().regenerating().empty())
                break;
            if (!gainPowers())
                return problems();
        }
        return {};
    }

private:
    struct Cause {
        const Flaw* flaw = nullptr;
        LostRace race;
    };

    void add(const Flaw& flaw, const Hindered& hindered)
    {
        for (const int brick : hindered.bricks) {
            if (canEverBreak(m_survey.kindOf(brick)) && !m_breaks[brick] &&
                !m_course.blasted[brick] && !m_ending.walk.isSealed(brick))
                m_stuck.try_emplace(brick, &flaw, hindered.race);
        }
    }

    void addBricksBehindGates()
    {
        const std::vector<FastGate> gates = findFastGates(m_course, m_budget);
        if (gates.empty())
            return;
        std::vector<Barrier> barriers;
        barriers.reserve(gates.size());
        for (const FastGate& gate : gates)
            barriers.push_back(gate.barrier);
        Walk walk(m_survey, m_course.level, m_pinches, m_survey.links().start(),
                  Walk::LateWalls::Ignored, std::move(barriers));
        walk.advance(m_budget);
        for (const int brick : m_survey.bricks()) {
            if (!walk.isSealed(brick) || m_budget.isSpent())
                continue;
            m_budget.spend(2 * gates.size());
            const Vec2 place = m_survey.shapeOf(brick).center();
            const auto gate = std::ranges::min_element(gates, {}, [&](const FastGate& each) {
                return length(place - each.barrier.center) - each.barrier.outer;
            });
            add(gateTooFast, {{brick}, gate->race});
        }
    }

    void findStuckBricks()
    {
        m_stuck.clear();
        add(behindPaddle, bricksBehindPaddle(m_survey));
        for (const Hindered& hindered : bricksBeyondRecall(m_course))
            add(ballTooSlow, hindered);
        addBricksBehindGates();
        for (const Hindered& hindered : findQuickHealers(m_course, m_budget))
            add(healsTooFast, hindered);
    }

    bool isInReachOfBomb(int brick) const
    {
        const Range range = m_survey.rangeOf(brick);
        return std::ranges::any_of(m_survey.bricks(), [&](int source) {
            m_budget.spend(5);
            if (m_stuck.contains(source) || m_budget.isSpent())
                return m_budget.isSpent();
            const double distance =
                m_survey.shapeOf(source).thickness() * m_course.powers.blastReach;
            const int ring = m_survey.world().ringOf(source);
            if (m_survey.turns(ring) && m_survey.carrierOf(source) == m_survey.carrierOf(brick))
                return m_survey.comesNear(brick, m_survey.bandOf(ring), distance * (1 + 1e-9));
            return gapBetween(range, m_survey.rangeOf(source)) <= distance;
        });
    }

    /// From all that is not stuck. False if there was nothing new.
    bool gainPowers()
    {
        std::vector<bool> breakables(m_breaks.size());
        std::vector<bool> blasted = m_course.blasted;
        for (const int brick : m_survey.bricks()) {
            const Kind& kind = m_survey.kindOf(brick);
            breakables[brick] = canEverBreak(kind);
            if (!m_stuck.contains(brick))
                m_breaks[brick] = breakables[brick];
            else if (m_course.powers.blastReach > 0 && isInReachOfBomb(brick))
                blasted[brick] = true;
            if (m_breaks[brick] && kind.explosive)
                blasted[brick] = true;
        }
        spreadBlasts(m_survey, breakables, blasted, m_budget);
        const Powers powers = powersIn(m_survey, m_course.level, m_breaks);
        const bool gains = powers != m_course.powers || blasted != m_course.blasted;
        m_course.powers = powers;
        m_course.blasted = std::move(blasted);
        return gains;
    }

    std::vector<Problem> problems()
    {
        const Plot& plot = m_survey.links().start();
        std::erase_if(m_stuck,
                      [&](const auto& entry) { return !isNeededToWin(plot, entry.first); });
        std::set<int> uncleared;
        for (const auto& [brick, cause] : m_stuck)
            uncleared.insert(plot.groupOf(brick));
        for (const Rivals& rivals : findRivals(m_course, recallSeconds, m_budget)) {
            uncleared.insert(rivals.group);
            // One reason is enough.
            if (std::ranges::any_of(rivals.bricks,
                                    [&](int brick) { return m_stuck.contains(brick); }))
                continue;
            for (const int brick : rivals.bricks)
                m_stuck.try_emplace(brick, &growsBack, rivals.race);
        }
        if (uncleared.empty())
            return {};
        const Plot end =
            plotWithout(m_survey, m_course.level, m_pinches,
                        std::vector<int>(uncleared.begin(), uncleared.end()), m_budget);
        std::vector<Problem> found;
        for (const auto& [brick, cause] : m_stuck) {
            if (end.isWon() || end.statusOf(plot.groupOf(brick)) == Plot::Status::Vanished)
                continue;
            auto problem = std::ranges::find(found, cause.flaw->code,
                                             [](const Problem& each) { return each.flaw.code; });
            if (problem == found.end()) {
                problem = found.insert(problem, {*cause.flaw});
                if (cause.race.needed > 0)
                    problem->figures = {roundedFigure(cause.race.allowed),
                                        roundedFigure(cause.race.needed)};
            }
            problem->bricks.push_back(brick);
        }
        return found;
    }

    const BrickSurvey& m_survey;
    std::span<const Pinch> m_pinches;
    const Ending& m_ending;
    SearchBudget& m_budget;
    Pace m_pace;
    std::vector<bool> m_breaks; ///< By brick: it was not stuck in some round.
    Racecourse m_course;
    std::map<int, Cause> m_stuck;
};

} // namespace

std::vector<Problem> findHindrances(const BrickSurvey& survey, const Level& level,
                                    std::span<const Pinch> pinches, const Ending& ending,
                                    SearchBudget& budget)
{
    return HindranceSearch(survey, level, pinches, ending, budget).run();
}

} // namespace ringbrick
