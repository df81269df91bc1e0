#include "engine/formats/tiled/tilesets.h"

#include "engine/formats/file_io.h"
#include "engine/formats/pictures/mosaic.h"
#include "engine/formats/tiled/project_file.h"
#include "engine/level/limits.h"
#include "engine/picture/qt_geometry.h"
#include "engine/text/text.h"

#include <QFileInfo>

#include <span>

namespace ringbrick::tiled {
namespace {

constexpr std::size_t mostFiles = 1'000;
constexpr std::size_t mostPictureBytes = 4 * limits::fileBytes;
constexpr std::int64_t largestTile = 100'000;

std::string stemOf(const QString& path)
{
    return QFileInfo(shownName(path)).completeBaseName().toStdString();
}

Vec2 anchorOf(const std::string& alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto share = [&](bool first, bool last) { return first ? 0 : (last ? 1 : 0.5); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// What all tiles of a tileset share.
Tile plainTileOf(const Element& tileset, const QString& path)
{
    Tile tile{.name = tileset.attribute("name"),
              .hint = tileset.attribute("name") + ' ' + tileset.attribute("class"),
              .isAlone = tileset.number("tilecount") == 1,
              .size = {tileset.number("tilewidth"), tileset.number("tileheight")},
              .anchor = anchorOf(tileset.attribute("objectalignment")),
              .takesGridSize = tileset.attribute("tilerendersize") == "grid",
              .keepsProportions = tileset.attribute("fillmode") == "preserve-aspect-fit"};
    if (const Element* offset = tileset.child("tileoffset"))
        tile.offset = {offset->number("x"), offset->number("y")};
    if (const Element* sheet = tileset.child("image")) {
        tile.picture = fileBeside(path, sheet->attribute("source"));
        tile.colorKey = parseColor(sheet->find("trans") ? sheet->attribute("trans")
                                                        : tileset.attribute("transparentcolor"));
        tile.margin = static_cast<int>(tileset.whole("margin", 0, largestTile));
        tile.spacing = static_cast<int>(tileset.whole("spacing", 0, largestTile));
    }
    return tile;
}

void addOwnTraits(Tile& tile, const Element& entry, const QString& path)
{
    tile.type = typeOf(entry).empty() ? tile.type : typeOf(entry);
    tile.entries.push_back(&entry);
    const Element* image = entry.child("image");
    if (!image)
        return;
    tile.picture = fileBeside(path, image->attribute("source"));
    tile.colorKey = parseColor(image->attribute("trans"));
    tile.placeInSheet.reset();
    const Vec2 whole{image->number("width", entry.number("imagewidth", tile.size.x)),
                     image->number("height", entry.number("imageheight", tile.size.y))};
    const auto pixels = [&](std::string_view key) {
        return static_cast<int>(entry.whole(key, -largestTile, largestTile));
    };
    const QRect area(pixels("x"), pixels("y"), pixels("width"), pixels("height"));
    tile.area = area.isEmpty() ? std::nullopt : std::optional(area);
    tile.size = area.isEmpty() ? whole : Vec2(area.width(), area.height());
    tile.isAlone = tile.size == whole && area.topLeft().isNull();
    tile.hint = stemOf(tile.picture);
    tile.name = tile.isAlone ? tile.hint : tile.hint + ' ' + entry.attribute("id");
}

/// The part of its picture that it shows.
QRect pictureAreaOf(const Tile& tile, const QImage& picture)
{
    if (!tile.placeInSheet)
        return picture.rect() & tile.area.value_or(picture.rect());
    const QSize size(qRound(std::clamp(tile.size.x, 1.0, 1e5)),
                     qRound(std::clamp(tile.size.y, 1.0, 1e5)));
    const int columns =
        std::max((picture.width() - tile.margin + tile.spacing) / (size.width() + tile.spacing), 1);
    const auto [row, column] = std::div(static_cast<int>(*tile.placeInSheet), columns);
    return picture.rect() &
           QRect({tile.margin + column * (size.width() + tile.spacing),
                  tile.margin + std::min(row, 5'000) * (size.height() + tile.spacing)},
                 size);
}

/// Each pixel counts as much as it is opaque.
QColor meanColor(const QImage& picture, std::optional<Color> key)
{
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    std::array<std::int64_t, 3> sums{};
    std::int64_t weight = 0;
    for (int row = 0; row < pixels.height(); ++row) {
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(pixels.constScanLine(row)), pixels.width())) {
            const std::int64_t alpha = key && pixel == toQt(*key).rgb() ? 0 : qAlpha(pixel);
            sums = {sums[0] + alpha * qRed(pixel), sums[1] + alpha * qGreen(pixel),
                    sums[2] + alpha * qBlue(pixel)};
            weight += alpha;
        }
    }
    const auto mean = [weight](std::int64_t sum) {
        return static_cast<int>((sum + weight / 2) / weight);
    };
    return weight == 0 ? QColor(Qt::transparent)
                       : QColor(mean(sums[0]), mean(sums[1]), mean(sums[2]));
}

} // namespace

Tilesets::Tilesets(const Element& map, const QString& mapPath, Classes& classes,
                   Conversion& conversion)
    : m_map(map), m_mapPath(mapPath), m_classes(classes), m_conversion(conversion)
{
}

const Tilesets::File& Tilesets::load(const QString& path, const std::string& what)
{
    const auto [entry, isNew] = m_files.try_emplace(path);
    File& file = entry->second;
    if (!isNew)
        return file;
    const bool exists = pathExists(path);
    const QByteArray bytes = exists ? readFile(path) : QByteArray();
    file.bytes = bytes.size();
    m_bytesRead += file.bytes;
    if (m_files.size() > mostFiles || m_bytesRead > limits::fileBytes)
        throw FileError(Message::tr(
            "the files that the map names are past the limit of 1000, or of 64 MiB in all"));
    const bool isTileset = what == "tileset";
    if (!exists) {
        m_conversion.note(
            (isTileset
                 ? Message::tr(
                       "the tileset %1 is missing, so what it says of its bricks is not known")
                 : Message::tr(
                       "the template %1 is missing, so what it says of its bricks is not known"))
                .arg(inQuotes(shownName(path).toStdString())));
        return file;
    }
    namingFile(path, [&] {
        const Element& root = file.document.emplace(viewOf(bytes)).root();
        if (root.find("source") || (!root.name.empty() && root.name != what))
            root.fail(isTileset ? Message::tr("expected a tileset of its own here")
                                : Message::tr("expected a template of its own here"));
    });
    return file;
}

const Tilesets::Index& Tilesets::indexOf(const Element& owner, const std::string& child,
                                         std::string_view key)
{
    const auto [index, isNew] = m_indices.try_emplace({&owner, child});
    const int least = child == "tileset" ? 1 : 0;
    for (const Element& each : isNew ? std::span(owner.children) : std::span<const Element>()) {
        if (each.name == child)
            index->second.emplace(each.whole(key, least, withoutFlips, least), &each);
    }
    return index->second;
}

const Tile& Tilesets::tileIn(const Element& owner, const QString& ownerPath, std::uint32_t gid,
                             const Element& user)
{
    gid &= withoutFlips;
    if (const auto known = m_tiles.find({&owner, gid}); known != m_tiles.end())
        return known->second;
    if (m_tiles.size() == limits::kinds)
        user.fail(Message::tr("the bricks have more different tiles than the limit of %1")
                      .arg(limits::kinds));
    const Index& tilesets = indexOf(owner, "tileset", "firstgid");
    const auto after = tilesets.upper_bound(gid);
    const Element* tileset = after == tilesets.begin() ? nullptr : std::prev(after)->second;
    QString path = ownerPath;
    if (!tileset) {
        m_conversion.note(Message::tr("a tile belongs to no tileset"));
    } else if (const auto source = tileset->find("source")) {
        path = fileBeside(ownerPath, std::string(*source));
        tileset = load(path, "tileset").root();
    }
    if (!tileset)
        return m_tiles[{&owner, gid}] = {.name = "tile " + std::to_string(gid),
                                         .hint = path == ownerPath ? std::string() : stemOf(path)};

    if (!m_plainTiles.contains(tileset))
        m_plainTiles[tileset] = plainTileOf(*tileset, path);
    Tile& tile = m_tiles[{&owner, gid}] = m_plainTiles[tileset];
    const auto id = static_cast<std::uint32_t>(gid - std::prev(after)->first);
    if (tileset->number("tilecount") != 1)
        tile.name += ' ' + std::to_string(id);
    if (!tile.picture.isEmpty())
        tile.placeInSheet = id;
    for (auto [entry, end] = indexOf(*tileset, "tile", "id").equal_range(id); entry != end; ++entry)
        addOwnTraits(tile, *entry->second, path);
    if (!tile.entries.empty())
        tile.properties = m_classes.propertiesOf(tile.entries, tile.type, Classes::OfTile);
    return tile;
}

Tilesets::Template Tilesets::templateAt(const std::string& name)
{
    const QString path = fileBeside(m_mapPath, name);
    const File& file = load(path, "template");
    const Element* root = file.root();
    const Element* object = root ? root->child("object") : nullptr;
    const auto gid = object ? static_cast<std::uint32_t>(object->whole("gid", 0, UINT32_MAX)) : 0;
    return {object, gid != 0 ? &tileIn(*root, path, gid, *object) : nullptr, file.bytes};
}

std::optional<Color> Tilesets::colorOf(const Tile& tile)
{
    const QColor mean = meanOf(tile);
    return mean.isValid() && mean.alpha() > 0 ? std::optional(fromQt(mean)) : std::nullopt;
}

bool Tilesets::isBlank(const Tile& tile)
{
    const QColor mean = meanOf(tile);
    return mean.isValid() && mean.alpha() == 0;
}

QColor Tilesets::meanOf(const Tile& tile)
{
    const auto [mean, isNew] = m_means.try_emplace(&tile);
    if (!isNew || tile.picture.isEmpty())
        return mean->second;
    if (m_pictureBytes > mostPictureBytes) {
        m_conversion.note(Message::tr(
            "the tileset images are past the limit of 256 MiB, so some colours are guessed"));
        return {};
    }
    const auto [entry, isUnread] = m_pictures.try_emplace(tile.picture);
    auto& [path, picture] = *entry;
    if (isUnread) {
        try {
            const QByteArray bytes = readFile(path);
            m_pictureBytes += bytes.size();
            picture = readPicture(viewOf(bytes));
            m_pictureBytes += picture.sizeInBytes();
        } catch (const FileError&) {
            m_conversion.note(
                Message::tr(
                    "the tileset image %1 is missing or cannot be read, so colours are guessed")
                    .arg(inQuotes(shownName(path).toStdString())));
        }
    }
    const QRect area = pictureAreaOf(tile, picture);
    if (area.isEmpty())
        return {};
    m_pictureBytes += std::size_t{4} * area.width() * area.height();
    return mean->second = meanColor(picture.copy(area), tile.colorKey);
}

QStringList Tilesets::filesNamed() const
{
    QStringList files = m_classes.files();
    const auto addNamedIn = [&files](const auto& self, const Element& element,
                                     const QString& owner) -> void {
        for (const char* key : {"source", "template"}) {
            if (element.find(key))
                files.append(fileBeside(owner, element.attribute(key)));
        }
        for (const Element& child : element.children)
            self(self, child, owner);
    };
    addNamedIn(addNamedIn, m_map, m_mapPath);
    for (const auto& [path, file] : m_files) {
        if (file.root())
            addNamedIn(addNamedIn, *file.root(), path);
    }
    files.removeDuplicates();
    return files;
}

} // namespace ringbrick::tiled
