#include "engine/scene/tokens.h"

#include "engine/scene/built_in_texts.h"
#include "engine/scene/colors.h"

#include <cmath>

namespace ringbrick {
namespace {

constexpr int tokenSide = 32;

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

/// The item's icon or its mark, 24 units a side.
std::string glyphOf(const ItemSort& item)
{
    const std::string file = "items/" + std::string(infoOf(item.effect).name) + ".svg";
    if (item.hasOwnMark || !hasBuiltInText(file))
        return "<text x='12' y='16.5' font-family='sans-serif' font-size='12' font-weight='bold' "
               "text-anchor='middle' fill='#fff'>" +
               asXmlText(item.mark) + "</text>";
    const std::string icon = builtInText(file);
    const std::size_t from = icon.find(" fill=");
    return "<g" + icon.substr(from, icon.rfind("</svg>") - from) + "</g>";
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

std::string tokenSheetSvg()
{
    const auto [across, pixels] = iconGridFor(itemTable.size());
    std::string tokens;
    for (const ItemInfo& info : itemTable)
        tokens +=
            tokenAt(ItemSort::of(info.name, {info.item}), static_cast<int>(info.item) % across,
                    static_cast<int>(info.item) / across);
    return squareSvg(across * tokenSide, across * pixels, tokens);
}

} // namespace ringbrick
