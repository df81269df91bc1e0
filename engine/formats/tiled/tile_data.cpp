#include "engine/formats/tiled/tile_data.h"

#include "engine/text/text.h"

#include <QByteArray>
#include <QtEndian>

#include <charconv>
#include <zlib.h>
#include <zstd.h>

namespace ringbrick::tiled {
namespace {

/// Nothing if the data is damaged, or would give more than `room` bytes.
std::optional<QByteArray> inflated(QByteArray packed, std::size_t room)
{
    constexpr int zlibOrGzip = 32;
    QByteArray bytes(static_cast<qsizetype>(room), Qt::Uninitialized);
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + zlibOrGzip) != Z_OK)
        return std::nullopt;
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(room);
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.chop(stream.avail_out);
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> unZstd(const QByteArray& packed, std::size_t room)
{
    QByteArray bytes(static_cast<qsizetype>(room), Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(bytes.data(), room, packed.constData(), packed.size());
    return ZSTD_isError(size) != 0 ? std::nullopt
                                   : std::optional(bytes.first(static_cast<qsizetype>(size)));
}

std::vector<std::uint32_t> fromBase64(const Element& holder, const std::string& compression,
                                      std::size_t count)
{
    const QByteArray text = QByteArray::fromStdString(holder.text).removeIf([](char letter) {
        return letter >= 0 && letter <= ' ';
    });
    const auto decoded =
        QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        holder.fail(Message::tr("the tile data is not valid base64"));
    std::optional<QByteArray> bytes = *decoded;
    if (compression == "zlib" || compression == "gzip")
        bytes = inflated(*decoded, 4 * count);
    else if (compression == "zstd")
        bytes = unZstd(*decoded, 4 * count);
    else if (!compression.empty())
        holder.fail(Message::tr("unknown compression %1").arg(inQuotes(compression)));
    if (!bytes)
        holder.fail(Message::tr("the %1 data is damaged, or holds more than the layer's %2 tiles")
                        .arg(compression, count));
    std::vector<std::uint32_t> tiles(bytes->size() / 4);
    qFromLittleEndian<quint32>(bytes->constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

std::vector<std::uint32_t> fromCsv(const Element& holder, std::size_t count)
{
    std::vector<std::uint32_t> tiles;
    for (std::string_view rest = trimmed(holder.text); !rest.empty() && tiles.size() <= count;) {
        const std::size_t end = std::min(rest.find(','), rest.size());
        const std::string_view word = trimmed(rest.substr(0, end));
        const auto result =
            std::from_chars(word.data(), word.data() + word.size(), tiles.emplace_back());
        if (result.ec != std::errc() || result.ptr != word.data() + word.size())
            holder.fail(Message::tr("tile %1 is %2, which is no tile number")
                            .arg(tiles.size(), inQuotes(word)));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return tiles;
}

} // namespace

std::vector<std::uint32_t> readTileData(const Element& holder, const Element& coding,
                                        std::size_t count)
{
    const std::string encoding = coding.attribute("encoding");
    std::vector<std::uint32_t> tiles;
    if (encoding == "base64") {
        tiles = fromBase64(holder, coding.attribute("compression"), count);
    } else if (holder.child("tile")) {
        for (const Element& tile : holder.children)
            tiles.push_back(static_cast<std::uint32_t>(tile.whole("gid", 0, UINT32_MAX)));
    } else if (encoding.empty() || encoding == "csv") {
        tiles = fromCsv(holder, count);
    } else {
        coding.fail(Message::tr("unknown encoding %1").arg(inQuotes(encoding)));
    }
    if (tiles.size() != count)
        holder.fail((tiles.size() > count
                         ? Message::tr("the layer needs %1 tiles, but its data has more")
                         : Message::tr("the layer needs %1 tiles, but its data has %2"))
                        .arg(count, tiles.size()));
    return tiles;
}

} // namespace ringbrick::tiled
