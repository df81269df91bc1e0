#include "engine/formats/format.h"

namespace ringbrick {
namespace {

bool looksLikeGameJson(std::string_view /*bytes*/, std::string_view text)
{
    return text.starts_with("{\n  \"name\": ") &&
           text.find("\n  \"rules\": {\"collision\"") != std::string_view::npos;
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

} // namespace ringbrick
