#include "engine/analysis/problems.h"

#include "engine/analysis/hindrances.h"
#include "engine/analysis/overlaps.h"
#include "engine/analysis/plot_flaws.h"
#include "engine/level/translatable.h"

#include "engine/analysis/moving_flaws.h"
#include <charconv>

namespace ringbrick {
namespace {

constexpr Flaw sealed{
    "sealed", Severity::Error, translatable("Flaw", "Sealed off"),
    translatable("Flaw", "Neither the ball nor an explosion can reach this, so the level cannot be "
                         "won without items. Open a way wider than the ball.")};
constexpr Flaw lostOutside{
    "outside", Severity::Error, translatable("Flaw", "Out of reach outside the arena"),
    translatable("Flaw",
                 "Nothing can break this, so the level cannot be won. Move it in, or delete it.")};
constexpr Flaw blocksPaddle{
    "blocks-paddle", Severity::Error, translatable("Flaw", "In the way of the paddle or the serve"),
    translatable("Flaw", "The paddle, or the ball that waits on it, would pass through this. "
                         "Move it away from the paddle's lane.")};
constexpr Flaw nothingToBreak{
    "nothing-to-break", Severity::Warning, translatable("Flaw", "Nothing to break"),
    translatable("Flaw", "The level is won before the serve. Add a breakable brick.")};
constexpr Flaw outside{"outside", Severity::Warning, translatable("Flaw", "Past the arena's edge"),
                       translatable("Flaw", "This sticks out of the arena, or will as it moves.")};
constexpr Flaw overlap{"overlap", Severity::Warning, translatable("Flaw", "Overlapping"),
                       translatable("Flaw", "These bricks overlap, or will as they move.")};
constexpr Flaw squeeze{
    "pinch", Severity::Warning, translatable("Flaw", "A turning ring can squeeze the ball"),
    translatable("Flaw",
                 "A ring passes something with less room than the ball needs. A squeezed ball "
                 "breaks the brick that pushes it, or else slips through the ring.")};

constexpr Flaw deadEnd{
    "dead-end", Severity::Warning, translatable("Flaw", "Can be shut in"),
    translatable("Flaw",
                 "Walls that come later seal this off. A player who has left it until then cannot "
                 "win. Let the walls wait for it too, or let it vanish when they come.")};
constexpr Flaw unchecked{"unchecked", Severity::Warning,
                         translatable("Flaw", "Too crowded to check in full"),
                         translatable("Flaw", "So many bricks lie on or pass each other that a "
                                              "sealed or overlapping one may have been missed.")};
constexpr Flaw uncheckedPlot{
    "unchecked", Severity::Warning, translatable("Flaw", "Too intricate to check in full"),
    translatable("Flaw", "So many walls come and go that a sealed brick may have been missed.")};

/// Of the arena's size. Less than this comes from rounded coordinates.
constexpr double slackShare = 1e-6;

bool sticksOut(const BrickSurvey& survey, int brick)
{
    const Arena& arena = survey.world().arena();
    const double slack = arena.shorterSide() * slackShare;
    if (arena.isRound())
        return survey.sweptDepths(brick).second > arena.radius + slack;
    const Bounds swept = survey.sweptBounds(brick);
    return !arena.contains(swept.min, -slack) || !arena.contains(swept.max, -slack);
}

bool isInPaddlesWay(const BrickSurvey& survey, int brick)
{
    const Paddle& paddle = survey.paddle();
    const Arena& arena = survey.world().arena();
    const double slack = arena.shorterSide() * slackShare;
    const double ballRadius = survey.world().ballRadius();
    const auto [least, most] = survey.sweptDepths(brick);
    if (most < paddle.frontDepth() - 2 * ballRadius)
        return false;
    const bool inLane = most > paddle.frontDepth() + slack && least < paddle.backDepth() - slack &&
                        survey.sweptBounds(brick).touches(arena.bounds().grown(-slack));
    // The waiting ball rides along with the paddle, and must not be served through steel.
    const bool onServeLine = survey.kindOf(brick).indestructible &&
                             most > paddle.frontDepth() - 2 * ballRadius + slack &&
                             least < paddle.frontDepth();
    return inLane ||
           (onServeLine && survey.sweptBounds(brick).touches(arena.bounds().grown(-slack))) ||
           survey.sweptFrom(paddle.servePoint(), brick).inner < ballRadius - slack;
}

void addSighting(Problem& problem, const BrickSurvey& survey, Sighting sighting)
{
    problem.bricks.push_back(sighting.brick);
    if (sighting.time < problem.time.value_or(infinity)) {
        problem.time = sighting.time;
        problem.place = BrickShape(survey.movingWorld(), sighting.brick, sighting.time).center();
    }
}

Problem overlapping(const BrickSurvey& survey, SearchBudget& budget)
{
    Problem problem{overlap, findOverlaps(survey, budget)};
    for (const Sighting sighting : findCollisions(survey, budget))
        addSighting(problem, survey, sighting);
    std::ranges::sort(problem.bricks);
    problem.bricks.erase(std::ranges::unique(problem.bricks).begin(), problem.bricks.end());
    return problem;
}

std::vector<int> pinchingBricks(const BrickSurvey& survey, std::span<const Pinch> pinches,
                                const std::vector<bool>& touched)
{
    std::vector<bool> involved(survey.world().brickCount());
    for (const Pinch& each : pinches) {
        const std::span<const int> own = survey.bricksOf(each.ring);
        const auto isTouched = [&](int brick) { return touched[brick]; };
        if (!isTouched(own.front()) ||
            (!each.againstWall && std::ranges::none_of(each.against, isTouched)))
            continue;
        for (const std::span<const int> bricks : {own, std::span(each.against)}) {
            for (const int brick : bricks)
                involved[brick] = involved[brick] || isTouched(brick);
        }
    }
    std::vector<int> bricks;
    std::ranges::copy_if(survey.bricks(), std::back_inserter(bricks),
                         [&](int brick) { return involved[brick]; });
    return bricks;
}

std::string shortNumber(double value)
{
    std::array<char, 32> text{};
    const double scale = std::abs(value) < 10 ? 1e4 : 10;
    const double rounded = std::round(value * scale) / scale + 0.0;
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), rounded, std::chars_format::fixed)
                .ptr};
}

std::string quotedNames(std::span<const std::string> names)
{
    std::string text;
    for (const std::string& name : names.first(std::min(names.size(), Problem::mostNamed)))
        text.append(text.empty() ? "\"" : ", \"").append(name).append("\"");
    // A message is one line.
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (names.size() > Problem::mostNamed)
        text += " and " + std::to_string(names.size() - Problem::mostNamed) + " more";
    return text;
}

std::string reasonOf(const Problem& problem)
{
    std::string text = problem.flaw.reason;
    for (int index = 0; const double figure : problem.figures)
        text.replace(text.find('%' + std::to_string(++index)), 2, shortNumber(figure));
    return text;
}

} // namespace

std::string Problem::message() const
{
    std::string heading = flaw.title;
    if (!groups.empty())
        heading += " (" + quotedNames(groups) +
                   (awaited.empty() ? "" : " waiting for " + quotedNames(awaited)) + ')';
    if (bricks.empty())
        return heading;
    const std::string count =
        bricks.size() == 1 ? "1 brick" : std::to_string(bricks.size()) + " bricks, the first";
    return heading + ": " + count + " at (" + shortNumber(place.x) + ", " + shortNumber(place.y) +
           ')' + (time ? ", " + shortNumber(std::round(*time * 100) / 100) + " s into play" : "") +
           (flaw.reason ? ". " + reasonOf(*this) : "");
}

std::vector<Problem> findProblems(const Level& level, std::span<const Kind> kinds,
                                  const StopToken& stop)
{
    return findProblems(Pack{{}, {kinds.begin(), kinds.end()}}, level, stop);
}

std::vector<Problem> findProblems(const Pack& pack, const Level& level, const StopToken& stop)
{
    const BrickSurvey survey(pack, level);
    const std::vector<Pinch> pinches = findPinches(survey);
    SearchBudget forReach(survey.bricks().size(), stop);
    SearchBudget forOverlaps = forReach;
    SearchBudget forEdges = forReach;
    SearchBudget forDeadEnds = forReach;
    SearchBudget forHindrances = forReach;
    SearchBudget forCauses = forReach; // Without it a caged key is still found to be sealed.
    const double slack = level.arena.shorterSide() * slackShare;
    const auto startOf = [&](int brick) {
        return BrickShape(survey.movingWorld(), brick, 0).center();
    };
    const Ending ending = findEnding(survey, level, pinches, forReach);

    Problem unreachable{sealed};
    Problem unreachableOutside{lostOutside};
    Problem inTheWay{blocksPaddle};
    Problem overhanging{outside};
    for (const int brick : survey.bricks()) {
        const bool isLost = ending.walk.isSealed(brick);
        Problem& ofEdge = blocksTheWin(ending, brick) ? unreachableOutside : overhanging;
        const std::size_t outBefore = ofEdge.bricks.size();
        if (survey.isCarried(brick)) {
            if (const auto time = firstTimeOutside(survey, brick, slack, forEdges))
                addSighting(ofEdge, survey, {brick, *time});
            if (const auto time = firstTimeInPaddlesWay(survey, brick, slack, forEdges))
                addSighting(inTheWay, survey, {brick, *time});
        } else {
            if (sticksOut(survey, brick))
                ofEdge.bricks.push_back(brick);
            if (isInPaddlesWay(survey, brick))
                inTheWay.bricks.push_back(brick);
        }
        if (isLost && (ofEdge.bricks.size() == outBefore || level.arena.contains(startOf(brick))))
            unreachable.bricks.push_back(brick);
    }
    const std::vector<Problem> ofPlot =
        findPlotFlaws(survey, ending, unreachable.bricks, forCauses);
    std::vector<Problem> problems = {
        unreachable,
        unreachableOutside,
        inTheWay,
        overhanging,
        overlapping(survey, forOverlaps),
        {squeeze, pinchingBricks(survey, pinches, ending.walk.touched())},
        {deadEnd, ending.walk.plot().isWon() ? findDeadEnds(survey, level, pinches, forDeadEnds)
                                             : std::vector<int>()}};
    std::erase_if(problems, [](const Problem& problem) { return problem.bricks.empty(); });
    problems.insert(problems.end(), ofPlot.begin(), ofPlot.end());
    std::ranges::move(findHindrances(survey, level, pinches, ending, forHindrances),
                      std::back_inserter(problems));
    std::ranges::stable_sort(problems, {},
                             [](const Problem& problem) { return problem.flaw.severity; });
    for (Problem& problem : problems) {
        if (!problem.time && !problem.bricks.empty())
            problem.place = startOf(problem.bricks.front());
    }
    if (level.goal.empty() && survey.links().start().isWon())
        problems.push_back({nothingToBreak});
    if (forReach.isSpent() && hasPlot(level))
        problems.push_back({uncheckedPlot});
    else if (!forReach.wasThorough() || !forOverlaps.wasThorough() || !forEdges.wasThorough())
        problems.push_back({unchecked});
    return problems;
}

} // namespace ringbrick
