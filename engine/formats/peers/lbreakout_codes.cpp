#include "engine/formats/peers/lbreakout.h"

namespace ringbrick::lbreakout {
namespace {

std::vector<CodeBook::Brick> brickCodes()
{
    const auto healing = [](const char* name, Color color, int hits) {
        return Kind{.name = name,
                    .color = color,
                    .hits = hits,
                    .score = 100 * hits,
                    .regenerates = 4,
                    .staysBroken = true,
                    .healsTo = hits < 3 ? 3 : 0};
    };
    const auto wall = [](const char* name, Color color, bool soft, bool scatters) {
        return Kind{.name = name,
                    .color = color,
                    .indestructible = true,
                    .soft = soft,
                    .scatters = scatters};
    };
    std::vector<CodeBook::Brick> all;
    const std::array names = {"red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink"};
    all.reserve(2 * names.size());
    for (int index = 0; index < std::ssize(names); ++index)
        all.push_back({static_cast<char>('d' + index), {names[index], distinctColor(index)}});
    for (int index = 2; index < std::ssize(names); ++index)
        all.push_back({static_cast<char>('D' + index),
                       {std::string("grown ") + names[index], distinctColor(index)}});
    all.insert(all.end(),
               {{'E', wall("wall", {0x6b, 0x73, 0x82}, false, false)},
                {'#', wall("soft wall", {0x8b, 0x93, 0xa1}, true, false)},
                {'@', wall("chaos wall", {0x8f, 0x86, 0xa8}, true, true)},
                {'a', {"strong 1", {0x9f, 0xb4, 0xc8}, 1, 100}},
                {'b', {"strong 2", {0x5f, 0x8f, 0xb8}, 2, 200}},
                {'c', {"strong 3", {0x35, 0x62, 0x94}, 3, 300}},
                {'v',
                 {.name = "invisible",
                  .color = {0xc4, 0xb5, 0xfd},
                  .hits = 3,
                  .score = 400,
                  .hidden = true}},
                {'x', healing("healing 1", {0x9c, 0xc0, 0x5a}, 1)},
                {'y', healing("healing 2", {0x7a, 0xa5, 0x3e}, 2)},
                {'z', healing("healing 3", {0x5f, 0x8f, 0x2f}, 3)},
                {'*', {.name = "explosive", .color = {0xc2, 0x41, 0x0c}, .explosive = true}},
                {'!', {.name = "growing", .color = {0x1f, 0x9e, 0x9e}, .grows = true}}});
    return all;
}

std::vector<CodeBook::Item> bonusCodes()
{
    const auto points = [](double amount, const char* mark) {
        return OwnItem{.effect = Item::Points, .amount = amount, .mark = mark};
    };
    const auto lasting = [](Item effect, double seconds) {
        return OwnItem{.effect = effect, .seconds = seconds};
    };
    return {{"0", {}, points(200, "200")},
            {"1", "points", {Item::Points}},
            {"2", {}, points(1'000, "1k")},
            {"3", {}, points(2'000, "2k")},
            {"4", {}, points(5'000, "5k")},
            {"5", {}, points(10'000, "10k")},
            // The game adds or takes 18 of the paddle's 72 units, until a life is lost.
            {"+", "wide", {Item::Wide, 1.25, 0}},
            {"-", "narrow", {Item::Narrow, 0.8, 0}},
            // Its ball goes from 240 to 450 units a second.
            {">", "fast", {Item::Fast, 1.5, 20}},
            {"<", "slow", {Item::Slow, 0.8, 20}},
            {"l", "life", {Item::Life}},
            {"b", "multiball", {effectNamed("extraBall")}},
            {"s", "sticky", lasting(Item::Sticky, 20)},
            {"m", "pierce", lasting(Item::Pierce, 5)},
            {"w", "shield", lasting(Item::Shield, 10)},
            {"p", "laser", lasting(Item::Laser, 5)},
            {"*", "bomb", lasting(Item::Bomb, 10)},
            {"?", "random", {Item::Random}},
            {"g", {}, {effectNamed("gold"), 1'000, 20}},
            {"f", {}, lasting(effectNamed("freeze"), 1)},
            {"j", {}, {effectNamed("collect")}},
            {"d", {}, lasting(effectNamed("darkness"), 20)},
            {"c", {}, lasting(effectNamed("scatter"), 10)},
            {"~", {}, lasting(effectNamed("ghost"), 20)},
            {"!", {}, {effectNamed("cancel")}},
            {"&", {}, {effectNamed("extend"), 7}},
            {"W", {}, {effectNamed("weak"), 0.4, 10}},
            {"}", {}, lasting(effectNamed("magnet"), 20)},
            {"{", {}, lasting(effectNamed("badMagnet"), 20)}};
}

std::optional<GameCell> homeOfBonus(const Block& block, GameCell cell)
{
    const auto step = [&](const char* key) {
        const auto found = block.properties.find(key);
        const auto* value =
            found == block.properties.end() ? nullptr : std::get_if<double>(&found->second);
        return value && std::abs(*value) == 1 ? static_cast<int>(*value) : 0;
    };
    const GameCell home{cell.row + step(downKey), cell.column + step(acrossKey)};
    return home != cell && block.kind == "growing" && block.drop == "pierce" ? std::optional(home)
                                                                             : std::nullopt;
}

} // namespace

const CodeBook& book()
{
    constexpr Vec2 cell{40, 20};
    static const CodeBook codes{
        .format = "lbreakout",
        .columns = columns,
        .rows = rows,
        // The field within the walls, with the paddle's top where that game has it.
        .settings = {.arena = {ArenaShape::Rect, columns * cell.x, 456},
                     .chosen = {.ballRadius = 6,
                                .ballSpeed = 300,
                                .paddleWidth = 72,
                                .paddleHeight = 12,
                                .gridWidth = cell.x,
                                .gridHeight = cell.y}},
        .blanks = ". \t",
        .bricks = brickCodes(),
        .items = bonusCodes(),
        .homeOfItem = homeOfBonus};
    return codes;
}

} // namespace ringbrick::lbreakout
