#include "engine/scene/shader_constants.h"

#include "engine/scene/solids.h"
#include "engine/scene/sprites.h"
#include "engine/scene/traits.h"
#include "engine/text/text.h"

namespace ringbrick {
namespace {

std::string glslOf(Color color)
{
    return "vec3(" + std::to_string(color.red) + ", " + std::to_string(color.green) + ", " +
           std::to_string(color.blue) + ") / 255.0";
}

std::string constantOf(const std::string& type, const std::string& name, const std::string& value)
{
    return "const " + type + ' ' + name + " = " + type + '(' + value + ");\n";
}

} // namespace

std::string shaderConstants()
{
    const auto shape = [](SpriteShape value) { return static_cast<float>(value); };
    const auto bit = [](Trait trait) { return static_cast<int>(trait); };
    std::string glsl;
    for (const auto& [name, value] : {std::pair{"tableWidth", Solids::tableWidth},
                                      {"stateEntry", Solids::stateEntry},
                                      {"swellEntry", Solids::swellEntry},
                                      {"traitsEntry", Solids::traitsEntry},
                                      {"pictureEntry", Solids::pictureEntry},
                                      {"keyEntry", Solids::keyEntry},
                                      {"softTrait", bit(Trait::Soft)},
                                      {"scattersTrait", bit(Trait::Scatters)},
                                      {"growsTrait", bit(Trait::Grows)},
                                      {"overhealsTrait", bit(Trait::Overheals)},
                                      {"ownReachTrait", bit(Trait::OwnReach)},
                                      {"bumperTrait", bit(Trait::Bumper)},
                                      {"portalTrait", bit(Trait::Portal)},
                                      {"optionalTrait", bit(Trait::Optional)},
                                      {"portalColorCount", static_cast<int>(portalColors.size())}})
        glsl += constantOf("int", name, std::to_string(value));
    for (const auto& [name, value] : {std::pair{"seen", Solids::seen},
                                      {"turning", Solids::turning},
                                      {"platedHits", Solids::platedHits},
                                      {"paddleHits", Solids::paddleHits},
                                      {"backdropKnee", backdropKnee},
                                      {"backdropSlope", backdropSlope},
                                      {"ballShape", shape(SpriteShape::Ball)},
                                      {"itemShape", shape(SpriteShape::Item)},
                                      {"shadowShape", shape(SpriteShape::Shadow)},
                                      {"shardShape", shape(SpriteShape::Shard)},
                                      {"hoopShape", shape(SpriteShape::Hoop)}})
        glsl += constantOf("float", name, numberText(value));
    std::string colors;
    for (const Color color : portalColors)
        colors += (colors.empty() ? "" : ", ") + glslOf(color);
    return glsl +
           constantOf("vec3[" + std::to_string(portalColors.size()) + ']', "portalColors", colors);
}

std::string themeConstants(const ThemeStyle& style)
{
    std::string glsl = std::string("#define ") + style.shaderName + '\n' +
                       constantOf("bool", "isLightTheme", style.isLight ? "true" : "false");
    for (const auto& [name, color] : {std::pair{"patternInk", style.patternInk},
                                      {"wallColor", style.wall},
                                      {"themePaddle", style.paddle},
                                      {"themeInk", style.ink}})
        glsl += constantOf("vec3", name, glslOf(color));
    return glsl;
}

} // namespace ringbrick
