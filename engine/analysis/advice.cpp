#include "engine/analysis/advice.h"

#include "engine/analysis/foresight.h"
#include "engine/level/brick_order.h"

#include <cstdlib>

// Every level has last bricks, lost lives and missed items. The limits here are set so that plain
// walls and rings stay under them, with room for the chance in 200 games.

namespace ringbrick {
namespace {

/// Fewer games, lives or drops than this show nothing.
constexpr int leastCases = 20;
constexpr std::size_t mostPointedAt = 8;
constexpr int leadInTicks = 3 * ticksPerSecond;

constexpr double leastTailShare = 1.0 / 3;
/// More bricks take longer in any level, so each beyond the third must add this to the share.
constexpr double tailSharePerBrick = 0.03;
constexpr double leastTailSeconds = 30;

constexpr double leastLivesPerGame = 0.75;
/// A losing place is a fifth of the lane.
constexpr int placeParts = PlayTally::laneParts / 5;
constexpr double leastPlaceShare = 0.45;
/// For two together, as a mirrored level has.
constexpr double leastPairShare = 0.7;
constexpr double leastCulpritsShare = 0.5;
/// Of the lives, for one brick; and as a multiple of an even share among all bricks.
constexpr double leastCulpritShare = 0.08;
constexpr double leastCulpritExcess = 3;

constexpr double mostCaughtShare = 0.1;
constexpr std::size_t mostItemsAdvised = 2;

constexpr double leastDullShare = 0.5;
constexpr double leastHauntWeight = 0.35;

using BrickWeights = std::map<int, std::int64_t>;

double ratioOf(std::int64_t part, std::int64_t whole)
{
    return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

GameMoment leadingUpTo(GameMoment moment)
{
    return {moment.game, std::max<std::int64_t>(moment.tick - leadInTicks, 0)};
}

/// The heaviest bricks, down to half of the first and to `least`.
std::vector<int> heaviestOf(const BrickWeights& weights, double least = 0)
{
    std::vector<int> bricks;
    for (const auto& [brick, weight] : weights) {
        if (brick >= 0 && static_cast<double>(weight) >= least)
            bricks.push_back(brick);
    }
    std::ranges::stable_sort(bricks, std::greater(), [&](int brick) { return weights.at(brick); });
    std::size_t kept = 0;
    while (kept < std::min(bricks.size(), mostPointedAt) &&
           2 * weights.at(bricks[kept]) >= weights.at(bricks[0]))
        ++kept;
    bricks.resize(kept);
    return bricks;
}

bool isToughBrick(const Pack& pack, const Level& level, int number)
{
    bool isTough = false;
    forEachBrick(level, [&](const LevelBrick& brick) {
        if (brick.number == number)
            isTough = KindIndex(pack.kinds).at(brick.kind).mostHits() > 1;
    });
    return isTough;
}

std::optional<Advice> onLastBricks(const Pack& pack, const Level& level,
                                   const PlayTally::Endings& endings)
{
    const std::vector<int> bricks = heaviestOf(endings.brickTicks);
    if (endings.games < leastCases || bricks.empty())
        return std::nullopt;
    for (int count = 1; const PlayTally::Endings::Tail& tail : endings.tails) {
        const double share = ratioOf(tail.ticks, endings.ticks);
        const double seconds = ratioOf(tail.ticks, endings.games) / ticksPerSecond;
        if (share >= leastTailShare + tailSharePerBrick * std::max(count - 3, 0) &&
            seconds >= leastTailSeconds)
            return Advice{.topic = Advice::Topic::LastBricks,
                          .share = share,
                          .count = count,
                          .isTough = isToughBrick(pack, level, bricks.at(0)),
                          .seconds = seconds,
                          .bricks = bricks,
                          .example = leadingUpTo(tail.dragged.first)};
        ++count;
    }
    return std::nullopt;
}

/// Some of the lost lives.
struct LossSum {
    std::int64_t lives = 0;
    BrickWeights byBrick;
    std::optional<GameMoment> first;
};

template <class Filter>
LossSum lossesWhere(const PlayTally& tally, const Filter& counts)
{
    LossSum sum;
    for (const auto& [key, count] : tally.losses) {
        if (!counts(key.first, key.second))
            continue;
        sum.lives += count.times;
        sum.byBrick[key.second] += count.times;
        sum.first = std::min(sum.first.value_or(count.first), count.first);
    }
    return sum;
}

bool isInPlace(int lanePart, int placeStart)
{
    return (lanePart - placeStart + PlayTally::laneParts) % PlayTally::laneParts < placeParts;
}

/// The first part of the place that loses most lives, of those that are clear of `taken`.
int worstPlace(const Arena& arena, const PlayTally& tally, std::optional<int> taken = {})
{
    std::vector<std::int64_t> lives(PlayTally::laneParts - (arena.isRound() ? 0 : placeParts - 1));
    for (int start = 0; start < std::ssize(lives); ++start) {
        const bool isTaken = taken && (isInPlace(start, *taken) || isInPlace(*taken, start));
        lives[start] = isTaken ? -1 : lossesWhere(tally, [&](int part, int) {
                                          return isInPlace(part, start);
                                      }).lives;
    }
    return static_cast<int>(std::ranges::max_element(lives) - lives.begin());
}

std::vector<Vec2> lineOfPlace(const Arena& arena, int start)
{
    constexpr int steps = 24;
    std::vector<Vec2> line;
    line.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const double share = (start + 1.0 * placeParts * step / steps) / PlayTally::laneParts;
        line.push_back(arena.isRound() ? direction(360 * share - 180) * arena.radius
                                       : Vec2{share * arena.width, arena.height});
    }
    return line;
}

std::optional<Advice> onLosingPlace(const Level& level, const PlayTally& tally, const LossSum& all)
{
    std::vector<int> places{worstPlace(level.arena, tally)};
    places.push_back(worstPlace(level.arena, tally, places[0]));
    const auto isThere = [&](int part, int /*brick*/) {
        return std::ranges::any_of(places, [&](int start) { return isInPlace(part, start); });
    };
    const LossSum pair = lossesWhere(tally, isThere);
    const int second = places.back();
    places.pop_back();
    LossSum there = lossesWhere(tally, isThere);
    const bool areAlike = 3 * there.lives <= 2 * pair.lives;
    if (areAlike && ratioOf(pair.lives, all.lives) >= leastPairShare) {
        places.push_back(second);
        there = pair;
    } else if (ratioOf(there.lives, all.lives) < leastPlaceShare) {
        return std::nullopt;
    }
    Advice advice{
        .topic = Advice::Topic::LosingPlace,
        .share = ratioOf(there.lives, all.lives),
        .bricks = heaviestOf(there.byBrick, leastCulpritShare * static_cast<double>(there.lives))};
    const LossSum shown = lossesWhere(tally, [&](int part, int brick) {
        return isThere(part, brick) && (advice.bricks.empty() || brick == advice.bricks[0]);
    });
    advice.example = leadingUpTo(shown.first.value());
    advice.lanes.reserve(places.size());
    for (const int start : places)
        advice.lanes.push_back(lineOfPlace(level.arena, start));
    return advice;
}

std::optional<Advice> onLostLives(const Level& level, const PlayTally& tally)
{
    const LossSum all = lossesWhere(tally, [](int, int) { return true; });
    if (all.lives < leastCases || ratioOf(all.lives, tally.games) < leastLivesPerGame)
        return std::nullopt;
    if (std::optional<Advice> advice = onLosingPlace(level, tally, all))
        return advice;
    const double leastShare =
        std::max(leastCulpritShare, leastCulpritExcess / std::max(level.brickCount(), 1));
    const std::vector<int> bricks =
        heaviestOf(all.byBrick, leastShare * static_cast<double>(all.lives));
    const LossSum off =
        lossesWhere(tally, [&](int, int brick) { return std::ranges::count(bricks, brick) > 0; });
    if (ratioOf(off.lives, all.lives) < leastCulpritsShare)
        return std::nullopt;
    return Advice{.topic = Advice::Topic::LosingBricks,
                  .share = ratioOf(off.lives, all.lives),
                  .bricks = bricks,
                  .example = leadingUpTo(off.first.value())};
}

/// One for each item, the most often missed first.
std::vector<Advice> onItems(const Pack& pack, const Level& level, const PlayTally& tally)
{
    struct Misses {
        std::string item;
        std::vector<int> bricks;
        PlayTally::Drops sum;
    };
    const ItemSet items(pack.items);
    std::vector<Misses> found;
    forEachBrick(level, [&](const LevelBrick& brick) {
        const auto entry = tally.drops.find(brick.number);
        if (entry == tally.drops.end())
            return;
        const PlayTally::Drops& drops = entry->second;
        const ItemSort& sort = items[items.sortOf(brick.drop)];
        const int dropped = drops.caught + drops.missed.times;
        if (dropped < leastCases || ratioOf(drops.caught, dropped) > mostCaughtShare ||
            !isWanted({.item = sort.effect, .amount = sort.amount}))
            return;
        const auto same = std::ranges::find(found, brick.drop, &Misses::item);
        if (same == found.end()) {
            found.push_back({std::string(brick.drop), {brick.number}, drops});
            return;
        }
        same->bricks.push_back(brick.number);
        same->sum.caught += drops.caught;
        same->sum.missed.times += drops.missed.times;
        same->sum.tooLate += drops.tooLate;
    });
    std::ranges::stable_sort(found, std::greater(),
                             [](const Misses& misses) { return misses.sum.missed.times; });
    found.resize(std::min(found.size(), mostItemsAdvised));
    std::vector<Advice> advice;
    advice.reserve(found.size());
    for (const auto& [item, bricks, sum] : found)
        advice.push_back({.topic = 2 * sum.tooLate > sum.missed.times ? Advice::Topic::LateItem
                                                                      : Advice::Topic::MissedItem,
                          .share = ratioOf(sum.caught, sum.caught + sum.missed.times),
                          .item = item,
                          .bricks = bricks,
                          .example = leadingUpTo(sum.missed.first)});
    return advice;
}

/// Of values, each with how often it came up.
int medianAmong(const std::map<int, int>& counts, int total)
{
    int sofar = 0;
    for (const auto& [value, count] : counts) {
        sofar += count;
        if (2 * sofar >= total)
            return value;
    }
    return 0;
}

std::optional<Advice> onDullStretch(const Level& level, const PlayTally& tally)
{
    const PlayTally::Lulls& lulls = tally.lulls;
    const int games = lulls.games.times;
    if (games < leastCases || ratioOf(games, tally.games) < leastDullShare)
        return std::nullopt;
    Advice advice{.topic = Advice::Topic::DullStretch,
                  .share = ratioOf(games, tally.games),
                  .seconds = 1.0 * medianAmong(lulls.lengths, games),
                  .start = 1.0 * medianAmong(lulls.starts, games),
                  .bricks = heaviestOf(lulls.wallHits, 2.0 * games),
                  .example = leadingUpTo(lulls.games.first)};
    constexpr int across = PlayTally::cellsAcross;
    const Bounds bounds = level.arena.bounds();
    const std::int64_t most = std::ranges::max(lulls.cells);
    for (int cell = 0; cell < std::ssize(lulls.cells); ++cell) {
        const auto [row, column] = std::div(cell, across);
        if (const double weight = ratioOf(lulls.cells[cell], most); weight >= leastHauntWeight)
            advice.haunts.push_back({bounds.min + Vec2{(column + 0.5) * bounds.size().x / across,
                                                       (row + 0.5) * bounds.size().y / across},
                                     weight});
    }
    std::ranges::stable_sort(advice.haunts, std::greater(), &Advice::Haunt::weight);
    return advice;
}

} // namespace

std::vector<Advice> adviceOn(const Pack& pack, const Level& level, const Skill& skill,
                             const PlayTally& tally)
{
    std::vector<Advice> advice;
    for (const std::optional<Advice>& found :
         {onLastBricks(pack, level, tally.endings), onDullStretch(level, tally),
          onLostLives(level, tally)}) {
        if (found)
            advice.push_back(*found);
    }
    if (skill.fetchesItems)
        std::ranges::move(onItems(pack, level, tally), std::back_inserter(advice));
    return advice;
}

} // namespace ringbrick
