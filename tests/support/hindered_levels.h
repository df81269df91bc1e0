#pragma once

#include "engine/game/random.h"
#include "engine/geometry/angle.h"
#include "tests/support/levels.h"

// Levels in which the ball comes too late, or only just in time.

namespace ringbrick::test {

inline Pack hinderedPack(Level level, std::vector<Block> blocks, std::vector<Ring> rings = {})
{
    level.blocks = std::move(blocks);
    level.rings = std::move(rings);
    Pack pack = packOf(std::move(level));
    pack.kinds.push_back({.name = "heals", .hits = 3, .regenerates = 0.2});
    pack.kinds.push_back({.name = "returns", .regenerates = 0.05});
    pack.kinds.push_back({.name = "spare", .optional = true});
    pack.kinds.push_back({.name = "portal", .portal = true});
    pack.kinds.push_back({.name = "bumper", .indestructible = true, .bumper = 4});
    return pack;
}

inline Kind& kindNamed(Pack& pack, std::string_view name)
{
    return *std::ranges::find(pack.kinds, name, &Kind::name);
}

inline Pack loneHealer()
{
    return hinderedPack(rectLevel(), {{375, 200, 50, 20, "heals"}});
}

inline Pack rivalPair()
{
    return hinderedPack(rectLevel(), {{50, 200, 50, 20, "returns"}, {700, 200, 50, 20, "returns"}});
}

inline Pack slowBall(double speed)
{
    Level level = rectLevel();
    level.chosen.ballSpeed = speed;
    return hinderedPack(level, {{375, 40, 50, 20, "red"}});
}

inline Pack whirlingGate(double spin, Level level = roundLevel())
{
    const Vec2 middle = level.arena.center();
    Ring ring{.inner = 60, .outer = 200, .count = 36, .kind = "steel", .spin = spin};
    for (const int slot : {0, 1, 2})
        ring.setBrick(slot, std::nullopt);
    return hinderedPack(std::move(level), {{middle.x - 25, middle.y - 10, 50, 20, "red"}}, {ring});
}

/// Evenly on a scale of ratios.
inline double scaledBetween(Random& random, double least, double most)
{
    return least * std::pow(most / least, random.between(0, 1));
}

inline void addRandomHealers(Pack& pack, Random& random, Vec2 place)
{
    Kind& kind = kindNamed(pack, "heals");
    kind.regenerates = scaledBetween(random, 0.02, 1.5);
    kind.hits = 1 + random.below(2);
    kind.healsTo = 2;
    Level& level = pack.levels[0];
    const double gap = random.below(2) * random.between(0, 9);
    if (random.below(4) == 0) {
        level.rings.push_back({.inner = 30,
                               .outer = random.between(40, 120),
                               .count = 2 + random.below(5),
                               .kind = "heals",
                               .spin = random.below(2) * random.between(-200, 200),
                               .gap = gap / 2});
        return;
    }
    for (int count = 1 + random.below(3); count > 0; --count) {
        level.blocks.push_back({place.x, place.y, 60, 30, "heals"});
        place.x += 60 + gap;
    }
    if (random.below(3) == 0)
        level.blocks.back().angle = random.between(0, 90);
}

inline void addRandomGate(Pack& pack, Random& random)
{
    Level& level = pack.levels[0];
    const double inner = random.between(45, 130);
    Ring ring{.inner = inner,
              .outer = inner + scaledBetween(random, 4, 110),
              .count = 36,
              .kind = "steel",
              .spin = random.sign() * scaledBetween(random, 400, 3'600)};
    for (int slot = random.below(10); slot >= 0; --slot)
        ring.setBrick(slot, std::nullopt);
    const Vec2 middle = level.arena.center();
    level.blocks.push_back({middle.x - 28, middle.y - 28, 56, 56, "red"});
    if (random.below(4) == 0) {
        level.groups["boss"].motion = random.below(2) == 0
                                          ? sliding({60, 0}, random.between(0.5, 4))
                                          : spinning(middle, random.between(-300, 300));
        ring.group = level.blocks.back().group = "boss";
    }
    level.rings.push_back(ring);
}

/// Near the line between what can be won and what cannot, for one of the five causes.
inline Pack borderlinePack(Random& random, int cause)
{
    Pack pack = hinderedPack(random.below(2) == 0 ? rectLevel() : roundLevel(), {});
    Level& level = pack.levels[0];
    const bool isRound = level.arena.isRound();
    const auto anywhere = [&] {
        return isRound ? direction(random.between(0, 360)) * random.between(0, 260)
                       : Vec2{std::max(random.between(-60, 600), 0.0),
                              std::max(random.between(-60, 450), 0.0)};
    };
    const auto add = [&](const std::string& kind) {
        const Vec2 place = anywhere();
        level.blocks.push_back({place.x, place.y, 60, 30, kind});
    };
    level.chosen.ballSpeed = cause == 2 ? random.between(3, 20) : scaledBetween(random, 200, 900);
    level.collision = random.below(5) == 0 ? CollisionMethod::Stepped : CollisionMethod::Exact;
    level.rimSpeed = random.below(4) == 0 ? scaledBetween(random, 0.5, 2) : 1;
    if (cause == 0) {
        addRandomHealers(pack, random, anywhere());
    } else if (cause == 1) {
        kindNamed(pack, "returns").regenerates = scaledBetween(random, 0.05, 1.5);
        add("returns");
        add("returns");
    } else if (cause == 2) {
        add("red");
    } else if (cause == 3) {
        addRandomGate(pack, random);
    } else {
        level.blocks.push_back(
            {isRound ? -30.0 : 100, (isRound ? 395 : 570) + random.between(0, 20), 60, 4, "red"});
    }
    constexpr std::array company = {"red", "red", "steel", "steel", "charge", "bumper", "portal"};
    for (int count = random.below(3); count > 0; --count) {
        const std::string kind = company[random.below(company.size())];
        add(kind);
        if (kind == "portal")
            add(kind);
        if (random.below(2) == 0)
            level.blocks.back().drop = itemTable[random.below(usualItemCount)].name;
        if (random.below(6) == 0) {
            level.groups["mover"].motion = sliding({80, 0}, random.between(0.3, 4));
            level.blocks.back().group = "mover";
        }
    }
    return pack;
}

} // namespace ringbrick::test
