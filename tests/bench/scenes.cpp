#include "tests/bench/scenes.h"

#include "engine/game/random.h"
#include "engine/physics/level_bodies.h"

namespace ringbrick::bench {
namespace {

Level brickField(Vec2 size, int columns, int rows, Vec2 first, Vec2 pitch)
{
    Level level;
    level.arena = {ArenaShape::Rect, size.x, size.y};
    level.chosen.ballRadius = 8;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            level.blocks.push_back(
                {first.x + column * pitch.x, first.y + row * pitch.y, 50, 20, "red"});
    }
    return level;
}

/// Staggered rows of 24 × 24 that leave the ball room between them.
Level shapeField(BlockShape shape)
{
    Level level = brickField({1'600, 1'200}, 25, 16, {30, 60}, {60, 55});
    for (int index = 0; Block & block : level.blocks) {
        block = {block.x + (index % 50 < 25 ? 0 : 30), block.y, 24, 24, "red"};
        block.shape = shape;
        const int corners = shape == BlockShape::Polygon ? 3 + index % 4 : 0;
        for (int corner = 0; corner < corners; ++corner)
            block.points.push_back(Vec2{0.5, 0.5} +
                                   direction(37 * index + 360.0 * corner / corners) / 2);
        ++index;
    }
    return level;
}

Level fourRings(double radiansPerSecond)
{
    Level level;
    level.arena = {.shape = ArenaShape::Circle, .radius = 1};
    level.chosen.ballRadius = 0.025;
    for (int index = 0; index < 4; ++index) {
        const double inner = 0.25 + 0.15 * index;
        Ring ring{inner, inner + 0.07, 12 + 6 * index, "red"};
        ring.spin = (index % 2 == 0 ? 1 : -1) * radiansPerSecond / radiansPerDegree;
        for (int slot = 2; slot < ring.count; slot += 3)
            ring.setBrick(slot, std::nullopt);
        level.rings.push_back(ring);
    }
    return level;
}

bool isFree(const Level& level, const LevelBodies& bodies, Vec2 point)
{
    const double room = level.ballRadius() * 1.1;
    for (int block = 0; block < std::ssize(level.blocks); ++block) {
        if (bodies.blockAt(level, block, 0).bounds().grown(room).contains(point))
            return false;
    }
    const auto nearRing = [&](const Ring& ring) {
        return length(point) > ring.inner - room && length(point) < ring.outer + room;
    };
    return level.arena.contains(point, room) && std::ranges::none_of(level.rings, nearRing);
}

Scene scene(const std::string& layout, const Level& level, int balls, int speed)
{
    Scene result{layout + ' ' + std::to_string(balls) + " @ " + std::to_string(speed), level};
    const LevelBodies bodies(level);
    Random random(1);
    const Bounds bounds = level.arena.bounds();
    while (std::ssize(result.balls) < balls) {
        const Vec2 point{random.between(bounds.min.x, bounds.max.x),
                         random.between(bounds.min.y, bounds.max.y)};
        if (isFree(level, bodies, point))
            result.balls.push_back({point, direction(random.between(0, 360)) * speed});
    }
    return result;
}

Motion motionOfSort(int sort, Vec2 center, double period)
{
    const std::array<Motion, 4> motions = {{
        {.period = period, .points = {{{-60, -60}}, {{60, 0}}, {{-40, 80}}}, .ease = true},
        {.type = MotionType::Orbit, .period = period, .radii = {30, 70}},
        {.type = MotionType::Spin, .pivot = center, .spin = 360 / period},
        {.type = MotionType::Swing, .period = period, .pivot = center - Vec2{0, 80}, .angle = 40},
    }};
    return motions[sort % motions.size()];
}

constexpr int speedAmongGroups = 1'200;

} // namespace

Scene groupsScene(int groups, int balls, int pace)
{
    constexpr double cell = 400;
    const int columns = static_cast<int>(std::ceil(std::sqrt(groups)));
    Level level = brickField({cell * columns, cell * columns}, 0, 0, {}, {});
    for (int group = 0; group < groups; ++group) {
        const auto [row, column] = std::div(group, columns);
        const Vec2 center{(column + 0.5) * cell, (row + 0.5) * cell};
        const std::string name = std::to_string(group);
        level.groups[name].motion = motionOfSort(group, center, (2 + 2.0 * group / groups) / pace);
        for (Block& block : brickField({}, 5, 2, center - Vec2{125, 20}, {50, 20}).blocks) {
            block.group = name;
            level.blocks.push_back(block);
        }
    }
    return scene(pace == 1 ? "groups" : "fast groups", level, balls, speedAmongGroups);
}

Scene waveScene(int bricks, int balls)
{
    const int rows = bricks / 50;
    Level level = brickField({3'800, 150.0 * rows + 100}, 50, rows, {50, 80}, {75, 150});
    level.groups["wave"].motion = {
        .period = 3, .spread = 17.3, .points = {{}, {{0, 60}}}, .ease = true};
    for (Block& block : level.blocks)
        block.group = "wave";
    return scene("wave", level, balls, speedAmongGroups);
}

std::vector<Scene> physicsScenes()
{
    const Level grid = brickField({800, 600}, 14, 8, {24, 60}, {54, 24});
    const Level sparse = brickField({20'000, 15'000}, 100, 100, {75, 65}, {200, 150});
    return {scene("grid", grid, 1, 400),
            scene("grid", grid, 100, 400),
            scene("grid", grid, 100, 2'400),
            scene("grid", grid, 1'000, 2'400),
            scene("sparse", sparse, 1, 2'400),
            scene("sparse", sparse, 100, 2'400),
            scene("squares", shapeField(BlockShape::Box), 100, 1'200),
            scene("pegs", shapeField(BlockShape::Round), 100, 1'200),
            scene("polygons", shapeField(BlockShape::Polygon), 100, 1'200),
            scene("rings", fourRings(0.2), 100, 1),
            scene("rings", fourRings(3), 100, 6)};
}

} // namespace ringbrick::bench
