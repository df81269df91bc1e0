#include "tests/support/random_levels.h"

#include "engine/level/groups.h"
#include "tests/support/levels.h"

#include <algorithm>

// No expression draws two random numbers, except in braces: compilers order the rest differently.

namespace ringbrick::test {
namespace {

/// Spread over the orders of magnitude from `low` to `high`.
double ofAnySize(Random& random, double low, double high)
{
    int doublings = 0;
    while (std::ldexp(low, doublings) < high)
        ++doublings;
    const double floor = low * (1 << random.below(doublings + 1));
    return std::min(floor * random.between(1, 2), high);
}

Vec2 pointIn(Random& random, const Bounds& bounds)
{
    return {random.between(bounds.min.x, bounds.max.x), random.between(bounds.min.y, bounds.max.y)};
}

std::string anyKind(Random& random)
{
    return testKinds()[random.below(6)].name;
}

void addRowOfBlocks(Random& random, Level& level, double size)
{
    const Vec2 start = pointIn(random, level.arena.bounds());
    const Vec2 extent{size * ofAnySize(random, 0.002, 0.5), size * ofAnySize(random, 0.002, 0.2)};
    const double angle = random.below(2) == 0 ? 0 : random.between(-180, 180);
    for (int place = random.below(4); place >= 0; --place) {
        const Vec2 corner = start + direction(angle) * (extent.x * place);
        level.blocks.push_back({corner.x, corner.y, extent.x, extent.y, anyKind(random), angle});
    }
}

void addRing(Random& random, Level& level, double size)
{
    Ring ring{.kind = anyKind(random)};
    ring.inner = random.below(6) == 0 ? 0 : size * random.between(0, 0.8);
    ring.outer = ring.inner + size * ofAnySize(random, 0.002, 0.3);
    ring.count = static_cast<int>(ofAnySize(random, 1, 360));
    ring.phase = random.between(-360, 360);
    if (random.below(5) != 0) {
        ring.spin = ofAnySize(random, 2, 720);
        ring.spin *= random.sign();
    }
    if (random.below(3) != 0)
        ring.gap = random.between(0, 0.95) * 360 / ring.count;
    if (random.below(2) == 0)
        ring.center = pointIn(random, level.arena.bounds());
    // Runs of empty slots, so that even a ring of thin ones has gates.
    const int run = 1 + ring.count / 12;
    for (int slot = 0; slot < ring.count; slot += run) {
        const bool empty = random.below(3) == 0;
        for (int next = slot; empty && next < std::min(slot + run, ring.count); ++next)
            ring.setBrick(next, std::nullopt);
    }
    level.rings.push_back(ring);
}

Level withRandomShapes(Level level, Random& random)
{
    for (Block& block : level.blocks)
        block = withRandomShape(block, random);
    return level;
}

} // namespace

Motion anyMotion(Random& random, const Level& level)
{
    const double size = level.arena.shorterSide();
    Motion motion{.type = static_cast<MotionType>(random.below(4))};
    const double period = size / level.ballSpeed() * ofAnySize(random, 1, 60);
    if (motion.type != MotionType::Spin)
        motion.period = period;
    motion.phase = random.below(2) == 0 ? 0 : random.between(-360, 360);
    motion.spread = random.below(3) == 0 ? random.between(-90, 90) : 0;
    const Bounds offsets = Bounds::around({}, Vec2{size, size} * ofAnySize(random, 0.02, 0.4));
    if (motion.turns())
        motion.pivot = pointIn(random, level.arena.bounds());
    if (motion.type == MotionType::Spin) {
        motion.spin = random.sign() * 360 / period;
    } else if (motion.type == MotionType::Swing) {
        motion.angle = random.between(-120, 120);
    } else if (motion.type == MotionType::Orbit) {
        motion.radii = pointIn(random, offsets);
        motion.tilt = random.below(2) == 0 ? 0 : random.between(-180, 180);
    } else {
        for (int points = 2 + random.below(4); points > 0; --points)
            motion.points.push_back(
                {pointIn(random, offsets), random.below(4) == 0 ? period / 16 : 0});
        for (bool* flag : {&motion.closed, &motion.ease, &motion.smooth})
            *flag = random.below(2) == 0;
    }
    return motion;
}

Block withRandomShape(Block block, Random& random)
{
    const int sort = random.below(7);
    block.shape =
        sort == 0 ? BlockShape::Box : (sort < 3 ? BlockShape::Round : BlockShape::Polygon);
    block.points.clear();
    if (sort == 1)
        block.h = block.w = std::min(block.w, 4 * block.h);
    if (sort == 3)
        block.points = {{0, 1}, {random.between(0, 1), 0}, {1, 1}};
    if (sort == 4)
        block.points = {{0, 0}, {0.5, 0}, {1, 0}, {1, random.between(0.1, 1)}, {0, 1}};
    const int corners = sort > 4 ? 3 + random.below(sort == 5 ? 4 : 30) : 0;
    for (int corner = 0; corner < corners; ++corner)
        block.points.push_back(Vec2{0.5, 0.5} +
                               direction(360 * (corner + random.between(0, 0.8)) / corners) / 2);
    if (random.below(2) == 0)
        std::ranges::reverse(block.points);
    return block;
}

Level randomShapedLevel(Random& random)
{
    return withRandomShapes(randomLevel(random), random);
}

Level randomMovingShapedLevel(Random& random)
{
    return withRandomShapes(randomMovingLevel(random), random);
}

Level randomMovingLevel(Random& random)
{
    constexpr int deepest = 4;
    Level level = randomLevel(random);
    level.chosen.ballSpeed = std::min(level.ballSpeed(), level.arena.shorterSide() * 50);
    std::vector<std::string> names = {""};
    const auto anyName = [&] { return names[random.below(static_cast<int>(names.size()))]; };
    for (int count = 1 + random.below(6); count > 0; --count) {
        Group group{anyName()};
        if (!depthOf(level.groups, group.parent, deepest - 1))
            group.parent.clear();
        if (random.below(8) != 0)
            group.motion = anyMotion(random, level);
        names.push_back("group " + std::to_string(count));
        level.groups[names.back()] = std::move(group);
    }
    // A row stays together.
    for (const Block* before = nullptr; Block & block : level.blocks) {
        block.group = before && before->w == block.w ? before->group : anyName();
        before = &block;
    }
    for (Ring& ring : level.rings)
        ring.group = anyName();
    return level;
}

Level randomLevel(Random& random)
{
    Level level;
    const double size = ofAnySize(random, 1, 10'000);
    level.arena = {random.below(2) == 0 ? ArenaShape::Rect : ArenaShape::Circle,
                   size * random.between(1.5, 3), size * 2, size};
    level.chosen.ballRadius = size * ofAnySize(random, 0.004, 0.06);
    level.chosen.ballSpeed =
        random.below(10) == 0 ? 50'000 : std::min(size * ofAnySize(random, 0.05, 100), 50'000.0);
    for (int rows = random.below(10); rows > 0; --rows)
        addRowOfBlocks(random, level, size);
    for (int rings = random.below(5); rings > 0; --rings)
        addRing(random, level, size);
    return level;
}

} // namespace ringbrick::test
