#include "tests/support/levels.h"

#include <array>
#include <cstdlib>

namespace ringbrick::test {

std::vector<Kind> testKinds()
{
    return {{"red", {0xe5, 0x48, 0x4d}},
            {"tough", {0x3e, 0x63, 0xdd}, 3, 150},
            {"steel", {0x8b, 0x93, 0xa1}, 1, 50, true},
            {.name = "charge", .explosive = true},
            {.name = "ghost", .hidden = true},
            {.name = "weed", .hits = 2, .regenerates = 2}};
}

Level rectLevel()
{
    return {};
}

Level roundLevel()
{
    Level level;
    level.arena.shape = ArenaShape::Circle;
    return level;
}

Level quickWin(const std::string& name)
{
    Level level = rectLevel();
    level.name = name;
    level.blocks = {{0, 480, 800, 20, "red"}};
    return level;
}

Level wallOf(int bricks)
{
    constexpr int columns = 250;
    Level level = rectLevel();
    level.arena = {ArenaShape::Rect, 50.0 * columns, 12'000};
    for (int index = 0; index < bricks; ++index) {
        const auto [row, column] = std::div(index, columns);
        level.blocks.push_back({50.0 * column, 20.0 * row, 50, 20,
                                std::array{"red", "red", "tough", "charge"}[index % 4], 0,
                                index % 10 == 0 ? "wide" : ""});
    }
    return level;
}

Block roundIn(Block box)
{
    box.shape = BlockShape::Round;
    return box;
}

Block polygonIn(Block box, std::vector<Vec2> points)
{
    box.shape = BlockShape::Polygon;
    box.points = std::move(points);
    return box;
}

Block blockIn(const std::string& group, Block block)
{
    block.group = group;
    return block;
}

Motion sliding(Vec2 way, double period)
{
    return {.period = period, .points = {{}, {way}}};
}

Motion spinning(Vec2 pivot, double degreesPerSecond)
{
    return {.type = MotionType::Spin, .pivot = pivot, .spin = degreesPerSecond};
}

Pack packOf(Level level)
{
    return {{}, testKinds(), {std::move(level)}};
}

} // namespace ringbrick::test
