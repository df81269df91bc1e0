#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/import_options.h"
#include "engine/json/game_json.h"

#include <QByteArray>
#include <QSize>
#include <QStringList>

namespace ringbrick {

struct CodeBook;

struct ExportOptions {
    Coordinates coordinates = Coordinates::AsDesigned;
    bool lossy = false;              ///< Whether bricks may be lost or moved.
    std::optional<int> openingLevel; ///< Of a web page, in place of its title.
};

/// A layer, or an array, that bricks could be taken from.
struct LayerChoice {
    QString name;
    int things = 0;
    bool isTaken = false;
};

/// One of the values that a file has for its cells, and what it was taken for.
struct LegendEntry {
    QString symbol; ///< As SymbolChoices names it; empty for a blank.
    Role role = Role::Brick;
    int count = 0;
    std::optional<Color> color;
    QString kind; ///< Where that has another name.
};

using Legend = std::vector<LegendEntry>;

/// A file being read.
struct Source {
    std::string_view bytes;
    QString path; ///< Files that it names are looked for beside it.
    ImportOptions options;
    // Filled in by the reader.
    std::vector<LayerChoice> layers;
    QStringList filesNamed; ///< The others that belong to it.
    /// By a reader that heeds ImportOptions::symbols itself. For the others, settleLegend() does.
    Legend legend;
    std::vector<QSize> cellCounts; ///< Of each level, if it has cells.
    /// What was guessed, beyond the number and size of the levels and what the legend shows.
    Warnings assumptions;
};

/// One of the fixed files of a format that is a folder.
struct FolderFile {
    const char* name = nullptr;
    QByteArray (*write)(const char* name, const Pack& pack) = nullptr;
};

/// One file format. Every way of opening or exporting goes through the table of these.
struct Format {
    const char* id = nullptr; ///< As `--format` takes it.
    const char* label = nullptr;
    const char* extension = nullptr; ///< May be empty.
    const char* otherPatterns = "";  ///< Of names that its files also have.
    bool hasUnitScale = false;       ///< Whether it heeds ExportOptions::coordinates.
    bool isGameText = false;         ///< Of any game, so what its symbols mean is a guess.
    bool isGrid = false;             ///< It cannot hold every brick.
    bool isStill = false;            ///< It cannot hold motion.
    bool isPicture = false;          ///< Whether it heeds ImportOptions::mosaic.

    // Null where the format cannot. A format writes whole packs, single levels or a folder.
    /// `text` is the file in UTF-8, if it is text at all.
    bool (*recognises)(std::string_view bytes, std::string_view text) = nullptr;
    Pack (*read)(Source& source, Conversion& conversion) = nullptr;
    QByteArray (*writePack)(const Pack& pack, const ExportOptions& options,
                            Conversion& conversion) = nullptr;
    QByteArray (*writeLevel)(const Pack& pack, const Level& level, const ExportOptions& options,
                             Conversion& conversion) = nullptr;
    std::span<const FolderFile> folderFiles; ///< The first shows that a folder is such an export.
    const CodeBook& (*codeBook)() = nullptr; ///< Of another game's format.
    /// The bytes of `source` with the levels of `pack`. `original` is what they were read as, and
    /// all in which `pack` does not differ from that stays as it is.
    QByteArray (*writeLike)(const Pack& pack, const Pack& original, Source& source,
                            Conversion& conversion) = nullptr;

    bool isNative() const { return std::string_view(id) == "bricks"; }
    bool writes() const { return writePack || writeLevel || isFolder(); }
    bool isFolder() const { return !folderFiles.empty(); }
};

Format bmpFormat();
Format bricksFormat();
Format gameJsonFormat();
Format gameJsonPackFormat();
Format gifFormat();
Format gridFormat();
Format jpegFormat();
Format kbreakoutFormat();
Format lbreakoutFormat();
Format pngFormat();
Format svgFormat();
Format tmjFormat();
Format tmxFormat();
Format webLibraryFormat();
Format webPageFormat();

/// A file is read as the first that recognises it.
std::span<const Format> formats();
/// Of those that can be written; null when there is none.
const Format* formatWithId(const QString& id);
const Format* formatForExtensionOf(const QString& path);

} // namespace ringbrick
