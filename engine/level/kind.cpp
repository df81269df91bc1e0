#include "engine/level/kind.h"

#include <charconv>

namespace ringbrick {

std::optional<Color> parseColor(std::string_view text)
{
    if (text.starts_with('#'))
        text.remove_prefix(1);
    if (text.size() != 3 && text.size() != 6)
        return std::nullopt;
    unsigned value = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(&text.front(), end, value, 16).ptr != end)
        return std::nullopt;
    const auto channel = [&](int place) {
        return static_cast<std::uint8_t>(text.size() == 3 ? (value >> (4 * place) & 0xf) * 0x11
                                                          : value >> (8 * place));
    };
    return Color{channel(2), channel(1), channel(0)};
}

std::string colorText(Color color)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const int channel : {color.red, color.green, color.blue}) {
        text += digits[channel / 16];
        text += digits[channel % 16];
    }
    return text;
}

} // namespace ringbrick
