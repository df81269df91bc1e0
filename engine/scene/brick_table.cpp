// The part of Solids that keeps the bricks' entries in the table up to date.

#include "engine/scene/solids.h"

#include "engine/physics/brick_shape.h"
#include "engine/scene/traits.h"

namespace ringbrick {
namespace {

constexpr double turnSeconds = 0.4;
constexpr double bumpSeconds = 0.25;

/// From a speck to its full size, by way of a little more.
float arrivalScale(float share)
{
    const float left = 1 - share;
    return 1 + 0.85F * left * left * (1.5F - 2.5F * left);
}

/// It swells for a moment, and shrinks to nothing.
float vanishingScale(float share)
{
    return 1 + share * share * (1.5F - 2.5F * share);
}

/// What a brick swells and shrinks about, as it is drawn.
Vec2 pivotOf(const World& world, int brick)
{
    if (world.ringOf(brick) < 0)
        return world.blocks()[brick].center;
    const auto& [ring, firstBrick] = world.rings()[world.ringOf(brick)];
    return ring.halfWidth() > 60 ? ring.center : ring.slotCenter(brick - firstBrick, 0);
}

TopStyle topStyleOf(const Kind& kind)
{
    const bool isPlain = !kind.indestructible && kind.hits == 1;
    if (kind.regenerates > 0 || (kind.explosive && !isPlain))
        return TopStyle::Mixed;
    if (isPlain)
        return kind.explosive ? TopStyle::Charged : TopStyle::Plain;
    return kind.indestructible ? TopStyle::Plated : TopStyle::Studded;
}

} // namespace

void Solids::describeBricks(const Game& game, const PictureSheet& sheet)
{
    const Bricks& bricks = game.bricks();
    std::map<int, int> partners;
    m_isLively = hasPlot(game.settings());
    for (int brick = 0; brick < std::ssize(m_shown); ++brick) {
        if (!bricks.exists(brick))
            continue;
        const Kind& kind = bricks.kindOf(brick);
        if (kind.portal)
            partners[brick] = bricks.partnerOf(brick);
        m_isLively = m_isLively || kind.grows || kind.bumper != 1 || bricks[brick].turnTick >= 0;
        if (const auto place = sheet.placeOf(kind.picture)) {
            set(lookOf(brick) + pictureEntry, *place);
            m_tops[brick].isPictured = true;
        }
        set(lookOf(brick) + swellEntry, {m_board.placed(pivotOf(game.world(), brick)), 1, 0});
    }
    m_portalPairs = numberedPairs(std::move(partners));
    // A place to grow in is no key yet, but its group tells that it will be.
    const Plot& plot = game.plot();
    for (int brick = 0; brick < std::ssize(m_shown); ++brick) {
        if (!bricks.exists(brick))
            continue;
        for (int group = plot.groupOf(brick); group != Plot::wholeLevel;
             group = plot.parentOf(group)) {
            if (bricks.kindOf(brick).isNeeded() && (group == plot.goal() || plot.isTrigger(group)))
                m_tops[brick].isKeyed = true;
        }
        showBrick(game, brick);
    }
}

void Solids::fitTop(int brick, const Kind& kind)
{
    Top top = m_tops[brick];
    // Every style can also show a plain brick, and Mixed can show any.
    if (const TopStyle style = topStyleOf(kind); style != TopStyle::Plain && style != top.style)
        top.style = top.style == TopStyle::Plain ? style : TopStyle::Mixed;
    top.isMarked = top.isMarked || Traits(kind).bits() != 0;
    m_isMeshStale = m_isMeshStale || top != m_tops[brick];
    m_tops[brick] = top;
}

void Solids::showBrick(const Game& game, int brick)
{
    const Bricks::State& state = m_shown[brick] = game.bricks()[brick];
    const Kind& kind = game.bricks().kindOf(brick);
    fitTop(brick, kind);
    const auto standing = static_cast<float>(state.hitsLeft);
    const float hits = state.entry == Bricks::Entry::Vanished ? kind.hits : standing;
    const float wallHits = kind.soft || kind.portal ? 0 : platedHits;
    set(lookOf(brick), {colorVector(kind.color), std::min(standing, state.hidden ? hidden : seen)});
    set(lookOf(brick) + stateEntry,
        {kind.indestructible ? wallHits : hits,
         kind.indestructible ? 0 : std::max(1 - hits / kind.hits, 0.0F),
         state.lastChange > 0 && state.lastChange * ticksPerSecond > state.turnTick + 0.5
             ? static_cast<float>(state.lastChange)
             : never,
         kind.explosive ? 1 : -static_cast<float>(kind.regenerates > 0)});
    if (!m_tops[brick].isMarked)
        return;
    set(lookOf(brick) + traitsEntry,
        {Traits(kind).bits(), kind.portal ? m_portalPairs[brick] : kind.mostHits(), kind.hits,
         blastRingsOf(kind)});
}

void Solids::animateBrick(const Scene& scene, int brick)
{
    const Bricks::State& state = m_shown[brick];
    const bool moves = !scene.look.reducedMotion;
    const bool stands = state.hitsLeft > 0;
    float scale = 1;
    float presence = !stands ? 0 : state.hidden ? hidden : seen;
    float glare = 0;
    const auto turn = moves && state.turnTick >= 0 && !state.hidden
                          ? scene.shareOf(turnSeconds, 1.0 * state.turnTick / ticksPerSecond)
                          : std::nullopt;
    if (turn && (stands || state.entry == Bricks::Entry::Vanished)) {
        scale = stands ? arrivalScale(*turn) : vanishingScale(*turn);
        glare = 0.7F * (stands ? (1 - *turn) * (1 - *turn) : *turn);
        presence = turning;
    } else if (moves && presence == seen && state.lastChange > 0 &&
               scene.game.bricks().kindOf(brick).bumper != 1) {
        if (const auto bump = scene.shareOf(bumpSeconds, state.lastChange)) {
            // By the same length whatever its size, so that a long one does not leap.
            const double reach = BrickShape(scene.game.world(), brick, 0).reach();
            scale += std::min(0.25F, 0.02F / m_board.scaled(reach)) * (1 - easedOut(*bump));
            glare = 0.8F * (1 - *bump);
        }
    }
    const int look = lookOf(brick);
    const glm::vec4 swell = m_table[look + swellEntry];
    set(look, {glm::vec3(m_table[look]), presence});
    set(look + swellEntry, {swell.x, swell.y, scale, glare});
    if (m_tops[brick].isKeyed)
        set(look + keyEntry, {scene.game.plot().isKey(brick) ? 1 : 0, 0, 0, 0});
}

} // namespace ringbrick
