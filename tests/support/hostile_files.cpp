#include "tests/support/hostile_files.h"

#include "engine/formats/file_io.h"

#include <QBuffer>
#include <QImage>

#include <sys/stat.h>

namespace ringbrick::test {
namespace {

constexpr qsizetype mebibyte = 1 << 20;

QByteArray times(const char* text, qsizetype count)
{
    return QByteArray(text).repeated(count);
}

/// `text` with each number from 1 in place of its "#".
QByteArray numbered(const char* text, int count)
{
    QByteArray all;
    for (int number = 1; number <= count; ++number)
        all += QByteArray(text).replace('#', QByteArray::number(number));
    return all;
}

QByteArray level(const QByteArray& members)
{
    return R"({"arena": {"shape": "circle", "radius": 400}, )" + members + "},";
}

QByteArray ring(const char* count)
{
    return R"({"inner": 1, "outer": 2, "kind": "a", "count": )" + QByteArray(count) + "},";
}

QByteArray pack(const QByteArray& levels, const QByteArray& kinds = {})
{
    return R"({"format": "ringbrick", "version": 1, "kinds": {"a": {"color": "#f00"},)" + kinds +
           R"(}, "levels": [)" + levels + "]}";
}

QByteArray replay(const QByteArray& packText, const QByteArray& inputs)
{
    return R"({"format": "ringbrick-replay", "version": 1, "rules": 1, "seed": 1, "pack": )" +
           packText +
           R"(, "result": {"phase": "won", "score": 0, "lives": 1, "hash": 0}, "inputs": [)" +
           inputs + "]}";
}

QByteArray map(const QByteArray& content)
{
    return R"(<map width="9" height="9" tilewidth="8" tileheight="8">)" + content + "</map>";
}

QByteArray jsonMap(const QByteArray& members)
{
    return R"({"width": 9, "height": 9, "tilewidth": 8, "tileheight": 8, )" + members + "}";
}

/// A square layer with `tiles` of the first tile, whatever its side.
QByteArray packedLayer(int side, qsizetype tiles)
{
    const QByteArray size = QByteArray::number(side);
    const QByteArray data =
        qCompress(QByteArray("\1\0\0\0", 4).repeated(tiles), 1).sliced(4).toBase64();
    return "<layer name='bricks' width='" + size + "' height='" + size +
           "'><data encoding='base64' compression='zlib'>" + data + "</data></layer>";
}

/// Blocks of 128 KiB that each repeat one byte: 4 GiB in all.
QByteArray endlessZstd()
{
    const QByteArray frame = QByteArray::fromHex("28b52ffd0058") +
                             QByteArray::fromHex("02001001").repeated(32'767) +
                             QByteArray::fromHex("03001001");
    return "<layer><data encoding='base64' compression='zstd'>" + frame.toBase64() +
           "</data></layer>";
}

QByteArray vastPicture()
{
    QImage picture(20'000, 20'000, QImage::Format_Mono);
    picture.fill(0);
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

std::vector<HostileFile> packs()
{
    const auto rings = [](const char* count, int many) {
        return level("\"rings\": [" + ring(count).repeated(many) + ']');
    };
    return {
        {"file past 64 MiB", "limit of 64 MiB", [] { return times(" ", 64 * mebibyte + 1); }},
        {"two billion slots", "count: 2000000000 is above the limit of 3600",
         [=] { return pack(rings("2000000000", 1)); }},
        {"300,000 brackets", "limit of 64", [] { return "{\"levels\": " + times("[", 300'000); }},
        {"bare brackets", "line 1", [] { return times("[", 300'000); }},
        {"levels", "limit of 5000", [] { return pack(level("\"name\": \"\"").repeated(5'001)); }},
        {"kinds", "limit of 10000", [] { return pack({}, numbered("\"k#\": {},", 10'000)); }},
        {"rings", "limit of 1000", [=] { return pack(rings("1", 1'001)); }},
        {"bricks in a level", "limit of 100000", [=] { return pack(rings("3600", 28)); }},
        {"bricks in a pack", "limit of 2000000",
         [=] { return pack(rings("3600", 27).repeated(21)); }},
        {"values", "limit of 12000000", [] { return pack(times("0,", 12'000'000)); }},
        {"long kind", "limit of 1000 bytes",
         [] { return pack({}, "\"b" + times(" ", mebibyte) + R"(": {"color": "#f00"})"); }},
        {"slots in a replay", "limit of 3600",
         [=] { return replay(pack(rings("2000000000", 1)), {}); }, "replay"},
        {"brackets in a replay", "limit of 64", [] { return replay(times("[", 300'000), {}); },
         "replay"},
        {"endless replay", "limit of 10368000",
         [=] { return replay(pack(rings("1", 1)), times("{\"ticks\": 10000000},", 999)); },
         "replay"},
    };
}

std::vector<HostileFile> maps()
{
    const QByteArray firstTile = "<objectgroup name='bricks'><object gid='1'/></objectgroup>";
    const auto naming = [=](const QByteArray& tileset) {
        return [=] { return map("<tileset firstgid='1' source='" + tileset + "'/>" + firstTile); };
    };
    return {
        {"entities", "entities",
         [] { return "<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" + map("&b;"); }},
        {"entities behind a comment", "entities",
         [] { return "<!--> <![CDATA[ --><!DOCTYPE map [<!ENTITY a 'b'>]>" + map("&a;"); }},
        {"default attributes", "entities",
         [] { return "<!DOCTYPE map [<!ATTLIST a b CDATA 'c'>]>" + map({}); }},
        {"nested groups", "limit of 64", [] { return map(times("<group>", 300'000)); }},
        {"attributes", "limit of 100 ",
         [] { return map("<a" + numbered(" b#=''", 500'000) + "/>"); }},
        {"elements", "limit of 2000000", [] { return map(times("<a/>", 3'000'000)); }},
        {"elements in JSON", "limit of 2000000",
         [] { return jsonMap("\"tilesets\": [" + times("{},", 3'000'000) + ']'); }},
        {"layers", "limit of 20000", [] { return map(times("<objectgroup/>", 20'001)); }},
        {"vast layer", "limit of 64 MiB", [] { return map(packedLayer(1'000'000, 1)); }},
        {"zlib bomb", "holds more than", [] { return map(packedLayer(9, 32 * mebibyte)); }},
        {"zstd bomb", "holds more than", [] { return map(endlessZstd()); }},
        {"tiles", "limit of 100000", [] { return map(packedLayer(4'096, 16 * mebibyte)); }},
        {"inherited text", "limit of 256 MiB",
         [] {
             return map(
                 "<tileset firstgid='1'><tile id='0'><properties><property name='a' value='" +
                 times("a", mebibyte) + "'/></properties></tile></tileset>" +
                 packedLayer(300, 90'000));
         }},
        {"tileset that names itself", "tileset of its own", naming("itself.tsx")},
        {"map as its own tileset", "tileset of its own", naming("input")},
        {"pipe as a tileset", "pipe or a device", naming("pipe")},
        {"device as a tileset", "pipe or a device", naming("/dev/zero")},
    };
}

std::vector<HostileFile> others()
{
    const auto lbreakout = [] {
        return "Level:\na\nb\nBricks:\n" + times("dddddddddddddd\n", 18) + "Bonus:\n" +
               times("..............\n", 18);
    };
    const auto kbreakout = [](const QByteArray& content) {
        return "<KBreakOutLevelSet>" + content + "</KBreakOutLevelSet>";
    };
    return {
        {"LBreakout levels", "limit of 5000",
         [=] { return QByteArray(lbreakout()).repeated(5'001); }},
        {"KBreakOut levels", "limit of 5000", [=] { return kbreakout(times("<Level/>", 5'001)); }},
        {"KBreakOut bricks", "limit of 100000",
         [=] {
             return kbreakout("<Level>" +
                              QByteArray("<Line>" + times("1", 999) + "</Line>").repeated(101) +
                              "</Level>");
         }},
        {"KBreakOut gift", "limit of 1000 bytes",
         [=] { return kbreakout("<Level><Gift Type='" + times("a", mebibyte) + "'/></Level>"); }},
        {"KBreakOut lines", "limit of 2000000",
         [] { return "[level1]\n" + times("line1=\n", 3'000'000); }},
        {"grid past 8 MiB", "limit of 8 MiB", [] { return times("1,", 5 * mebibyte); }},
        {"grid bricks", "limit of 100000",
         [] { return QByteArray(times("1,", 400) + '\n').repeated(400); }},
        {"grid cells", "limit of 2000000", [] { return times(",", 8 * mebibyte); }},
        {"grid letters", "limit of 2000000", [] { return times("1", 8 * mebibyte); }},
        {"grid lines", "limit of 1000000", [] { return times("\n", 4 * mebibyte) + '['; }},
        {"open comments", "breaks off", [] { return "[[1," + times("/* ", mebibyte); }},
        {"deep arrays", "limit of 64", [] { return "levels = " + times("[", mebibyte); }},
        {"array values", "limit of 2000000",
         [] { return "levels = [" + times("1,", 3 * mebibyte); }},
        {"many arrays", "limit of 20000", [] { return times("a = [[1,1],[1,1]];", 30'000); }},
        {"many levels of text", "limit of 5000", [] { return times("1.1\n1.1\n\n", 6'000); }},
        {"long runs", "limit of 2000000", [] { return times("9999x. 9999x.\n", 1'000); }},
        {"listed bricks", "limit of 100000", [] { return "x,y\n" + times("1,2\n", 110'000); }},
        {"vast picture", "limit of 64 MiB", vastPicture},
    };
}

} // namespace

std::vector<HostileFile> hostileFiles()
{
    std::vector<HostileFile> all;
    for (const std::vector<HostileFile>& some : {packs(), maps(), others()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

void writeHostileCompanions(const QString& folder)
{
    writeFile(folder + "/itself.tsx", "<tileset source='itself.tsx'/>");
    mkfifo(qPrintable(folder + "/pipe"), S_IRWXU);
}

} // namespace ringbrick::test
