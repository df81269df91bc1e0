#include "engine/analysis/dials.h"

#include "engine/analysis/foresight.h"
#include "engine/geometry/tidy.h"
#include "engine/level/limits.h"
#include "engine/physics/level_bodies.h"

namespace ringbrick {
namespace {

/// What a full turn multiplies or divides by.
constexpr double widestFactor = 3;
/// Of the paddle's way. With more there is no game left.
constexpr double widestPaddleShare = 0.5;
/// That a brick gives an item of the favoured sort, at a full turn.
constexpr double fullDropChance = 0.4;

double withThreeDigits(double value)
{
    const double unit = std::pow(10, std::floor(std::log10(value)) - 2);
    return tidied(std::round(value / unit) * unit);
}

double scaledBy(double value, double turn, double least, double most)
{
    return std::clamp(withThreeDigits(value * std::pow(widestFactor, turn)), std::min(least, value),
                      std::max(most, value));
}

/// All motions change alike, so what passed clear of each other before still does.
double paceOf(const Level& level, double turn)
{
    if (turn == 0)
        return 1;
    double least = 0;
    double most = infinity;
    for (const Ring& ring : level.rings)
        most = std::min(most, limits::highestSpin / std::abs(ring.spin));
    for (const auto& [name, group] : level.groups) {
        if (!group.motion)
            continue;
        const Motion& motion = *group.motion;
        most =
            std::min(most, motion.type == MotionType::Spin
                               ? limits::highestSpin / std::abs(motion.spin)
                               : (motion.period - motion.pausedSeconds()) / limits::shortestPeriod);
        least = std::max(least, motion.period / limits::longestPeriod);
    }
    const Bounds arena = level.arena.bounds();
    const LevelBodies bodies(level);
    for (const Body& body : bodies.all())
        most = std::min(most, limits::highestGroupSpeed * std::max(arena.size().x, arena.size().y) /
                                  body.distortionIn(Range::of(arena)).addedSpeed);
    constexpr double margin = 1.01;
    return scaledBy(1, turn, least * margin, most / margin);
}

void setPace(Level& level, double pace)
{
    for (Ring& ring : level.rings)
        ring.spin = tidied(ring.spin * pace);
    for (auto& [name, group] : level.groups) {
        if (!group.motion)
            continue;
        Motion& motion = *group.motion;
        if (motion.type == MotionType::Spin)
            motion.spin = tidied(motion.spin * pace);
        else
            motion.period = tidied(motion.period / pace);
        for (PathPoint& point : motion.points)
            point.pause = tidied(point.pause / pace);
    }
}

using DropChances = std::map<std::string, double>;

/// That a brick with no drop of its own gives each.
DropChances dropChancesOf(const LevelSettings& level)
{
    DropChances chances = level.dropWeights;
    if (level.drawsUsualItemsAlike()) {
        for (const ItemInfo& info : itemTable)
            chances[std::string(info.name)] = 1;
    }
    std::erase_if(chances, [&](const auto& entry) { return entry.second * level.dropChance == 0; });
    double total = 0;
    for (const auto& [name, weight] : chances)
        total += weight;
    for (auto& [name, chance] : chances)
        chance *= level.dropChance / total;
    return chances;
}

bool helps(const ItemSet& items, const std::string& drop)
{
    const ItemSort& sort = items[items.sortOf(drop)];
    return isWanted({.item = sort.effect, .amount = sort.amount});
}

double chanceOfSort(const DropChances& chances, const ItemSet& items, bool isHelpful)
{
    double sum = 0;
    for (const auto& [name, chance] : chances)
        sum += helps(items, name) == isHelpful ? chance : 0;
    return sum;
}

/// Makes the helpful items likelier and the harmful ones rarer, or the other way round. A level
/// without any of the favoured sort gets those of the paddle's width and the ball's speed.
void tiltDrops(LevelSettings& level, const ItemSet& items, double turn)
{
    const bool favoursHelp = turn < 0;
    const double way = std::abs(turn);
    DropChances chances = dropChancesOf(level);
    const double before = chanceOfSort(chances, items, favoursHelp);
    if (before == 0) {
        for (const Item item : {Item::Wide, Item::Narrow, Item::Slow, Item::Fast}) {
            if (const std::string name(infoOf(item).name); helps(items, name) == favoursHelp)
                chances[name] = 1;
        }
    }
    const double favoured = chanceOfSort(chances, items, favoursHelp);
    const double after = before + way * std::max(fullDropChance - before, 0.0);
    double total = 0;
    for (auto& [name, chance] : chances) {
        chance *= helps(items, name) == favoursHelp ? after / favoured : 1 - way;
        total += chance;
    }
    level.dropChance = std::min(std::round(total * 1'000) / 1'000, 1.0);
    if (level.dropChance == 0)
        return;
    level.dropWeights.clear();
    for (const auto& [name, chance] : chances) {
        if (chance > 0)
            level.dropWeights[name] = std::max(std::round(100 * chance / total), 1.0);
    }
}

} // namespace

Level turned(const Pack& pack, Level level, const Turns& turns)
{
    if (turns.speed != 0)
        level.chosen.ballSpeed =
            scaledBy(level.ballSpeed(), turns.speed, limits::lowestSpeed, limits::highestSpeed);
    if (turns.paddle != 0) {
        const Arena& arena = level.arena;
        const double way = arena.isRound() ? 2 * std::numbers::pi * arena.radius : arena.width;
        level.chosen.paddleWidth =
            scaledBy(level.paddleWidth(), -turns.paddle, limits::smallestLength,
                     std::min(withThreeDigits(widestPaddleShare * way), limits::largestLength));
    }
    if (const double pace = paceOf(level, turns.motion); pace != 1)
        setPace(level, pace);
    if (turns.drops != 0)
        tiltDrops(level, ItemSet(pack.items), turns.drops);
    level.lives = turns.lives.value_or(level.lives);
    return level;
}

bool hasMotion(const Level& level)
{
    return std::ranges::any_of(level.rings, [](const Ring& ring) { return ring.spin != 0; }) ||
           !LevelBodies(level).areStill();
}

std::vector<Adjustment> adjustments(const Pack& pack, const Level& level, const Turns& turns)
{
    const Level after = turned(pack, level, turns);
    const ItemSet items(pack.items);
    const auto dropsOf = [&](const Level& each, bool isHelpful) {
        return std::round(chanceOfSort(dropChancesOf(each), items, isHelpful) * 1'000) / 1'000;
    };
    const auto labelOf = [](Dial dial) { return dialTable[static_cast<std::size_t>(dial)].label; };
    std::vector<Adjustment> list = {
        {"speed", labelOf(Dial::Speed), Unit::Speed, level.ballSpeed(), after.ballSpeed()},
        {"paddle", labelOf(Dial::Paddle), Unit::Length, level.paddleWidth(), after.paddleWidth()},
        {"motion", labelOf(Dial::Motion), Unit::Factor, 1, paceOf(level, turns.motion)},
        {"helpful_drops", translatable("Dial", "Helpful drops"), Unit::Chance, dropsOf(level, true),
         dropsOf(after, true)},
        {"harmful_drops", translatable("Dial", "Harmful drops"), Unit::Chance,
         dropsOf(level, false), dropsOf(after, false)},
        {"lives", labelOf(Dial::Lives), Unit::Count, 1.0 * level.lives, 1.0 * after.lives}};
    std::erase_if(list, [](const Adjustment& each) { return each.before == each.after; });
    return list;
}

} // namespace ringbrick
