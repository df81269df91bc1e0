#include "engine/formats/file_io.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QProcess>
#include <QStandardPaths>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QByteArray mapWith(const QByteArray& content, const QByteArray& attributes = "width='2' height='2'")
{
    return "<?xml version='1.0'?>\n<map orientation='orthogonal' tilewidth='32' tileheight='16' " +
           attributes + ">\n" + content + "</map>";
}

QByteArray tileMap(const QByteArray& data)
{
    return mapWith("<tileset firstgid='1' name='t' tilewidth='32' tileheight='16'/><layer name='L' "
                   "width='2' height='2'>\n" +
                   data + "</layer>");
}

QByteArray jsonOf(QByteArray text)
{
    return text.replace('\'', '"');
}

/// Tiled keeps six digits of a position.
bool isAbout(Pack pack, const Pack& wanted)
{
    std::vector<Block>& blocks = pack.levels[0].blocks;
    const std::vector<Block>& others = wanted.levels[0].blocks;
    for (std::size_t index = 0; index < std::min(blocks.size(), others.size()); ++index) {
        for (const auto member : {&Block::x, &Block::y, &Block::w, &Block::h}) {
            if (std::abs(blocks[index].*member - others[index].*member) <
                1e-5 * wanted.levels[0].arena.shorterSide())
                blocks[index].*member = others[index].*member;
        }
    }
    return pack == wanted;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    Converter m_files;

    QString read(const QByteArray& content, const ImportOptions& options = {})
    {
        return described(m_files.load(content, options).pack.levels[0]);
    }
    static Pack everyKey() { return loadPack(sourcePath("tests/data/every_key_v1.bricks")).pack; }

private slots:
    void everyEncodingGivesTheSameTiles()
    {
        // 1, 0, 0 and a flipped 2.
        for (const char* data :
             {"<data encoding='csv'>1,0,\n0,2147483650</data>",
              "<data><tile gid='1'/><tile/><tile/><tile gid='2147483650'/></data>",
              "<data encoding='base64'>\n AQAAAAAAAAAAAAAAAgAAgA==\n</data>",
              "<data encoding='base64' compression='zlib'>eJxjZEAAJgaGBgAAqACE</data>",
              "<data encoding='base64' "
              "compression='gzip'>H4sIAAAAAAACA2NkQAAmBoYGAG+RYgUQAAAA</data>",
              "<data encoding='base64' "
              "compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAAAAAAAAgAAgA==</data>"})
            QCOMPARE(read(tileMap(data)), "t 0 0,0 32x16; t 1 32,16 32x16");
    }

    void badTileDataIsPlaced()
    {
        CHECK_CONTAINS(m_files.refusal(tileMap("<data encoding='csv'>1,0,0</data>")),
                       "line 4: the layer needs 4 tiles, but its data has 3");
        CHECK_CONTAINS(m_files.refusal(tileMap("<data encoding='csv'>1,x,0,0</data>")),
                       "tile 2 is \"x\"");
        const QByteArray bomb = qCompress(QByteArray(10'000'000, 0)).mid(4).toBase64();
        CHECK_CONTAINS(m_files.refusal(tileMap("<data encoding='base64' compression='zlib'>" +
                                               bomb + "</data>")),
                       "holds more than");
        CHECK_CONTAINS(
            m_files.refusal(mapWith("<layer width='900000' height='900000'><data/></layer>")),
            "limit of 64 MiB");
        CHECK_CONTAINS(m_files.refusal(jsonOf("{'tilewidth': 1, 'layers': [{'type': 'objects'}]}")),
                       "layers[0]: unknown type of layer");
        CHECK_CONTAINS(m_files.refusal(mapWith({}).replace("orthogonal", "isometric")),
                       "only orthogonal");
    }

    void anInfiniteMapIsCutToItsBricks()
    {
        QCOMPARE(read(mapWith("<layer name='L'><data encoding='csv'><chunk x='-16' y='-16' "
                              "width='2' height='1'>0,1</chunk><chunk x='-14' y='-15' width='1' "
                              "height='1'>1</chunk></data></layer>",
                              "infinite='1'")),
                 "tile 1 32,32 32x16; tile 1 64,48 32x16");
    }

    void objectsKeepTheirPlaceInGroupsAndTurned()
    {
        QCOMPARE(read(mapWith("<tileset firstgid='1' name='t' tilewidth='20' tileheight='10'><tile "
                              "id='0' class='hard'><properties><property name='hp' type='int' "
                              "value='2'/></properties></tile></tileset>"
                              "<group offsetx='100'><group offsety='50'><objectgroup name='O' "
                              "offsetx='1'><object type='a' x='0' y='0' width='40' height='10' "
                              "rotation='90'/><object gid='1073741825' x='9' "
                              "y='30'/></objectgroup></group></group>"
                              "<group visible='0'><objectgroup name='H'><object x='0' y='0' "
                              "width='4' height='4'/></objectgroup></group>",
                              "width='20' height='30'")),
                 "a 76,65 40x10@90; hard 110,70 20x10");
    }

    void externalFilesAreFollowedOrMissed()
    {
        QImage sheet(64, 16, QImage::Format_RGB32);
        sheet.fill(Qt::green);
        QVERIFY(sheet.save(m_files.filePath("sheet.png")));
        writeFile(m_files.filePath("a.tsx"),
                  "<tileset name='a' tilewidth='32' tileheight='16'><image "
                  "source='sheet.png'/><tile id='1' type='leaf'/></tileset>");
        writeFile(m_files.filePath("b.tsj"), jsonOf("{'name': 'b', 'tilewidth': 8, 'tileheight': "
                                                    "8, 'tilecount': 1, 'image': 'gone.png'}"));
        writeFile(m_files.filePath("c.tx"),
                  "<template><object type='big' width='50' height='9'/></template>");
        const LoadedPack loaded = m_files.load(mapWith(
            "<tileset firstgid='1' source='a.tsx'/><tileset firstgid='5' source='b.tsj'/><tileset "
            "firstgid='6' source='gone.tsx'/>"
            "<objectgroup><object gid='2' x='0' y='16'/><object gid='5' x='0' y='30'/><object "
            "gid='6' x='0' y='60'/><object template='c.tx' x='3' y='70'/></objectgroup>"));
        QCOMPARE(described(loaded.pack.levels[0]),
                 "leaf 0,0 32x16; b 0,22 8x8; tile 6 0,44 32x16; big 3,70 50x9");
        QCOMPARE(loaded.pack.kinds[0].color, (Color{0, 255, 0}));
        QVERIFY(joined(loaded.warnings).contains("gone.png"));
        QVERIFY(joined(loaded.warnings).contains("gone.tsx"));
        writeFile(m_files.filePath("self.tsx"), "<tileset source='self.tsx'/>");
        CHECK_CONTAINS(
            m_files.refusal(mapWith("<tileset firstgid='1' source='self.tsx'/><objectgroup><object "
                                    "gid='1'/></objectgroup>")),
            "self.tsx: line 1");
    }

    void bricksAreToldFromSceneryInOldJson()
    {
        const QByteArray map = jsonOf(
            "{'width': 20, 'height': 30, 'tilewidth': 16, 'tileheight': 16, 'properties': {'name': "
            "'Old'}, 'tilesets': [{'firstgid': 1, 'name': 's', 'tilewidth': 16, 'tileheight': 16, "
            "'tileproperties': {'1': {'entity': 'brick-red'}}}], 'layers': ["
            "{'type': 'tilelayer', 'name': 'art', 'width': 1, 'height': 1, 'data': [1]},"
            "{'type': 'objectgroup', 'name': 'Things', 'objects': [{'name': 'Paddle', 'x': 0, 'y': "
            "400, 'width': 48, 'height': 8}, {'gid': 2, 'x': 16, 'y': 32}, {'name': 'lamp', 'x': "
            "0, 'y': 0, 'width': 8, 'height': 8}]},"
            "{'type': 'objectgroup', 'name': 'BlueBricks', 'objects': [{'name': 'brick', 'x': 0, "
            "'y': 64, 'width': 32, 'height': 16, 'properties': {'drop': 'Wide', 'note': 'x'}}]}]}");
        const LoadedPack loaded = m_files.load(map);
        QCOMPARE(described(loaded.pack.levels[0]),
                 "brick-red 16,16 16x16; BlueBricks 0,64 32x16 wide");
        QVERIFY(loaded.pack.kinds[0].color.red > 200);
        QVERIFY(loaded.pack.kinds[1].color.blue > 200);
        QVERIFY(loaded.pack.levels[0].name == "Old");
        QVERIFY(joined(loaded.warnings).contains("\"art\""));
        QVERIFY(joined(loaded.warnings).contains("\"lamp\""));
        QCOMPARE(read(map, {QStringList{"art"}}), "s 0 0,0 16x16");
        CHECK_CONTAINS(errorOf([&] { read(map, {QStringList{"arts"}}); }),
                       "the map has: art, Things, BlueBricks");
    }

    void groupsAndLayersSayWhatTheirObjectsAre()
    {
        const LoadedPack loaded = m_files.load(
            mapWith("<objectgroup name='sky'><object width='9' height='9'/></objectgroup><group "
                    "name='Bricks'><objectgroup name='red'>"
                    "<properties><property name='hits' value='3'/><property name='score' "
                    "value='lots'/></properties><object type='MultiBall' width='9' "
                    "height='9'/></objectgroup></group>"));
        QCOMPARE(described(loaded.pack.levels[0]), "MultiBall 0,0 9x9");
        QCOMPARE(loaded.pack.kinds.at(0).hits, 3);
        CHECK_CONTAINS(joined(loaded.warnings), "\"lots\" for score");
    }

    void aLevelComesBackWhole()
    {
        for (const Pack& pack : {everyKey(), starterPack()}) {
            for (int level = 0; level < std::ssize(pack.levels); ++level) {
                for (const char* format : {"tmx", "tmj"}) {
                    const LoadedPack back =
                        m_files.load(m_files.exported(pack.only(level), format));
                    QCOMPARE(joined(back.warnings), "");
                    QCOMPARE(m_files.exported(back.pack, "bricks"),
                             m_files.exported(pack.only(level), "bricks"));
                }
            }
        }
    }

    void aRingFollowsItsPolygons()
    {
        Pack pack = samplePack().only(1);
        pack.levels[0].rings = {{50, 80, 4, pack.kinds[0].name}};
        QByteArray map = m_files.exported(pack, "tmx")
                             .replace("name=\"Ring 1\"", "name=\"Ring 1\" offsetx=\"30\"");
        const qsizetype first = map.indexOf("<object ");
        map.remove(first, map.indexOf("</object>") + 9 - first);
        const Ring ring = m_files.load(map).pack.levels[0].rings.at(0);
        QVERIFY(ring.center == (Vec2{30, 0}));
        QVERIFY(!ring.brickAt(0));
        QVERIFY(ring.brickCount() == 3);
    }

    void theRealTiledSavesItAgain()
    {
        if (QStandardPaths::findExecutable("tiled").isEmpty() &&
            !qEnvironmentVariableIsSet("RINGBRICK_NEEDS_PEERS"))
            QSKIP("Tiled is not installed");
        for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, m_files.path().toLocal8Bit());
        for (int level = 0; level < std::ssize(everyKey().levels); ++level) {
            for (const auto& [ours, theirs] :
                 {std::pair{"tmx", "tmx"}, {"tmx", "json"}, {"tmj", "tmx"}}) {
                const QString path = m_files.filePath(QString("map.") +
                                                      (ours == QByteArray("tmx") ? "tmx" : "json"));
                writeFile(path, m_files.exported(everyKey().only(level), ours));
                QCOMPARE(QProcess::execute(
                             "tiled", {"--export-map", theirs, path, m_files.filePath("again")}),
                         0);
                const LoadedPack back = loadPack(m_files.filePath("again"));
                QCOMPARE(joined(back.warnings), "");
                QVERIFY2(isAbout(back.pack, everyKey().only(level)),
                         m_files.exported(back.pack, "bricks").constData());
            }
        }
    }

    void propertiesWithTheMapsOwnNamesComeBack()
    {
        Pack pack = packOf(rectLevel());
        Properties awkward;
        for (const char* name :
             {"drop", "own.drop", "own.own.drop", "own.x", "slot", "hits", "name", "ring.count",
              "ring.kind", "ring.x", "ring.y", "ringbrick.pack", "ringbrick.scale"})
            awkward[name] = std::string(name);
        Level& level = pack.levels[0];
        level.properties = awkward;
        level.blocks = {{0, 0, 50, 20, "red", 0, "wide", awkward},
                        {50, 0, 50, 20, "red", 0, "", awkward}};
        level.rings = {
            {.inner = 40, .outer = 60, .count = 4, .kind = "red", .properties = awkward}};
        for (const char* format : {"tmx", "tmj"}) {
            const LoadedPack loaded = m_files.load(m_files.exported(pack, format));
            QVERIFY(loaded.pack.levels == pack.levels);
            QCOMPARE(joined(loaded.warnings), "");
        }
    }
};

RINGBRICK_SUITE(TiledTest, QCoreApplication)
#include "tiled_test.moc"
