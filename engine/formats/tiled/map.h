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
};

/// A tile or object layer. Its things are worked out on demand, as scenery may be vast.
struct Layer {
    const Element* source = nullptr;
    std::string name;
    Vec2 offset; ///< With its groups'.
    bool isVisible = true;
    std::string groups; ///< The names of those that it is in.
    Properties properties;

    bool hasTiles() const { return source->name == "layer"; }
};

/// An orthogonal Tiled map, knowing nothing of bricks.
class Map {
public:
    Map(const Source& source, Conversion& conversion);

    const Element& root() const { return m_document.root(); }
    Vec2 tileSize() const { return m_tileSize; }
    /// Zero for an infinite map.
    Vec2 size() const;
    const std::vector<Layer>& layers() const { return m_layers; }
    int countIn(const Layer& layer) const;
    void forEachThing(const Layer& layer, const std::function<void(const Thing&)>& visit);
    /// Likewise, but of tiles that are the same it visits only the first.
    void forEachSort(const Layer& layer, const std::function<void(const Thing&)>& visit);
    Tilesets& tilesets() { return m_tilesets; }

private:
    struct Cell {
        int column = 0;
        int row = 0;
        std::uint32_t gid = 0;
    };

    void addLayers(const Element& group, const Layer& outer);
    void addCells(const Element& layer, const Element& holder, const Element& coding,
                  const Element& extent);
    Thing objectOf(const Element& object, const Layer& layer);
    Thing tileThingOf(const Cell& cell, const Layer& layer);
    /// Things repeat the text of their layer, tile and template, so a small map could take any time
    /// and memory.
    void countRepeated(std::size_t bytes, const Element& where);
    void countRepeated(const Thing& thing, const Layer& layer);

    Document m_document;
    Tilesets m_tilesets;
    Vec2 m_tileSize;
    std::vector<Layer> m_layers;
    std::map<const Element*, std::vector<Cell>> m_cells;
    std::size_t m_tilesRead = 0;
    std::size_t m_bytesRepeated = 0;
};

} // namespace ringbrick::tiled
