#pragma once

#include "engine/json/file_error.h"
#include "engine/json/game_json.h"

#include <QByteArray>
#include <QString>

namespace ringbrick {

struct ExportOptions {
    Coordinates coordinates = Coordinates::AsDesigned;
};

/// One file format. Every way of opening or exporting goes through the table of these.
struct Format {
    const char* id = nullptr; ///< As `--format` takes it.
    const char* label = nullptr;
    const char* extension = nullptr;
    bool hasUnitScale = false; ///< Whether it heeds ExportOptions::coordinates.

    // Null where the format cannot. A format writes either whole packs or single levels.
    bool (*recognises)(std::string_view bytes) = nullptr;
    Pack (*read)(std::string_view bytes, Warnings& warnings) = nullptr;
    QByteArray (*writePack)(const Pack& pack) = nullptr;
    QByteArray (*writeLevel)(const Pack& pack, const Level& level,
                             const ExportOptions& options) = nullptr;
};

Format bricksFormat();
Format gameJsonFormat();
Format pngFormat();

std::span<const Format> formats();
/// Null when there is none.
const Format* formatWithId(const QString& id);
const Format* formatForExtensionOf(const QString& path);

} // namespace ringbrick
