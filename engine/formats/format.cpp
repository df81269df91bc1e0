#include "engine/formats/format.h"

#include <QFileInfo>

namespace ringbrick {
namespace {

const Format* findFormat(const char* Format::* name, const QString& wanted)
{
    for (const Format& format : formats()) {
        if (format.writes() && !wanted.isEmpty() &&
            wanted.trimmed().compare(QLatin1String(format.*name), Qt::CaseInsensitive) == 0)
            return &format;
    }
    return nullptr;
}

} // namespace

std::span<const Format> formats()
{
    static const std::array table = {gameJsonFormat(),   gameJsonPackFormat(), webPageFormat(),
                                     webLibraryFormat(), pngFormat(),          jpegFormat(),
                                     bmpFormat(),        gifFormat(),          svgFormat(),
                                     tmxFormat(),        tmjFormat(),          bricksFormat(),
                                     lbreakoutFormat(),  kbreakoutFormat(),    gridFormat()};
    return table;
}

const Format* formatWithId(const QString& id)
{
    return findFormat(&Format::id, id);
}

const Format* formatForExtensionOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix();
    const Format* format = findFormat(&Format::extension, suffix);
    return format ? format : formatWithId(suffix);
}

} // namespace ringbrick
