#pragma once

#include "engine/formats/tiled/classes.h"

#include <QImage>

namespace ringbrick::tiled {

/// The bits of a tile's number that do not say how it is flipped.
constexpr std::uint32_t withoutFlips = 0x0fff'ffff;

struct Tile {
    std::string name; ///< From its picture's or its tileset's name.
    /// All that may tell what it shows: that name, its tileset's class, or a missing tileset's
    /// file.
    std::string hint;
    bool isAlone = false; ///< Whether the hint is of this tile only, and not of a sheet.
    std::string type;
    std::vector<const Element*> entries; ///< What its tileset says of it.
    Properties properties;
    Vec2 size; ///< Zero when its tileset is missing.
    Vec2 offset;
    Vec2 anchor{0, 1};          ///< The point of an object that its position means, from 0 to 1.
    bool takesGridSize = false; ///< In a tile layer.
    bool keepsProportions = false;
    QString picture;
    std::optional<Color> colorKey;             ///< Which is transparent.
    std::optional<QRect> area;                 ///< Where it is only a part of a picture of its own.
    std::optional<std::uint32_t> placeInSheet; ///< Nothing when the picture is its own.
    int margin = 0;
    int spacing = 0;
};

/// The tilesets and templates that a map names, read when first needed.
class Tilesets {
public:
    Tilesets(const Element& map, const QString& mapPath, Classes& classes, Conversion& conversion);

    struct Template {
        const Element* object = nullptr; ///< Null when the file is missing.
        const Tile* tile = nullptr;
        std::size_t bytes = 0; ///< Of the file.
    };

    /// `user` is for the message when there is none.
    const Tile& tile(std::uint32_t gid, const Element& user)
    {
        return tileIn(m_map, m_mapPath, gid, user);
    }
    Template templateAt(const std::string& name);
    /// The mean of its picture; nothing when that cannot be read.
    std::optional<Color> colorOf(const Tile& tile);
    /// Whether its picture can be read, and shows nothing.
    bool isBlank(const Tile& tile);

    /// The tilesets, templates and pictures that the map names, those that the files read so far
    /// name, and the project if that was read.
    QStringList filesNamed() const;

private:
    const Tile& tileIn(const Element& owner, const QString& ownerPath, std::uint32_t gid,
                       const Element& user);
    struct File {
        std::optional<Document> document; ///< Nothing when it is missing.
        std::size_t bytes = 0;

        const Element* root() const { return document ? &document->root() : nullptr; }
    };
    /// Children by their number: a map's tilesets, or a tileset's tiles.
    using Index = std::multimap<std::int64_t, const Element*>;

    /// `what` is the name of its root.
    const File& load(const QString& path, const std::string& what);
    const Index& indexOf(const Element& owner, const std::string& child, std::string_view key);
    /// Not valid when its picture cannot be read.
    QColor meanOf(const Tile& tile);

    const Element& m_map;
    QString m_mapPath;
    Classes& m_classes;
    Conversion& m_conversion;
    std::map<QString, File> m_files;
    std::map<std::pair<const Element*, std::string>, Index> m_indices;
    std::map<const Element*, Tile> m_plainTiles; ///< Of each tileset.
    std::map<std::pair<const Element*, std::uint32_t>, Tile> m_tiles;
    std::map<const Tile*, QColor> m_means;
    std::map<QString, QImage> m_pictures;
    std::size_t m_bytesRead = 0;
    std::size_t m_pictureBytes = 0; ///< Decoded or averaged so far.
};

} // namespace ringbrick::tiled
