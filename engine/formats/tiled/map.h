#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/tiled/tilesets.h"

namespace ringbrick::tiled {

/// An object, or one tile of a tile layer, with all that it inherits.
struct Thing {
    enum class Shape { Rect, Ellipse, Capsule, Polygon, Marker };

    const Element* source = nullptr;
    Vec2 center; ///< In the map's pixels, as is the size.
    Vec2 size;
    double angle = 0;
    Shape shape = Shape::Rect;
    std::string name;
    std::string type;
    Properties properties;
    const Tile* tile = nullptr;
    std::int64_t id = 0;
    std::vector<Vec2> points; ///< A polygon's, as fractions of the size.

    Bounds bounds() const
    {
        return Box{center, size / 2, direction(std::fmod(angle, 360))}.bounds();
    }
};

/// Of a tile layer, and not empty.
struct Cell {
    int column = 0;
    int row = 0;
    std::uint32_t gid = 0;
};

/// As a tint does it.
Color multiplied(Color color, Color tint);

/// A tile or object layer. Its things are worked out on demand, as scenery may be vast.
struct Layer {
    const Element* source = nullptr;
    std::string name;
    std::string type; ///< Its class.
    Vec2 offset;      ///< With its groups', as is the tint.
    std::optional<Color> tint;
    bool isVisible = true;
    std::string groups; ///< The names and classes of those that it is in.
    Properties properties;

    bool hasTiles() const { return source->name == "layer"; }
};

/// An orthogonal Tiled map, knowing nothing of bricks.
class Map {
public:
    /// A map with the property `selfContained` takes nothing from a project.
    Map(const Source& source, std::string_view selfContained, Conversion& conversion);

    const Element& root() const { return m_document.root(); }
    Vec2 tileSize() const { return m_tileSize; }
    /// Zero for an infinite map.
    Vec2 size() const;
    QSize cellCount() const;
    const std::vector<Layer>& layers() const { return m_layers; }
    int countIn(const Layer& layer) const;
    /// In the order of forEachThing().
    std::span<const Cell> cellsIn(const Layer& layer) const;
    void forEachThing(const Layer& layer, const std::function<void(const Thing&)>& visit);
    /// Likewise, but of tiles that are the same it visits only the first.
    void forEachSort(const Layer& layer, const std::function<void(const Thing&)>& visit);
    Tilesets& tilesets() { return m_tilesets; }
    Classes& classes() { return m_classes; }

private:
    void addLayers(const Element& group, const Layer& outer);
    void addCells(const Element& layer, const Element& holder, const Element& coding,
                  const Element& extent);
    Thing objectOf(const Element& object, const Layer& layer);
    Thing tileThingOf(const Cell& cell, const Layer& layer);
    void countRepeated(const Thing& thing, const Layer& layer);

    Document m_document;
    Classes m_classes;
    Tilesets m_tilesets;
    Vec2 m_tileSize;
    std::vector<Layer> m_layers;
    std::map<const Element*, std::vector<Cell>> m_cells;
    std::size_t m_tilesRead = 0;
    RepeatTally m_repeats;
};

} // namespace ringbrick::tiled
