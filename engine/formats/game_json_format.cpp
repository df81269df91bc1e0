#include "engine/formats/format.h"

namespace ringbrick {
namespace {

QByteArray write(const Pack& pack, const Level& level, const ExportOptions& options,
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
            .writeLevel = write};
}

} // namespace ringbrick
