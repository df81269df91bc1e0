#include "engine/analysis/powers.h"

#include "engine/physics/bounce.h"

namespace ringbrick {
namespace {

/// What speed items that last for a life can add up to, either way.
constexpr double mostStackedSpeed = 4;

/// By sort of item.
std::vector<bool> itemsOnOffer(const BrickSurvey& survey, const LevelSettings& level,
                               const std::vector<bool>& breaks)
{
    const ItemSet& items = survey.descriptions().items();
    std::vector<bool> offered(items.all().size());
    bool mayDraw = false;
    for (const int brick : survey.bricks()) {
        if (!breaks[brick])
            continue;
        const std::optional<int> drop = survey.descriptions().dropSortOf(brick);
        if (drop)
            offered[*drop] = true;
        // What grows from a brick has no drop of its own.
        mayDraw = mayDraw || (level.dropChance > 0 && (!drop || survey.kindOf(brick).grows));
    }
    for (const auto& [name, weight] : level.dropWeights) {
        if (mayDraw && weight > 0)
            offered[items.sortOf(name)] = true;
    }
    bool hasUsual = mayDraw && level.drawsUsualItemsAlike();
    for (int sort = 0; sort < std::ssize(offered); ++sort)
        hasUsual = hasUsual || (offered[sort] && items[sort].effect == Item::Random);
    if (hasUsual)
        std::fill_n(offered.begin(), usualItemCount, true);
    return offered;
}

void addPower(Powers& powers, const ItemSort& item, bool hasCharges)
{
    const Item effect = item.effect;
    powers.manyBalls |= effect == Item::Multiball || effect == effectNamed("extraBall");
    powers.bolts |= effect == Item::Laser;
    powers.pierces |= effect == Item::Pierce;
    powers.softens |= effect == effectNamed("soften");
    powers.scatters |= effect == effectNamed("scatter");
    powers.breaksAnything |=
        effect == effectNamed("win") || (effect == effectNamed("kindle") && hasCharges);
    if (effect == Item::Bomb)
        powers.blastReach = std::max(powers.blastReach, item.amount);
    if (effect != Item::Fast && effect != Item::Slow)
        return;
    const double stacked = item.seconds > 0 ? 1 : mostStackedSpeed;
    if (item.amount > 1)
        powers.fastest = std::max({powers.fastest, item.amount, stacked});
    else
        powers.slowest = std::min({powers.slowest, item.amount, 1 / stacked});
}

} // namespace

Powers powersIn(const BrickSurvey& survey, const LevelSettings& level,
                const std::vector<bool>& breaks)
{
    Powers powers;
    bool hasCharges = false;
    for (const int brick : survey.bricks()) {
        const Kind& kind = survey.kindOf(brick);
        hasCharges |= kind.explosive;
        powers.scatters |= kind.scatters;
        powers.grows |= kind.grows && breaks[brick];
        powers.portals |= kind.portal && survey.descriptions().partnerOf(brick) >= 0;
        powers.kick = std::max(powers.kick, kind.bumper);
    }
    const std::vector<bool> offered = itemsOnOffer(survey, level, breaks);
    for (int sort = 0; sort < std::ssize(offered); ++sort) {
        if (offered[sort])
            addPower(powers, survey.descriptions().items()[sort], hasCharges);
    }
    return powers;
}

Pace::Pace(const BrickSurvey& survey, const LevelSettings& level)
    : m_serve(level.ballSpeed()), m_returned(m_serve * (level.speedUp > 1 ? level.speedCap : 1)),
      m_rimRatio(level.arena.isRound() ? std::max(level.rimSpeed, 1 / level.rimSpeed) : 1)
{
    const World& world = survey.movingWorld();
    for (const int brick : survey.bricks()) {
        const Body& body = world.body(world.bodyOf(brick));
        if (body.isStill())
            continue;
        m_speeds.resize(world.brickCount());
        m_speeds[brick] = body.distortionIn(survey.rangeOf(brick)).addedSpeed;
        m_fastestBrick = std::max(m_fastestBrick, m_speeds[brick]);
    }
}

// A ball leaves just ahead of a surface that pushes it, and keeps that speed until its next bounce.
// Whatever changes the speed on the way scales all of it.
double Pace::ofBall(const Powers& powers, double surfaceSpeed) const
{
    const double own = m_returned * powers.fastest * powers.kick;
    if (surfaceSpeed == 0)
        return own;
    return own * (1 + leavingShare) +
           surfaceSpeed * m_rimRatio * powers.kick * powers.fastest / powers.slowest;
}

std::pair<double, double> depthsOf(const BrickSurvey& survey, int brick)
{
    if (!survey.isCarried(brick))
        return survey.sweptDepths(brick);
    const Range range = survey.rangeOf(brick);
    if (!survey.paddle().isRound())
        return {range.box.min.y, range.box.max.y};
    return {std::max(range.signedDistance({}), 0.0), length(range.center) + range.radius};
}

double wayFromPaddle(const BrickSurvey& survey, int brick)
{
    return std::max(survey.paddle().frontDepth() - 2 * survey.world().ballRadius() -
                        depthsOf(survey, brick).second,
                    0.0);
}

double gapBetween(const Range& first, const Range& second)
{
    const Vec2 before = first.box.min - second.box.max;
    const Vec2 after = second.box.min - first.box.max;
    return std::max(
        {length({std::max({before.x, after.x, 0.0}), std::max({before.y, after.y, 0.0})}),
         first.signedDistance(second.center) - second.radius,
         second.signedDistance(first.center) - first.radius});
}

} // namespace ringbrick
