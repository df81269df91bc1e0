#include "engine/scene/picture_sheet.h"

namespace ringbrick {
namespace {

constexpr int widestSheet = 2'048;
constexpr int widestCell = 512;

/// Width over height of the picture on a brick.
double aspectOf(const World& world, int brick)
{
    if (world.ringOf(brick) < 0)
        return world.blocks()[brick].half.x / world.blocks()[brick].half.y;
    const RingShape& ring = world.rings()[world.ringOf(brick)].shape;
    return ring.isDisc() ? 1
                         : ring.halfWidth() * radiansPerDegree * (ring.inner + ring.outer) /
                               (ring.outer - ring.inner);
}

/// A cell of another shape than its bricks would be blurred one way. Its sides stay powers of two,
/// so that no smaller copy of the sheet mixes two cells.
glm::ivec2 cellSizeFor(double aspect, int side)
{
    int shorter = side;
    while (shorter > side / 16 && std::max(aspect, 1 / aspect) * shorter > 1.42 * side)
        shorter /= 2;
    return aspect > 1 ? glm::ivec2(side, shorter) : glm::ivec2(shorter, side);
}

} // namespace

PictureSheet::PictureSheet(const Game& game, const Pictures& pictures)
{
    std::map<std::string_view, double> aspects; // The squarest of each picture's bricks.
    for (int brick = 0; !pictures.empty() && brick < game.world().brickCount(); ++brick) {
        if (!game.bricks().exists(brick) || !pictures.contains(game.bricks().kindOf(brick).picture))
            continue;
        const double aspect = aspectOf(game.world(), brick);
        double& known = aspects.emplace(game.bricks().kindOf(brick).picture, aspect).first->second;
        if (aspect + 1 / aspect < known + 1 / known)
            known = aspect;
    }
    int across = 1;
    while (across * across < static_cast<int>(aspects.size()))
        across *= 2;
    const int cellSide = std::min(widestCell, widestSheet / across);
    side = across * cellSide;
    for (const auto& [name, aspect] : aspects) {
        const int index = static_cast<int>(cells.size());
        cells.push_back({std::string(name), pictures.find(name)->second,
                         glm::ivec2(index % across, index / across) * cellSide,
                         cellSizeFor(aspect, cellSide)});
    }
}

std::optional<glm::vec4> PictureSheet::placeOf(std::string_view name) const
{
    const auto cell = std::ranges::find(cells, name, &Cell::name);
    if (cell == cells.end())
        return std::nullopt;
    const glm::vec2 half = glm::vec2(cell->size) / 2.0F;
    return glm::vec4(glm::vec2(cell->corner) + half, half) / static_cast<float>(side);
}

} // namespace ringbrick
