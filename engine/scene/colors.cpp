#include "engine/scene/colors.h"

namespace ringbrick {

namespace {

/// Exports hold colours that were worked out in these steps, so the rounding must stay as it is.
struct Hsv {
    static constexpr int full = 0xffff;
    static constexpr int hueSteps = 6'000; ///< From a primary to the next mixed colour.

    int hue = 0;
    int saturation = 0;
    int value = 0;
};

int rounded(float value)
{
    return static_cast<int>(std::floor(value + 0.5F));
}

Hsv hsvOf(Color color)
{
    const auto share = [](int channel) { return static_cast<float>(channel * 0x101) / Hsv::full; };
    const std::array channels{share(color.red), share(color.green), share(color.blue)};
    const auto strongest = std::ranges::max_element(channels) - channels.begin();
    const float most = channels[strongest];
    const float spread = most - std::ranges::min(channels);
    if (spread == 0)
        return {0, 0, rounded(most * Hsv::full)};
    const float degrees =
        60 * (2 * static_cast<float>(strongest) +
              (channels[(strongest + 1) % 3] - channels[(strongest + 2) % 3]) / spread);
    return {rounded((degrees < 0 ? degrees + 360 : degrees) * 100),
            rounded(spread / most * Hsv::full), rounded(most * Hsv::full)};
}

Color colorOf(Hsv hsv)
{
    const float sixths = static_cast<float>(hsv.hue % (6 * Hsv::hueSteps)) / Hsv::hueSteps;
    const float along = sixths - std::floor(sixths);
    // How far a channel is held back, in each sixth of the way round from its own hue.
    const std::array<float, 6> lack{0, along, 1, 1, 1 - along, 0};
    const auto channel = [&](int sixthsBehind) {
        const float share = static_cast<float>(hsv.value) / Hsv::full *
                            (1 - static_cast<float>(hsv.saturation) / Hsv::full *
                                     lack[(static_cast<int>(sixths) + sixthsBehind) % 6]);
        return static_cast<std::uint8_t>((rounded(share * Hsv::full) + 0x80) / 0x101);
    };
    return {channel(0), channel(4), channel(2)};
}

} // namespace

Color lighter(Color color, int percent)
{
    if (percent < 100)
        return darker(color, 10'000 / percent);
    const Hsv hsv = hsvOf(color);
    const int value = hsv.value * percent / 100;
    const int excess = std::max(value - Hsv::full, 0);
    return colorOf({hsv.hue, std::max(hsv.saturation - excess, 0), value - excess});
}

Color darker(Color color, int percent)
{
    const Hsv hsv = hsvOf(color);
    return colorOf({hsv.hue, hsv.saturation, hsv.value * 100 / percent});
}

Color mixed(Color from, Color to, int percent)
{
    const auto channel = [percent](int start, int end) {
        return static_cast<std::uint8_t>(start + (end - start) * percent / 100);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

int lumaOf(Color color)
{
    return (30 * color.red + 59 * color.green + 11 * color.blue) / 100;
}

} // namespace ringbrick
