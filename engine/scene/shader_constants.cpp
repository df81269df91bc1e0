#include "engine/scene/shader_constants.h"

#include "engine/scene/solids.h"
#include "engine/scene/sprites.h"
#include "engine/text/text.h"

namespace ringbrick {

std::string shaderConstants()
{
    const auto shape = [](SpriteShape value) { return static_cast<float>(value); };
    std::string glsl = "const int tableWidth = " + std::to_string(Solids::tableWidth) + ";\n";
    for (const auto& [name, value] : {std::pair{"seen", Solids::seen},
                                      {"platedHits", Solids::platedHits},
                                      {"paddleHits", Solids::paddleHits},
                                      {"ballShape", shape(SpriteShape::Ball)},
                                      {"itemShape", shape(SpriteShape::Item)},
                                      {"shadowShape", shape(SpriteShape::Shadow)},
                                      {"shardShape", shape(SpriteShape::Shard)},
                                      {"hoopShape", shape(SpriteShape::Hoop)}})
        glsl.append("const float ")
            .append(name)
            .append(" = float(")
            .append(numberText(value))
            .append(");\n");
    return glsl;
}

} // namespace ringbrick
