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

/// The item's icon, 24 units a side, with a group in place of its root.
std::string glyphOf(const ItemInfo& info)
{
    const std::string icon = builtInText("items/" + std::string(info.name) + ".svg");
    const std::size_t from = icon.find(" fill=");
    return "<g" + icon.substr(from, icon.rfind("</svg>") - from) + "</g>";
}

std::string tokenAt(const ItemInfo& info, int column, int row)
{
    const std::string id(info.name);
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

std::string tokenSvg(Item item)
{
    return squareSvg(tokenSide, tokenSide, tokenAt(infoOf(item), 0, 0));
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
        tokens += tokenAt(info, static_cast<int>(info.item) % across,
                          static_cast<int>(info.item) / across);
    return squareSvg(across * tokenSide, across * pixels, tokens);
}

} // namespace ringbrick
