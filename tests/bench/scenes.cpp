#include "tests/bench/scenes.h"

#include "engine/game/random.h"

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

bool isFree(const Level& level, Vec2 point)
{
    const double room = level.ballRadius() * 1.1;
    const auto nearBlock = [&](const Block& block) {
        return block.box().bounds().grown(room).contains(point);
    };
    const auto nearRing = [&](const Ring& ring) {
        return length(point) > ring.inner - room && length(point) < ring.outer + room;
    };
    return level.arena.contains(point, room) && std::ranges::none_of(level.blocks, nearBlock) &&
           std::ranges::none_of(level.rings, nearRing);
}

Scene scene(const std::string& layout, const Level& level, int balls, int speed)
{
    Scene result{layout + ' ' + std::to_string(balls) + " @ " + std::to_string(speed), level};
    Random random(1);
    const Bounds bounds = level.arena.bounds();
    while (std::ssize(result.balls) < balls) {
        const Vec2 point{random.between(bounds.min.x, bounds.max.x),
                         random.between(bounds.min.y, bounds.max.y)};
        if (isFree(level, point))
            result.balls.push_back({point, direction(random.between(0, 360)) * speed});
    }
    return result;
}

} // namespace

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
            scene("rings", fourRings(0.2), 100, 1),
            scene("rings", fourRings(3), 100, 6)};
}

} // namespace ringbrick::bench
