#include "engine/picture/flat_look.h"

#include "engine/geometry/angle.h"
#include "engine/picture/qt_geometry.h"
#include "engine/scene/traits.h"

namespace ringbrick {
namespace {

using Strokes = std::vector<FloorTile::Stroke>;

void addRuling(Strokes& strokes, int lines, bool bothWays, double opacity)
{
    for (int line = 0; line <= lines; ++line) {
        const double at = 1.0 * line / lines;
        strokes.push_back({QPolygonF{QPointF(0, at), QPointF(1, at)}, opacity});
        if (bothWays)
            strokes.push_back({QPolygonF{QPointF(at, 0), QPointF(at, 1)}, opacity});
    }
}

Strokes starStrokes()
{
    Strokes strokes;
    for (int star = 1; star <= 14; ++star) {
        // Steps that never repeat scatter them evenly.
        const QPointF place(0.02 + 0.96 * std::fmod(star * 0.7549, 1.0),
                            0.02 + 0.96 * std::fmod(star * star * 0.5698, 1.0));
        strokes.push_back({QPolygonF({place, place + QPointF(0.001, 0)}),
                           star % 3 == 0 ? 0.6 : 0.35, star % 4 == 0 ? 2.4 : 1.5});
    }
    return strokes;
}

Strokes waveStrokes()
{
    constexpr int waves = 6;
    constexpr int pieces = 48;
    Strokes strokes;
    for (int wave = 0; wave < waves; ++wave) {
        QPolygonF points;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double x = 1.0 * piece / pieces;
            points.append({x, (wave + 0.5) / waves + 0.022 * direction(1'080 * x + 120 * wave).y});
        }
        strokes.push_back({points, wave % 2 == 0 ? 0.13 : 0.07, 1.5});
    }
    return strokes;
}

/// What leaves the tile on one side comes in on the other.
Strokes crackStrokes()
{
    Strokes strokes;
    for (const QPolygonF& crack : {
             QPolygonF({{0, 0.3},
                        {0.12, 0.24},
                        {0.27, 0.33},
                        {0.41, 0.2},
                        {0.58, 0.27},
                        {0.72, 0.19},
                        {0.86, 0.34},
                        {1, 0.3}}),
             QPolygonF({{0, 0.76},
                        {0.16, 0.82},
                        {0.31, 0.68},
                        {0.5, 0.79},
                        {0.66, 0.66},
                        {0.84, 0.71},
                        {1, 0.76}}),
             QPolygonF({{0.27, 0.33}, {0.22, 0.5}, {0.31, 0.68}}),
             QPolygonF({{0.58, 0.27}, {0.55, 0.44}, {0.67, 0.53}, {0.66, 0.66}}),
             QPolygonF({{0.86, 0.34}, {0.92, 0.52}, {0.84, 0.71}}),
             QPolygonF({{0.41, 0.2}, {0.37, 0.09}, {0.44, 0}}),
             QPolygonF({{0.44, 1}, {0.53, 0.91}, {0.5, 0.79}}),
             QPolygonF({{0.12, 0.24}, {0.07, 0.1}, {0.1, 0}}),
             QPolygonF({{0.1, 1}, {0.11, 0.9}, {0.16, 0.82}}),
         }) {
        strokes.push_back({crack, 0.06, 5});
        strokes.push_back({crack, 0.2, 1});
    }
    return strokes;
}

} // namespace

FlatLook::FlatLook(const PackInfo& pack, const LevelSettings& level)
    : m_pack(pack), m_style(styleOf(level.face.over(pack.face))),
      m_floor(floorColorOf(level, m_style)),
      m_backdrop(pictureNamed(level.face.over(pack.face).backdrop))
{
}

const Picture* FlatLook::pictureNamed(const std::string& name) const
{
    const auto found = m_pack.pictures.find(name);
    return found == m_pack.pictures.end() ? nullptr : &found->second;
}

BrickPaint FlatLook::paintOf(const Kind& kind) const
{
    const FlatFinish& finish = m_style.finish;
    const Traits traits(kind);
    const bool isOptional = traits.has(Trait::Optional);
    const auto fill = [&](Color color) {
        if (kind.portal)
            return mixed(color, {5, 3, 16}, 82);
        return isOptional ? mixed(color, m_floor, 50) : color;
    };
    BrickPaint paint{kind.color,
                     fill(finish.top.of(kind.color)),
                     {},
                     finish.edge.of(kind.color),
                     finish.edgeWidth};
    if (finish.top != finish.bottom) {
        const QColor top = toQt(paint.middle);
        const QColor bottom = toQt(fill(finish.bottom.of(kind.color)));
        paint.middle = fill(kind.color);
        const QColor middle = toQt(paint.middle);
        paint.stops =
            finish.isBanded
                ? QGradientStops{{0.17, top}, {0.2, middle}, {0.8, middle}, {0.83, bottom}}
                : QGradientStops{{0, top}, {0.55, middle}, {1, bottom}};
    }
    if (traits.has(Trait::Bumper) || kind.portal) {
        paint.edge = kind.portal ? kind.color : mixed(kind.color, m_style.ink, 85);
        paint.edgeWidth = 2.5;
    } else if (isOptional) {
        paint.edge = mixed(kind.color, m_style.ink, 60);
    }
    paint.isDashed = isOptional;
    return paint;
}

FloorTile FlatLook::floorTile(const Arena& arena) const
{
    const double longer = std::max(arena.bounds().size().x, arena.bounds().size().y);
    FloorTile tile{longer / 4};
    switch (m_style.pattern) {
    case FloorPattern::None:
        break;
    case FloorPattern::Grid:
        addRuling(tile.strokes, 4, true, 0.2);
        break;
    case FloorPattern::Drafting:
        addRuling(tile.strokes, 10, true, 0.07);
        addRuling(tile.strokes, 2, true, 0.14);
        break;
    case FloorPattern::Ruled:
        addRuling(tile.strokes, 7, false, 0.22);
        break;
    case FloorPattern::Stars:
        tile.strokes = starStrokes();
        break;
    case FloorPattern::Waves:
        tile.strokes = waveStrokes();
        break;
    case FloorPattern::Cracks:
        tile = {longer / 3, crackStrokes()};
        break;
    }
    return tile;
}

} // namespace ringbrick
