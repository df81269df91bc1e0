#include "editor/document/shape_presets.h"

#include "engine/geometry/tidy.h"
#include "engine/level/isometry.h"

#include <QCoreApplication>

namespace ringbrick {

QString ShapePreset::label() const
{
    return QCoreApplication::translate("Shape", text);
}

Block ShapePreset::given(Block block) const
{
    block.shape = shape;
    block.points = points;
    if (isSquare)
        resize(block, Vec2{1, 1} * std::min(block.w, block.h));
    return block;
}

std::span<const ShapePreset> shapePresets()
{
    static const std::vector<ShapePreset> presets = {
        {"box", QT_TRANSLATE_NOOP("Shape", "Box")},
        {"disc", QT_TRANSLATE_NOOP("Shape", "Disc"), BlockShape::Round, {}, true},
        {"capsule", QT_TRANSLATE_NOOP("Shape", "Capsule"), BlockShape::Round},
        {"triangle",
         QT_TRANSLATE_NOOP("Shape", "Triangle"),
         BlockShape::Polygon,
         {{0.5, 0}, {1, 1}, {0, 1}}},
        {"diamond",
         QT_TRANSLATE_NOOP("Shape", "Diamond"),
         BlockShape::Polygon,
         {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}},
         false,
         2},
        {"hexagon",
         QT_TRANSLATE_NOOP("Shape", "Hexagon"),
         BlockShape::Polygon,
         {{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}},
         false,
         4.0 / 3},
    };
    return presets;
}

std::optional<int> presetOf(const Block& block)
{
    const bool isDisc = block.shape == BlockShape::Round && block.w == block.h;
    const auto found = std::ranges::find_if(shapePresets(), [&](const ShapePreset& preset) {
        // A turn of the block may have gone into its points.
        const auto isTurnedBy = [&](double degrees) {
            return std::ranges::is_permutation(turnedInBox(preset.points, degrees), block.points);
        };
        return preset.shape == block.shape && preset.isSquare == isDisc &&
               std::ranges::any_of(std::array{0.0, 90.0, 180.0, 270.0}, isTurnedBy);
    });
    if (found == shapePresets().end())
        return std::nullopt;
    return static_cast<int>(found - shapePresets().begin());
}

void makePolygon(Block& block)
{
    if (block.shape == BlockShape::Box)
        block.points = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (block.shape == BlockShape::Round) {
        const double cut = 0.3 * std::min(block.w, block.h);
        const Vec2 low = tidied({cut / block.w, cut / block.h});
        const Vec2 high = tidied(Vec2{1, 1} - low);
        block.points = {{low.x, 0},  {high.x, 0}, {1, low.y},  {1, high.y},
                        {high.x, 1}, {low.x, 1},  {0, high.y}, {0, low.y}};
    }
    block.shape = BlockShape::Polygon;
}

void resize(Block& block, Vec2 size)
{
    if (size == Vec2{block.w, block.h})
        return;
    const Vec2 corner = tidied(block.center() - size / 2);
    block.x = corner.x;
    block.y = corner.y;
    block.w = tidied(size.x);
    block.h = tidied(size.y);
}

} // namespace ringbrick
