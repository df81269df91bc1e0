#include "engine/formats/format.h"

#include <QFileInfo>

namespace ringbrick {
namespace {

const Format* findFormat(const char* Format::* name, const QString& wanted)
{
    for (const Format& format : formats()) {
        if (wanted.trimmed().compare(QLatin1String(format.*name), Qt::CaseInsensitive) == 0)
            return &format;
    }
    return nullptr;
}

} // namespace

std::span<const Format> formats()
{
    static const std::array table = {bricksFormat(), gameJsonFormat(), pngFormat()};
    return table;
}

const Format* formatWithId(const QString& id)
{
    return findFormat(&Format::id, id);
}

const Format* formatForExtensionOf(const QString& path)
{
    return findFormat(&Format::extension, QFileInfo(path).suffix());
}

} // namespace ringbrick
