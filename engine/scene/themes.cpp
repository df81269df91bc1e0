#include "engine/scene/themes.h"

namespace ringbrick {
namespace {

constexpr Color hex(unsigned rgb)
{
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb)};
}

constexpr Color pureWhite = hex(0xffffff);
constexpr Color pureBlack = hex(0x000000);

/// In the order of Theme.
constexpr auto themeTable = std::to_array<ThemeStyle>({
    {.shaderName = "NIGHT",
     .surround = sceneColors::surround,
     .floor = sceneColors::floor,
     .wall = sceneColors::wall,
     .exit = sceneColors::exit,
     .paddle = sceneColors::paddle,
     .paddleEnds = hex(0x5eaade),
     .ball = sceneColors::ball,
     .aura = sceneColors::accent,
     .ink = sceneColors::text,
     .finish = {.edge = {pureWhite, 30}},
     .wallShare = 0.62F,
     .floorShareInWall = 0.9F},
    {.shaderName = "NEON",
     .surround = hex(0x07020f),
     .floor = hex(0x170830),
     .patternInk = hex(0xd23cff),
     .wall = hex(0xff35c8),
     .exit = hex(0xff4f7b),
     .paddle = hex(0x35f2ff),
     .paddleEnds = hex(0xff35c8),
     .ball = hex(0xd9fdff),
     .aura = hex(0x35f2ff),
     .ink = hex(0xd9fdff),
     .pattern = FloorPattern::Grid,
     .finish = {{hex(0x0b0418), 72}, {hex(0x0b0418), 72}, {pureWhite, 18}, 2}},
    {.shaderName = "RETRO",
     .surround = hex(0x23232b),
     .floor = hex(0x050506),
     .patternInk = pureWhite,
     .wall = hex(0xb4b4b4),
     .exit = hex(0xf83800),
     .paddle = hex(0xd8d8d8),
     .paddleEnds = hex(0xf83800),
     .ball = hex(0xffe845),
     .aura = hex(0xfca044),
     .ink = pureWhite,
     .pattern = FloorPattern::Stars,
     .finish = {{pureWhite, 50}, {pureBlack, 45}, {pureBlack, 100}, 1, true}},
    {.shaderName = "BLUEPRINT",
     .surround = hex(0x0c2a5c),
     .floor = hex(0x16458f),
     .patternInk = hex(0xcfe3ff),
     .wall = hex(0xdbe9ff),
     .exit = hex(0xffb0a0),
     .paddle = hex(0xf2f7ff),
     .paddleEnds = hex(0xffd45c),
     .ball = hex(0xffe9a0),
     .aura = hex(0xcfe3ff),
     .ink = pureWhite,
     .pattern = FloorPattern::Drafting,
     .finish = {{hex(0x16458f), 35}, {hex(0x16458f), 35}, {pureWhite, 58}, 1}},
    {.shaderName = "PAPER",
     .surround = hex(0x3d2c20),
     .floor = hex(0xf1e8d2),
     .patternInk = hex(0x4a78b0),
     .wall = hex(0xb98d58),
     .exit = hex(0xc8372d),
     .paddle = hex(0x33384a),
     .paddleEnds = hex(0xd9483b),
     .ball = hex(0x232838),
     .aura = hex(0x56699c),
     .ink = hex(0x2b2622),
     .pattern = FloorPattern::Ruled,
     .finish = {{hex(0xfff8e8), 16}, {hex(0xfff8e8), 16}, {hex(0x2b2622), 90}, 1.5},
     .isLight = true},
    {.shaderName = "OCEAN",
     .surround = hex(0x021820),
     .floor = hex(0x06454f),
     .patternInk = hex(0x7cf5e4),
     .wall = hex(0x2fae9f),
     .exit = hex(0xff8a70),
     .paddle = hex(0xffe9c7),
     .paddleEnds = hex(0xff7a5c),
     .ball = hex(0xeafff8),
     .aura = hex(0x6cf5dc),
     .ink = hex(0xeafff8),
     .pattern = FloorPattern::Waves,
     .finish = {{hex(0xe8ffff), 48}, {hex(0x023844), 28}, {hex(0xd0fff8), 55}, 1}},
    {.shaderName = "EMBER",
     .surround = hex(0x110504),
     .floor = hex(0x2b100b),
     .patternInk = hex(0xff5a14),
     .wall = hex(0x7a4a3a),
     .exit = hex(0xffa023),
     .paddle = hex(0xffdca0),
     .paddleEnds = hex(0xff5a14),
     .ball = hex(0xfff3c4),
     .aura = hex(0xff8a2a),
     .ink = hex(0xffe6bd),
     .pattern = FloorPattern::Cracks,
     .finish = {{hex(0x140806), 55}, {hex(0xffb050), 15}, {hex(0xff7a1e), 65}, 1.3}},
});
static_assert(themeTable.size() == static_cast<std::size_t>(Theme::Ember) + 1);

int strongestChannelOf(Color color)
{
    return std::max({color.red, color.green, color.blue});
}

} // namespace

const ThemeStyle& styleOf(const Face& face)
{
    return themeTable[static_cast<std::size_t>(face.theme.value_or(Theme::Night))];
}

Color floorColorOf(const LevelSettings& level, const ThemeStyle& style)
{
    if (!level.background)
        return style.floor;
    if (style.isLight)
        return mixed(style.floor, lighter(*level.background, 150), 28);
    const int brightest = std::max(0x48, strongestChannelOf(style.floor) * 3 / 4);
    const int value = strongestChannelOf(*level.background);
    return value <= brightest ? *level.background
                              : darker(*level.background, 100 * value / brightest);
}

Color backdropTone(Color color, const ThemeStyle& style)
{
    const auto flipped = [&](Color tone) {
        const auto flip = [](int channel) { return static_cast<std::uint8_t>(255 - channel); };
        return style.isLight ? Color{flip(tone.red), flip(tone.green), flip(tone.blue)} : tone;
    };
    color = flipped(color);
    const float level = static_cast<float>(lumaOf(color) + strongestChannelOf(color)) / 510;
    const float gain =
        level <= backdropKnee ? 1 : (backdropKnee + backdropSlope * (level - backdropKnee)) / level;
    const auto dim = [gain](float channel) { return static_cast<std::uint8_t>(channel * gain); };
    return flipped({dim(color.red), dim(color.green), dim(color.blue)});
}

} // namespace ringbrick
