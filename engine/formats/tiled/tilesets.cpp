#include "engine/formats/tiled/tilesets.h"

#include "engine/formats/file_io.h"
#include "engine/formats/mosaic.h"
#include "engine/json/text.h"
#include "engine/level/limits.h"
#include "engine/picture/qt_geometry.h"

#include <QDir>

namespace ringbrick::tiled {
namespace {

constexpr std::uint32_t withoutFlips = 0x0fff'ffff;
constexpr std::size_t mostFiles = 1'000;
constexpr std::int64_t largestTile = 100'000;

QString beside(const QString& file, const std::string& name)
{
    return QDir::cleanPath(QFileInfo(file).dir().filePath(toQt(name)));
}

Vec2 anchorOf(const std::string& alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto share = [&](bool first, bool last) { return first ? 0 : (last ? 1 : 0.5); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

Tile tileOf(const Element& tileset, const QString& path, std::uint32_t id)
{
    Tile tile{.name = tileset.attribute("name"),
              .size = {tileset.number("tilewidth"), tileset.number("tileheight")},
              .anchor = anchorOf(tileset.attribute("objectalignment"))};
    if (tileset.number("tilecount") != 1)
        tile.name += ' ' + std::to_string(id);
    if (const Element* offset = tileset.child("tileoffset"))
        tile.offset = {offset->number("x"), offset->number("y")};
    if (const Element* sheet = tileset.child("image")) {
        tile.picture = beside(path, sheet->attribute("source"));
        tile.placeInSheet = id;
        tile.margin = static_cast<int>(tileset.whole("margin", 0, largestTile));
        tile.spacing = static_cast<int>(tileset.whole("spacing", 0, largestTile));
    }
    const std::string idText = std::to_string(id);
    for (const Element& entry : tileset.children) {
        if (entry.name != "tile" || entry.attribute("id") != idText)
            continue;
        tile.type = typeOf(entry).empty() ? tile.type : typeOf(entry);
        tile.properties.merge(propertiesOf(entry));
        if (const Element* image = entry.child("image")) {
            tile.picture = beside(path, image->attribute("source"));
            tile.name = QFileInfo(tile.picture).completeBaseName().toStdString();
            tile.size = {image->number("width", entry.number("imagewidth", tile.size.x)),
                         image->number("height", entry.number("imageheight", tile.size.y))};
        }
    }
    return tile;
}

} // namespace

Properties propertiesOf(const Element& owner)
{
    Properties properties;
    const Element* list = owner.child("properties");
    if (!list)
        return properties;
    for (const Element& entry : list->children) {
        const std::string type = entry.attribute("type");
        const std::string value = entry.find("value") ? entry.attribute("value") : entry.text;
        if (type == "bool")
            properties[entry.attribute("name")] = looselyEqual(value, "true");
        else if (type == "int" || type == "float")
            properties[entry.attribute("name")] = entry.number("value") + 0.0;
        else if (type != "class" && type != "list")
            properties[entry.attribute("name")] = value;
    }
    return properties;
}

std::string typeOf(const Element& element)
{
    return element.attribute("type").empty() ? element.attribute("class")
                                             : element.attribute("type");
}

Tilesets::Tilesets(const Element& map, const QString& mapPath, Conversion& conversion)
    : m_map(map), m_mapPath(mapPath), m_conversion(conversion)
{
}

const Element* Tilesets::load(const QString& path, const std::string& what)
{
    const auto [file, isNew] = m_files.try_emplace(path);
    if (isNew && !QFileInfo::exists(path)) {
        m_conversion.note("the " + what + ' ' + inQuotes(QFileInfo(path).fileName().toStdString()) +
                          " is missing, so what it says of its bricks is not known");
    } else if (isNew) {
        const QByteArray bytes = readFile(path);
        m_bytesRead += bytes.size();
        if (m_files.size() > mostFiles || m_bytesRead > limits::fileBytes)
            throw FileError(
                "the files that the map names are past the limit of 1000, or of 64 MiB in all");
        namingFile(path, [&] {
            const Element& root =
                file->second.emplace(std::string_view(bytes.constData(), bytes.size())).root();
            if (root.find("source") || (!root.name.empty() && root.name != what))
                root.fail("expected a " + what + " of its own here");
        });
    }
    return file->second ? &file->second->root() : nullptr;
}

const Tile& Tilesets::tileIn(const Element& owner, const QString& ownerPath, std::uint32_t gid,
                             const Element& user)
{
    gid &= withoutFlips;
    if (const auto known = m_tiles.find({&owner, gid}); known != m_tiles.end())
        return known->second;
    if (m_tiles.size() == limits::kinds)
        user.fail("the bricks have more different tiles than the limit of " +
                  std::to_string(limits::kinds));
    const Element* tileset = nullptr;
    std::int64_t first = 0;
    for (const Element& each : owner.children) {
        const std::int64_t start =
            each.name == "tileset" ? each.whole("firstgid", 1, withoutFlips, 1) : 0;
        if (start > first && start <= gid) {
            tileset = &each;
            first = start;
        }
    }
    const auto id = static_cast<std::uint32_t>(gid - first);
    QString path = ownerPath;
    if (!tileset) {
        m_conversion.note("a tile belongs to no tileset");
    } else if (const std::string* source = tileset->find("source")) {
        path = beside(ownerPath, *source);
        tileset = load(path, "tileset");
    }
    return m_tiles[{&owner, gid}] =
               tileset ? tileOf(*tileset, path, id) : Tile{"tile " + std::to_string(gid)};
}

Tilesets::Template Tilesets::templateAt(const std::string& name)
{
    const QString path = beside(m_mapPath, name);
    const Element* root = load(path, "template");
    const Element* object = root ? root->child("object") : nullptr;
    const auto gid = object ? static_cast<std::uint32_t>(object->whole("gid", 0, UINT32_MAX)) : 0;
    return {object, gid != 0 ? &tileIn(*root, path, gid, *object) : nullptr};
}

std::optional<Color> Tilesets::colorOf(const Tile& tile)
{
    const auto [color, isNew] = m_colors.try_emplace(&tile);
    if (!isNew || tile.picture.isEmpty())
        return color->second;
    auto& [path, picture] = m_lastPicture;
    if (std::exchange(path, tile.picture) != tile.picture) {
        try {
            const QByteArray bytes = readFile(path);
            picture = readPicture({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        } catch (const FileError&) {
            picture = {};
            m_conversion.note("the tileset image " +
                              inQuotes(QFileInfo(path).fileName().toStdString()) +
                              " is missing or cannot be read, so colours are guessed");
        }
    }
    QRect area = picture.rect();
    if (tile.placeInSheet) {
        const QSize size(qRound(std::clamp(tile.size.x, 1.0, 1e5)),
                         qRound(std::clamp(tile.size.y, 1.0, 1e5)));
        const int columns = std::max(
            (picture.width() - tile.margin + tile.spacing) / (size.width() + tile.spacing), 1);
        const auto [row, column] = std::div(static_cast<int>(*tile.placeInSheet), columns);
        area &= QRect({tile.margin + column * (size.width() + tile.spacing),
                       tile.margin + std::min(row, 5'000) * (size.height() + tile.spacing)},
                      size);
    }
    if (area.isEmpty())
        return std::nullopt;
    const QColor mean = picture.copy(area)
                            .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .pixelColor(0, 0);
    return color->second = mean.alpha() > 0 ? std::optional(fromQt(mean)) : std::nullopt;
}

} // namespace ringbrick::tiled
