#include "engine/scene/tokens.h"

#include "engine/scene/built_in_texts.h"
#include "engine/scene/colors.h"
#include "engine/text/text.h"

#include <cmath>

namespace ringbrick {
namespace {

constexpr int tokenSide = 32;

/// The digits and a plus, as strokes. No font is the same on every system.
constexpr auto figurePaths = std::to_array<const char*>({
    "M11.5 12c0-6.5 9-6.5 9 0v8c0 6.5-9 6.5-9 0z",
    "M12.5 10.5l4.5-3.3v17.6",
    "M11.5 11.5c0-6 9-5.7 9 0 0 4.5-9 8.5-9 13.3h9",
    "M11.7 9.5c2-4 8.5-2.8 8.5 1.7 0 2.8-2.2 4.2-4.7 4.2 3 0 5 1.7 5 4.6 0 5.5-7.5 6.3-9.2 2.3",
    "M19 24.8V7.2l-8 12.8h10.2",
    "M20 7.2h-7.3l-.7 7.5c4-2 8.5-.2 8.5 5 0 6-7.5 6.5-9.2 2.8",
    "M19.5 7.7c-5-2-8 2.3-8 8.3v4c0 6.5 9 6.5 9 0s-9-6.5-9 0",
    "M11.5 7.2h9l-6 17.6",
    "M16 15.3c-5.5 0-5.5-8.1 0-8.1s5.5 8.1 0 8.1c-6.2 0-6.2 9.5 0 9.5s6.2-9.5 0-9.500z",
    "M12.5 24.3c5 2 8-2.3 8-8.3v-4c0-6.5-9-6.5-9 0s9 6.5 9 0",
    "M11.5 16h9M16 11.5v9",
});

std::string squareSvg(int units, int pixels, const std::string& content)
{
    const std::string side = std::to_string(units);
    const std::string size = std::to_string(pixels);
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + side + ' ' + side +
           "' width='" + size + "' height='" + size + "'>" + content + "</svg>";
}

/// Every letter as a reference, so that none is markup.
std::string asXmlText(std::string_view text)
{
    std::string xml;
    for (const char byte : text) {
        const int code = static_cast<unsigned char>(byte);
        xml +=
            code >= 0x80 ? std::string(1, byte) : "&#" + std::to_string(std::max(code, 0x20)) + ';';
    }
    return xml;
}

/// About how wide it is in a bold face, in its own heights, and rather more than less.
double widthOfMark(std::string_view mark)
{
    double width = 0;
    for (const char byte : mark) {
        const int code = static_cast<unsigned char>(byte);
        if (code >= 0xe0 || std::string_view("WMm@%w").find(byte) != std::string_view::npos)
            width += 1.05;
        else if (code >= 0xc0 || (code >= 'A' && code <= 'Z'))
            width += 0.82;
        else if (code < 0x80)
            width += 0.72;
    }
    return width;
}

std::string markSvg(const std::string& mark)
{
    // The longer the row, the lower it is, and the nearer it may come to the round rim.
    const double width = widthOfMark(mark);
    const double size = std::min(17.0, 26 / std::hypot(width, 0.8));
    return "<text transform='translate(12 12) scale(" + numberText(std::round(size * 5) / 100) +
           ")' y='7.3' font-family='sans-serif' font-size='20' font-weight='bold' "
           "text-anchor='middle' fill='#fff'>" +
           asXmlText(mark) + "</text>";
}

/// The item's icon or its mark, 24 units a side.
std::string glyphOf(const ItemSort& item)
{
    constexpr int palestUnderWhite = 175;
    const std::string icon = builtInText("items/" + std::string(infoOf(item.effect).name) + ".svg");
    std::string glyph;
    if (item.hasOwnMark || icon.empty()) {
        glyph = markSvg(item.mark);
    } else {
        const std::size_t from = icon.find(" fill=");
        glyph = "<g" + icon.substr(from, icon.rfind("</svg>") - from) + "</g>";
    }
    for (std::size_t at = 0; lumaOf(item.color) > palestUnderWhite &&
                             (at = glyph.find("#fff", at)) != std::string::npos;)
        glyph.replace(at, 4, "#223");
    return glyph;
}

/// White with a dark edge, which shows on any floor.
std::string figureAt(const std::string& path, int column, int row)
{
    return "<g fill='none' stroke-linecap='round' stroke-linejoin='round' transform='translate(" +
           std::to_string(column * tokenSide) + ' ' + std::to_string(row * tokenSide) +
           ")'><path stroke='#14161e' stroke-width='7.4' d='" + path +
           "'/><path stroke='#fff' stroke-width='3.6' d='" + path + "'/></g>";
}

std::string tokenAt(const ItemSort& info, int column, int row)
{
    const std::string id = 't' + std::to_string(column) + '-' + std::to_string(row);
    return "<linearGradient id='" + id +
           "' gradientUnits='userSpaceOnUse' x1='8' y1='2' x2='22' y2='30'>"
           "<stop offset='0' stop-color='" +
           colorText(lighter(info.color, 125)) + "'/><stop offset='1' stop-color='" +
           colorText(darker(info.color, 135)) +
           "'/></linearGradient>"
           "<g transform='translate(" +
           std::to_string(column * tokenSide) + ' ' + std::to_string(row * tokenSide) +
           ")'><circle cx='16' cy='16' r='14' stroke-width='1.3' fill='url(#" + id + ")' stroke='" +
           colorText(lighter(info.color, 170)) + "'/><g transform='translate(5 5) scale(0.9167)'>" +
           glyphOf(info) + "</g></g>";
}

} // namespace

std::string tokenSvg(const ItemSort& item)
{
    return squareSvg(tokenSide, tokenSide, tokenAt(item, 0, 0));
}

IconGrid iconGridFor(std::size_t icons)
{
    constexpr int widestTexture = 2'048;
    constexpr int sharpEnough = 128;
    const int across = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(icons))));
    return {across, std::min(sharpEnough, widestTexture / across)};
}

IconGrid tokenGridOf(const ItemSet& items)
{
    return iconGridFor(items.all().size() + figurePaths.size());
}

int placeOfFigure(const ItemSet& items, char figure)
{
    return static_cast<int>(items.all().size()) + (figure == '+' ? 10 : figure - '0');
}

std::string tokenSheetSvg(const ItemSet& items)
{
    const auto [across, pixels] = tokenGridOf(items);
    std::string tokens;
    int place = 0;
    for (const ItemSort& item : items.all()) {
        tokens += tokenAt(item, place % across, place / across);
        ++place;
    }
    for (const char* path : figurePaths) {
        tokens += figureAt(path, place % across, place / across);
        ++place;
    }
    return squareSvg(across * tokenSide, across * pixels, tokens);
}

} // namespace ringbrick
