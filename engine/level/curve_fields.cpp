#include "engine/level/curve_fields.h"

#include "engine/level/field_makers.h"
#include "engine/level/translatable.h"

#include <array>

namespace ringbrick {

namespace {

using namespace fieldMakers;

constexpr Quantity blockSize{Unit::Length, limits::smallestLength, limits::largestLength};
constexpr Quantity distance{Unit::Length, 0, limits::largestLength};
constexpr Quantity repeats{Unit::Factor, 0.1, 50};

constexpr std::array placingNumbers = {
    defaulted<Curve, &Curve::count>(
        {"count", translatable("Field", "Count"),
         translatable("Field",
                      "How many blocks share the curve. Without it, the spacing decides.")},
        {Unit::Count, 0, limits::blocksOnCurve}),
    required<Curve, &Curve::spacing>(
        {"spacing", translatable("Field", "Spacing"),
         translatable("Field", "From one block to the next, along the curve.")},
        blockSize),
};

constexpr std::array sizeNumbers = {
    required<Curve, &Curve::width>(
        {"width", translatable("Field", "Block width"),
         translatable("Field", "Blocks that would overlap are narrower.")},
        blockSize),
    required<Curve, &Curve::height>({"height", translatable("Field", "Block height"),
                                     translatable("Field", "The blocks' size across the curve.")},
                                    blockSize),
    defaulted<Curve, &Curve::gap>({"gap", translatable("Field", "Gap"),
                                   translatable("Field", "The least space between two blocks.")},
                                  distance),
};

constexpr std::array<Keyword<Laying>, 3> layingTable = {{
    {Laying::Wedges, "wedges", translatable("Field", "Wedges")},
    {Laying::Turned, "turned", translatable("Field", "Turned")},
    {Laying::Upright, "upright", translatable("Field", "Upright")},
}};

constexpr std::array spiralNumbers = {
    required<Curve, &Curve::turns>({"turns", translatable("Field", "Turns"),
                                    translatable("Field", "How often the spiral goes round.")},
                                   repeats),
    required<Curve, &Curve::inner>({"inner", translatable("Field", "Inner radius"),
                                    translatable("Field", "Where the spiral starts.")},
                                   distance),
};

constexpr std::array waveNumbers = {
    required<Curve, &Curve::turns>({"waves", translatable("Field", "Waves"),
                                    translatable("Field", "How many lie between the ends.")},
                                   repeats),
    required<Curve, &Curve::amplitude>(
        {"amplitude", translatable("Field", "Amplitude"),
         translatable("Field", "How far it swings to each side; below 0 it starts the other way.")},
        coordinate),
};

constexpr std::array<Flag<Curve>, 1> roundFlags = {{
    {{"anticlockwise", translatable("Field", "Anticlockwise"),
      translatable("Field", "The way that the blocks go round.")},
     &Curve::anticlockwise},
}};

constexpr std::array<Keyword<CurveType>, 6> curveTypeTable = {{
    {CurveType::Line, "line", translatable("Field", "Line")},
    {CurveType::Arc, "arc", translatable("Field", "Arc")},
    {CurveType::Circle, "circle", translatable("Field", "Circle")},
    {CurveType::Spiral, "spiral", translatable("Field", "Spiral")},
    {CurveType::Wave, "wave", translatable("Field", "Wave")},
    {CurveType::Bezier, "bezier", translatable("Field", "Bézier")},
}};

/// In the order of CurveType.
constexpr std::array<CurveFields, 6> curveFieldTable = {{
    {2},
    {3},
    {2, {}, roundFlags},
    {2, spiralNumbers, roundFlags},
    {2, waveNumbers},
    {4},
}};

} // namespace

std::span<const Keyword<CurveType>> curveTypes()
{
    return curveTypeTable;
}

const CurveFields& fieldsOf(CurveType type)
{
    return curveFieldTable.at(static_cast<std::size_t>(type));
}

NumberFields<Curve> curvePlacing()
{
    return placingNumbers;
}

NumberFields<Curve> curveSizes()
{
    return sizeNumbers;
}

std::span<const Keyword<Laying>> layings()
{
    return layingTable;
}

FieldText layingText()
{
    return {"laying", translatable("Field", "Blocks"),
            translatable("Field", "Wedges fill the curve and sit flush. Other blocks keep their "
                                  "shape, and turn with the curve or stay upright.")};
}

} // namespace ringbrick
