#include "engine/formats/format.h"

#include "engine/formats/own/checked_pack.h"
#include "engine/formats/text_input.h"
#include "engine/json/pack_json.h"
#include "engine/json/pack_limits.h"

namespace ringbrick {
namespace {

/// Any JSON object is taken, so that a damaged pack gets the reader's exact message.
bool looksLikeJson(std::string_view /*bytes*/, std::string_view text)
{
    text = afterComments(text);
    return text.empty() || text.starts_with('{');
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
            .recognises = looksLikeJson,
            .read = readBricks,
            .writePack = writeBricks};
}

} // namespace ringbrick
