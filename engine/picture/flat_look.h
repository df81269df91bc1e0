#pragma once

#include "engine/level/pack.h"
#include "engine/scene/themes.h"

#include <QGradient>
#include <QPolygonF>

namespace ringbrick {

/// How a kind's bricks are painted.
struct BrickPaint {
    Color plain; ///< For one too small to show more.
    Color middle;
    QGradientStops stops; ///< From top to bottom; empty where all of it is `middle`.
    Color edge;
    double edgeWidth = 1; ///< Pixels.
    bool isDashed = false;
};

/// Lines that repeat over a floor, in a tile from (0, 0) to (1, 1) that they may overhang.
struct FloorTile {
    struct Stroke {
        QPolygonF points;
        double opacity = 1;
        double width = 1; ///< Pixels.
    };

    double side = 0; ///< In the level's units.
    std::vector<Stroke> strokes;
};

/// What a level's face and its pack come to in a flat picture, be it painted or written as SVG. It
/// must not outlive the pack.
class FlatLook {
public:
    FlatLook(const PackInfo& pack, const LevelSettings& level);

    const ThemeStyle& style() const { return m_style; }
    Color floor() const { return m_floor; }
    const OwnItems& items() const { return m_pack.items; }
    // Null for none.
    const Picture* backdrop() const { return m_backdrop; }
    const Picture* pictureOf(const Kind& kind) const { return pictureNamed(kind.picture); }

    BrickPaint paintOf(const Kind& kind) const;
    /// Without strokes for a plain floor.
    FloorTile floorTile(const Arena& arena) const;

private:
    const Picture* pictureNamed(const std::string& name) const;

    const PackInfo& m_pack;
    const ThemeStyle& m_style;
    Color m_floor;
    const Picture* m_backdrop;
};

} // namespace ringbrick
