#include "engine/formats/format.h"

namespace ringbrick {
namespace {

bool looksLikeGameJson(std::string_view /*bytes*/, std::string_view text)
{
    // Those of release 1 have no version.
    return (text.starts_with("{\n  \"version\": ") || text.starts_with("{\n  \"name\": ")) &&
           text.find("  \"rules\": {\"collision\"") != std::string_view::npos;
}

QByteArray writeAllForGame(const Pack& pack, const ExportOptions& options,
                           Conversion& /*conversion*/)
{
    return QByteArray::fromStdString(writeGameJson(pack, options.coordinates));
}

QByteArray writeForGame(const Pack& pack, const Level& level, const ExportOptions& options,
                        Conversion& /*conversion*/)
{
    return QByteArray::fromStdString(writeGameJson(pack, level, options.coordinates));
}

} // namespace

Format gameJsonFormat()
{
    return {.id = "json",
            .label = QT_TRANSLATE_NOOP("Format", "Game JSON"),
            .extension = "json",
            .hasUnitScale = true,
            .recognises = looksLikeGameJson,
            .writeLevel = writeForGame};
}

Format gameJsonPackFormat()
{
    return {.id = "json-pack",
            .label = QT_TRANSLATE_NOOP("Format", "Game JSON pack"),
            .extension = "json",
            .hasUnitScale = true,
            .writePack = writeAllForGame};
}

} // namespace ringbrick
