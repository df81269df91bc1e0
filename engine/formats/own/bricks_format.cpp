#include "engine/formats/format.h"

#include "engine/formats/own/checked_pack.h"
#include "engine/formats/text_input.h"
#include "engine/json/pack_json.h"
#include "engine/json/pack_limits.h"

namespace ringbrick {
namespace {

/// A damaged pack is taken too, so that it gets the reader's exact message. Other JSON is left to
/// the reader of games' own files.
bool looksLikePack(std::string_view /*bytes*/, std::string_view text)
{
    const auto has = [&](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    text = afterComments(text);
    return text.empty() ||
           (text.starts_with('{') && (has("ingbrick") || (has("\"kinds\"") && has("\"arena\""))));
}

Pack readBricks(Source& source, Conversion& conversion)
{
    return readCheckedPack(source.bytes, conversion.warnings);
}

QByteArray writeBricks(const Pack& pack, const ExportOptions& /*options*/,
                       Conversion& /*conversion*/)
{
    const std::string text = writePack(pack);
    if (const auto fault = sizeFault(text.size()))
        throw FileError(*fault);
    return QByteArray::fromStdString(text);
}

} // namespace

Format bricksFormat()
{
    return {.id = "bricks",
            .label = QT_TRANSLATE_NOOP("Format", "Ringbrick pack"),
            .extension = "bricks",
            .recognises = looksLikePack,
            .read = readBricks,
            .writePack = writeBricks};
}

} // namespace ringbrick
