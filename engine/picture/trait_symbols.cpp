#include "engine/picture/trait_symbols.h"

#include "engine/geometry/angle.h"
#include "engine/picture/qt_geometry.h"
#include "engine/scene/traits.h"

namespace ringbrick {
namespace {

/// Its radius goes evenly from the one to the other.
QPolygonF curl(Vec2 center, double firstRadius, double lastRadius, double from, double to)
{
    const int pieces = static_cast<int>(std::ceil((to - from) / 18));
    QPolygonF points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = 1.0 * piece / pieces;
        points.append(toQt(center + direction(std::lerp(from, to, share)) *
                                        std::lerp(firstRadius, lastRadius, share)));
    }
    return points;
}

QPolygonF segment(Vec2 from, Vec2 to)
{
    return QPolygonF({toQt(from), toQt(to)});
}

TraitSymbol blastWaves(int rings)
{
    if (rings == 0)
        return {curl({-0.4, 0}, 0.25, 0.25, -50, 50), segment({0.1, -0.36}, {0.1, 0.36})};
    TraitSymbol waves;
    for (int ring = 0; ring < rings; ++ring)
        waves.push_back(curl({0.26 * ring - 0.75, 0}, 0.55, 0.55, -42, 42));
    return waves;
}

} // namespace

std::vector<TraitSymbol> traitSymbolsOf(const Kind& kind)
{
    const Traits traits(kind);
    std::vector<TraitSymbol> symbols;
    const auto quarters = [](const auto& make) {
        return TraitSymbol{make(0), make(90), make(180), make(270)};
    };
    if (traits.has(Trait::OwnReach))
        symbols.push_back(blastWaves(blastRingsOf(kind)));
    if (traits.has(Trait::Overheals))
        symbols.push_back({QPolygonF({{-0.28, -0.04}, {0, -0.32}, {0.28, -0.04}}),
                           QPolygonF({{-0.28, 0.32}, {0, 0.04}, {0.28, 0.32}})});
    if (traits.has(Trait::Soft))
        symbols.push_back({QPolygonF(QRectF(-0.44, -0.33, 0.88, 0.66)),
                           segment({-0.44, 0}, {0.44, 0}), segment({0, -0.33}, {0, 0}),
                           segment({-0.17, 0}, {-0.17, 0.33}), segment({0.17, 0}, {0.17, 0.33})});
    if (traits.has(Trait::Scatters))
        symbols.push_back({curl({0, 0.3}, 0.06, 0.06, 0, 360), segment({0, -0.02}, {0, -0.42}),
                           segment({-0.22, 0.07}, {-0.42, -0.2}),
                           segment({0.22, 0.07}, {0.42, -0.2})});
    if (traits.has(Trait::Grows))
        symbols.push_back(quarters([](double way) {
            return curl(direction(way) * 0.25, 0.18, 0.18, way - 130, way + 130);
        }));
    if (traits.has(Trait::Bumper))
        symbols.push_back({curl({}, 0.38, 0.38, 0, 360), curl({}, 0.07, 0.07, 0, 360)});
    if (traits.has(Trait::Optional))
        symbols.push_back(
            quarters([](double way) { return curl({}, 0.36, 0.36, way - 22, way + 22); }));
    if (traits.has(Trait::Portal))
        symbols.push_back({curl({}, 0.02, 0.44, 0, 680)});
    return symbols;
}

} // namespace ringbrick
