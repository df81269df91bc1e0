#include "tests/support/random_packs.h"

#include "tests/support/random_levels.h"

// No expression draws two random numbers, except in braces: compilers order the rest differently.

namespace ringbrick::test {

namespace {

constexpr int kindCount = 8;

bool oneIn(Random& random, int count)
{
    return random.below(count) == 0;
}

Kind anyBehaviour(Random& random, int number)
{
    Kind kind{"kind " + std::to_string(number)};
    if (number == 0)
        return kind;
    kind.hits = oneIn(random, 4) ? 2 : 1;
    for (bool* flag : {&kind.explosive, &kind.optional, &kind.scatters, &kind.grows})
        *flag = oneIn(random, 5);
    for (bool* flag : {&kind.hidden, &kind.soft, &kind.portal, &kind.indestructible})
        *flag = oneIn(random, 10);
    kind.indestructible = kind.isWall();
    if (oneIn(random, 5)) {
        kind.regenerates = random.between(0.5, 12);
        kind.staysBroken = oneIn(random, 2);
        kind.healsTo = random.below(4);
    }
    if (oneIn(random, 3))
        kind.blastReach = random.between(0.1, 6);
    if (oneIn(random, 5))
        kind.bumper = random.between(1, 4);
    return kind;
}

OwnItem anyItem(Random& random, const ItemInfo& effect)
{
    OwnItem item{effect.item};
    const Quantity range = effect.amount.quantity;
    if (effect.amount.label && oneIn(random, 2)) {
        const double amount =
            random.between(range.min, std::min(range.max, 3 * effect.amount.usual));
        item.amount = range.isWhole() ? std::round(amount) : amount;
    }
    if (effect.seconds > 0 && oneIn(random, 2))
        item.seconds = oneIn(random, 3) ? 0 : random.between(0.1, 10);
    return item;
}

void addItems(Random& random, Pack& pack, Level& level)
{
    for (const ItemInfo& effect : effectTable) {
        const std::string name = "own " + std::string(effect.name);
        pack.items[name] = anyItem(random, effect);
        // Or most games would end on it.
        const bool isDrastic = effect.name == "win" || effect.name == "loseLife";
        level.dropWeights[name] = isDrastic ? 1 : 1 + random.below(8);
    }
    level.dropChance = oneIn(random, 5) ? 0 : random.between(0.2, 1);
    pack.extraLifeEvery = oneIn(random, 2) ? 1'000 : 0;
}

/// With the empty name first.
std::vector<std::string> addGroups(Random& random, Level& level)
{
    std::vector<std::string> names = {""};
    const auto anyName = [&] { return names[random.below(static_cast<int>(names.size()))]; };
    for (int count = 1 + random.below(6); count > 0; --count) {
        Group group{oneIn(random, 3) ? anyName() : ""};
        if (oneIn(random, 3)) {
            Level slower{level.settings()};
            slower.chosen.ballSpeed = level.ballSpeed() / 4;
            group.motion = anyMotion(random, slower);
        }
        if (!oneIn(random, 3))
            group.after = anyName();
        names.push_back("group " + std::to_string(count));
        level.groups[names.back()] = std::move(group);
    }
    for (auto& [name, group] : level.groups) {
        if (oneIn(random, 3))
            group.until = anyName();
        if (oneIn(random, 20))
            group.after = anyName();
    }
    if (oneIn(random, 2))
        level.goal = anyName();
    return names;
}

void addBricks(Random& random, const Pack& pack, Level& level, std::span<const std::string> groups)
{
    const auto anyKind = [&] { return pack.kinds[random.below(kindCount)].name; };
    const Bounds area =
        level.arena.isRound() ? Bounds{{-220, -220}, {100, 180}} : Bounds{{0, 0}, {640, 380}};
    for (int row = 0; row < std::ssize(groups) + 3; ++row) {
        Block block{random.between(area.min.x, area.max.x), random.between(area.min.y, area.max.y),
                    random.between(20, 70), random.between(8, 40), anyKind()};
        block.angle = oneIn(random, 3) ? random.between(-180, 180) : 0;
        block.group = groups[row % groups.size()];
        if (oneIn(random, 2))
            block = withRandomShape(block, random);
        const Vec2 step = direction(block.angle) * (block.w + level.gridGap);
        for (int count = 1 + random.below(3); count > 0; --count) {
            level.blocks.push_back(block);
            block.x += step.x;
            block.y += step.y;
            if (oneIn(random, 3))
                block.kind = anyKind();
        }
    }
    for (int count = random.below(3); count > 0; --count) {
        Ring ring{.inner = random.between(0, 110), .count = 2 + random.below(8), .kind = anyKind()};
        ring.outer = ring.inner + random.between(8, 40);
        ring.spin = oneIn(random, 3) ? 0 : random.between(-120, 120);
        ring.gap = oneIn(random, 2) ? 0 : random.between(0, 20);
        ring.center = Vec2{random.between(area.min.x, area.max.x) / 2,
                           random.between(area.min.y, area.max.y) / 2} +
                      area.center() / 2;
        ring.group = groups[random.below(static_cast<int>(groups.size()))];
        for (int slot = 0; slot < ring.count; ++slot) {
            if (oneIn(random, 3))
                ring.setBrick(slot, std::nullopt);
            else if (oneIn(random, 4))
                ring.setBrick(slot, SlotBrick{anyKind()});
        }
        level.rings.push_back(ring);
    }
}

} // namespace

Pack randomPlottedPack(Random& random)
{
    Pack pack;
    for (int number = 0; number < kindCount; ++number)
        pack.kinds.push_back(anyBehaviour(random, number));
    Level level;
    level.arena.shape = oneIn(random, 2) ? ArenaShape::Rect : ArenaShape::Circle;
    level.collision = oneIn(random, 4) ? CollisionMethod::Stepped : CollisionMethod::Exact;
    level.chosen.ballRadius = random.between(4, 14);
    level.chosen.ballSpeed = random.between(400, 1'200);
    level.lives = 1 + random.below(9);
    level.gridGap = oneIn(random, 2) ? 0 : random.between(0, 6);
    addItems(random, pack, level);
    addBricks(random, pack, level, addGroups(random, level));
    pack.levels.push_back(std::move(level));
    return pack;
}

} // namespace ringbrick::test
