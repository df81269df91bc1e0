#include "engine/formats/format.h"

#include "engine/json/pack_json.h"
#include "engine/level/limits.h"

namespace ringbrick {
namespace {

/// Any JSON is taken, so that a damaged pack gets the reader's exact message.
bool looksLikeJson(std::string_view bytes)
{
    using namespace std::string_view_literals;
    constexpr std::string_view spaceAndByteOrderMarks = " \t\r\n\0\xef\xbb\xbf\xfe\xff"sv;
    const std::size_t first = bytes.find_first_not_of(spaceAndByteOrderMarks);
    return first == std::string_view::npos || "{[/"sv.find(bytes[first]) != std::string_view::npos;
}

QByteArray write(const Pack& pack)
{
    const std::string text = writePack(pack);
    if (text.size() > limits::fileBytes)
        throw FileError(
            "the pack would be larger than the limit of 64 MiB; move some levels to another pack");
    return QByteArray::fromStdString(text);
}

} // namespace

Format bricksFormat()
{
    return {.id = "bricks",
            .label = QT_TRANSLATE_NOOP("Format", "Ringbrick pack"),
            .extension = "bricks",
            .recognises = looksLikeJson,
            .read = readPack,
            .writePack = write};
}

} // namespace ringbrick
