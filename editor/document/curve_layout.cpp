#include "editor/document/curve_layout.h"

#include "editor/document/shape_presets.h"
#include "engine/geometry/tidy.h"
#include "engine/level/isometry.h"
#include "engine/level/limits.h"

namespace ringbrick {

namespace {

int countOn(const Curve& curve, double length)
{
    const double fitting = length / curve.spacing + (curve.type == CurveType::Line ? 1e-6 : 0.5);
    return curve.count > 0
               ? curve.count
               : static_cast<int>(std::clamp<double>(fitting, 1, limits::blocksOnCurve));
}

/// A line keeps its spacing exactly, so that it can lie on the grid. Any other curve gives a
/// little, so that an arch is even and a circle closes.
double pitchOn(const Curve& curve, double length, int count)
{
    const bool isExact =
        curve.count == 0 && curve.type == CurveType::Line && count < limits::blocksOnCurve;
    return isExact ? std::min(curve.spacing, length) : length / count;
}

/// A turn that differs from a simple one only by the noise of measuring it is that one.
double turnOf(Vec2 heading)
{
    return tidied(std::round(angleOf(heading) * 1e6) / 1e6);
}

} // namespace

CurveLayout::CurveLayout(const Curve& curve)
    : m_curve(curve), m_line(curve), m_count(countOn(curve, m_line.length())),
      m_pitch(pitchOn(curve, m_line.length(), m_count)), m_gap(std::min(curve.gap, 0.8 * m_pitch)),
      m_uprightSize(sizeAmongNeighbours(false)), m_discSize(sizeAmongNeighbours(true))
{
}

Block CurveLayout::laid(Block block, int place) const
{
    const bool isWedge = m_curve.laying == Laying::Wedges;
    const bool isUpright = m_curve.laying == Laying::Upright;
    if (isWedge && layWedge(block, place))
        return block;
    if (isWedge)
        block = shapePresets().front().given(std::move(block));
    const bool isDisc = block.shape == BlockShape::Round && m_curve.width == m_curve.height;
    const CurveLine::Spot middle = spotAt(place + 0.5);
    Vec2 size = isDisc ? m_discSize : m_uprightSize;
    if (!isDisc && !isUpright)
        size = {turnedWidth(place), m_curve.height};
    block.angle = isDisc || isUpright ? 0 : turnOf(middle.heading);
    block.x = tidied(middle.position.x - size.x / 2);
    block.y = tidied(middle.position.y - size.y / 2);
    block.w = tidied(size.x);
    block.h = tidied(size.y);
    return block;
}

Block CurveLayout::lifted(Block block, int place) const
{
    const double heading =
        m_curve.laying == Laying::Upright ? block.angle : angleOf(spotAt(place + 0.5).heading);
    block.points = turnedInBox(std::move(block.points), block.angle - heading);
    return block;
}

// Its ends lie square to the curve, so each shares one with its neighbour. Where the bend is
// tighter than the wedge is tall those ends cross, and it is the triangle up to there.
bool CurveLayout::layWedge(Block& block, int place) const
{
    const CurveLine::Spot from = m_line.at(place * m_pitch + m_gap / 2);
    const CurveLine::Spot to = m_line.at((place + 1) * m_pitch - m_gap / 2);
    const Vec2 chord = to.position - from.position;
    if (length(chord) < limits::smallestLength || dot(from.heading, normalized(chord)) < 0.3 ||
        dot(to.heading, normalized(chord)) < 0.3)
        return false;

    std::vector<Vec2> corners;
    for (const double side : {-m_curve.height / 2, m_curve.height / 2}) {
        const Vec2 first = from.position + perpendicular(from.heading) * side;
        const Vec2 second = to.position + perpendicular(to.heading) * side;
        if (dot(second - first, from.heading) <= 0 || dot(second - first, to.heading) <= 0)
            corners.push_back(from.position +
                              perpendicular(from.heading) *
                                  (dot(chord, to.heading) / cross(from.heading, to.heading)));
        else
            corners.insert(corners.end(), {side < 0 ? first : second, side < 0 ? second : first});
    }
    Block wedge = block;
    wedge.angle = turnOf(chord);
    fitPolygon(wedge, corners);
    if (polygonFault(wedge.points))
        return false;
    const auto isBoxCorner = [](Vec2 point) {
        return length(point - Vec2{std::round(point.x), std::round(point.y)}) < 1e-6;
    };
    const bool isBox = corners.size() == 4 && std::ranges::all_of(wedge.points, isBoxCorner);
    block = isBox ? shapePresets().front().given(std::move(wedge)) : std::move(wedge);
    return true;
}

/// As wide as stays between the lines that cross the curve squarely at the ends of the place.
double CurveLayout::turnedWidth(int place) const
{
    const CurveLine::Spot middle = spotAt(place + 0.5);
    double width = m_curve.width;
    for (const int end : {0, 1}) {
        const CurveLine::Spot border = spotAt(place + end);
        const Vec2 turn = unrotated(border.heading, middle.heading);
        const double room = std::abs(dot(border.position - middle.position, border.heading)) -
                            m_gap / 2 - m_curve.height / 2 * std::abs(turn.y);
        if (turn.x > 0.1)
            width = std::min(width, 2 * room / turn.x);
    }
    return std::max(width, std::min(m_curve.width, (m_pitch - m_gap) / 4));
}

/// One size for all blocks that do not turn. They grow narrower first, and then smaller.
Vec2 CurveLayout::sizeAmongNeighbours(bool isDisc) const
{
    std::vector<Vec2> steps;
    for (int place = m_curve.type == CurveType::Circle && m_count > 1 ? 0 : 1; place < m_count;
         ++place) {
        const Vec2 step =
            spotAt(place + 0.5).position - spotAt((place + m_count - 1) % m_count + 0.5).position;
        steps.push_back(isDisc ? Vec2{length(step) - m_gap, 0}
                               : Vec2{std::abs(step.x) - m_gap, std::abs(step.y) - m_gap});
    }
    Vec2 size{m_curve.width, m_curve.height};
    for (const Vec2 step : steps) {
        if (step.y < size.y)
            size.x = std::min(size.x, std::max(step.x, size.y));
    }
    double factor = 1;
    for (const Vec2 step : steps)
        factor = std::min(factor, std::max(step.x / size.x, step.y / size.y));
    return size * std::max(factor, 0.05);
}

} // namespace ringbrick
