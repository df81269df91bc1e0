#include "engine/formats/file_io.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QPainter>

using namespace ringbrick;
using namespace ringbrick::test;

/// What Tiled itself makes of a map, in both syntaxes.
class TiledRulesTest : public QObject {
    Q_OBJECT

    std::optional<Converter> m_files;

    static QByteArray tmx(const QByteArray& content)
    {
        return "<map width='20' height='30' tilewidth='32' tileheight='16'>" + content + "</map>";
    }
    static QByteArray tmj(const QByteArray& tilesets, const QByteArray& layers)
    {
        return quoted(
            "{'width': 20, 'height': 30, 'tilewidth': 32, 'tileheight': 16, 'tilesets': [" +
            tilesets + "], 'layers': [" + layers + "]}");
    }
    static QByteArray quoted(QByteArray text) { return text.replace('\'', '"'); }
    static QByteArray tiles(const QByteArray& gids, const QByteArray& attributes = {})
    {
        return "<layer name='bricks' height='1' width='" + QByteArray::number(gids.count(',') + 1) +
               "' " + attributes + "><data encoding='csv'>" + gids + "</data></layer>";
    }
    static QByteArray jsonTiles(const QByteArray& gids, const QByteArray& members = {})
    {
        return "{" + members + "'type': 'tilelayer', 'name': 'bricks', 'height': 1, 'width': " +
               QByteArray::number(gids.count(',') + 1) + ", 'data': [" + gids + "]}";
    }
    static QByteArray objects(const QByteArray& all)
    {
        return "<objectgroup name='bricks'>" + all + "</objectgroup>";
    }
    static QByteArray jsonObjects(const QByteArray& all)
    {
        return "{'type': 'objectgroup', 'name': 'bricks', 'objects': [" + all + "]}";
    }
    static QByteArray oneOfClass(const QByteArray& name)
    {
        return tmx(objects("<object type='" + name + "' width='9' height='9'/>"));
    }

    void paint(const char* name, QColor left, QColor right) const
    {
        QImage picture(64, 16, QImage::Format_RGB32);
        picture.fill(left);
        QPainter(&picture).fillRect(32, 0, 32, 16, right);
        QVERIFY(picture.save(m_files->filePath(name)));
    }
    void writeProject(const QByteArray& types, const char* name = "game.tiled-project") const
    {
        writeFile(m_files->filePath(name), quoted("{'propertyTypes': [" + types + "]}"));
    }
    QString blocksOf(const QByteArray& map) const
    {
        return described(m_files->load(map).pack.levels[0]);
    }
    /// For each block, as "#ff0000/2" with its hits.
    QString kindsOf(const QByteArray& map) const
    {
        const Pack pack = m_files->load(map).pack;
        QStringList all;
        for (const Block& block : pack.levels[0].blocks) {
            const Kind& kind = *std::ranges::find(pack.kinds, block.kind, &Kind::name);
            all.append(QString("%1/%2").arg(colorText(kind.color).c_str()).arg(kind.hits));
        }
        return all.join(u' ');
    }

private slots:
    void init() { m_files.emplace(); }

    void aTileMayBePartOfItsPicture()
    {
        paint("atlas.png", Qt::red, Qt::blue);
        for (const QByteArray& map :
             {tmx("<tileset firstgid='1'><tile id='0' width='32' height='16'><image "
                  "source='atlas.png' width='64' height='16'/></tile><tile id='1' x='40' y='8' "
                  "width='20' height='8'><image source='atlas.png' width='64' "
                  "height='16'/></tile></tileset>" +
                  tiles("1,2")),
              tmj("{'firstgid': 1, 'tiles': [{'id': 0, 'image': 'atlas.png', 'imagewidth': 64, "
                  "'imageheight': 16, 'width': 32, 'height': 16}, {'id': 1, 'image': 'atlas.png', "
                  "'imagewidth': 64, 'imageheight': 16, 'x': 40, 'y': 8, 'width': 20, 'height': "
                  "8}]}",
                  jsonTiles("1,2"))}) {
            QCOMPARE(blocksOf(map), "atlas 0 0,0 32x16; atlas 1 32,8 20x8");
            QCOMPARE(kindsOf(map), "#ff0000/1 #0000ff/1");
        }
    }

    void renderSizeAndFillModeGiveTheSize()
    {
        const auto set = [](const QByteArray& attributes) {
            return "<tileset firstgid='1' name='t' tilecount='1' tilewidth='64' tileheight='64' " +
                   attributes + "><tileoffset x='8'/></tileset>";
        };
        const QByteArray fit = "fillmode='preserve-aspect-fit'";
        QCOMPARE(blocksOf(tmx(set(fit) + tiles("1"))), "t 8,-48 64x64");
        QCOMPARE(blocksOf(tmx(set("tilerendersize='grid'") + tiles("1"))), "t 4,0 32x16");
        QCOMPARE(blocksOf(tmx(set("tilerendersize='grid' " + fit) + tiles("1"))), "t 10,0 16x16");
        const QByteArray object = objects("<object gid='1' y='100' width='32' height='96'/>");
        QCOMPARE(blocksOf(tmx(set("tilerendersize='grid'") + object)), "t 4,4 32x96");
        QCOMPARE(blocksOf(tmx(set(fit) + object)), "t 4,36 32x32");
        QCOMPARE(blocksOf(tmj("{'firstgid': 1, 'name': 't', 'tilecount': 1, 'tilewidth': 64, "
                              "'tileheight': 64, 'tilerendersize': 'grid', 'fillmode': "
                              "'preserve-aspect-fit'}",
                              jsonTiles("1"))),
                 "t 8,0 16x16");
    }

    void tintsMultiplyThroughGroups()
    {
        paint("t.png", Qt::white, QColor(0, 255, 255));
        for (const QByteArray& map :
             {tmx("<tileset firstgid='1' tilewidth='32' tileheight='16'><image "
                  "source='t.png'/></tileset><group tintcolor='#ff8080'>" +
                  tiles("1,2", "tintcolor='#80ffff00'") + tiles("0,0,1") + "</group>"),
              tmj("{'firstgid': 1, 'tilewidth': 32, 'tileheight': 16, 'image': 't.png'}",
                  "{'type': 'group', 'tintcolor': '#ff8080', 'layers': [" +
                      jsonTiles("1,2", "'tintcolor': '#80ffff00',") + "," + jsonTiles("0,0,1") +
                      "]}")})
            QCOMPARE(kindsOf(map), "#ff8000/1 #008000/1 #ff8080/1");
        QCOMPARE(kindsOf(tmx(tiles("1", "tintcolor='#102030'"))), "#102030/1");
        QCOMPARE(kindsOf(tmx("<objectgroup tintcolor='#000000' color='#123456' name='a'><object "
                             "width='9' height='9'/></objectgroup>")),
                 "#123456/1");
    }

    void aColourKeyIsTransparent()
    {
        paint("t.png", Qt::magenta, Qt::green);
        const QByteArray image = "<image source='t.png' trans='ff00ff'/></tileset>";
        QCOMPARE(kindsOf(tmx("<tileset firstgid='1' tilewidth='64' tileheight='16'>" + image +
                             tiles("1"))),
                 "#00ff00/1");
        QCOMPARE(kindsOf(tmj("{'firstgid': 1, 'tilewidth': 64, 'tileheight': 16, 'image': 't.png', "
                             "'transparentcolor': '#ff00ff'}",
                             jsonTiles("1"))),
                 "#00ff00/1");
        // A tile that shows nothing is no brick.
        QCOMPARE(blocksOf(tmx("<tileset firstgid='1' name='t' tilewidth='32' tileheight='16'>" +
                              image + tiles("1,2"))),
                 "t 1 32,0 32x16");
    }

    void aTemplateHidesItsObjects()
    {
        writeFile(m_files->filePath("a.tx"),
                  "<template><object type='a' width='9' height='9' visible='0'/></template>");
        writeFile(m_files->filePath("a.tj"), quoted("{'type': 'template', 'object': {'type': 'a', "
                                                    "'width': 9, 'height': 9, 'visible': false}}"));
        QCOMPARE(blocksOf(tmx(objects(
                     "<object template='a.tx'/><object template='a.tx' x='20' visible='1'/>"))),
                 "a 20,0 9x9");
        QCOMPARE(blocksOf(tmj({}, jsonObjects("{'template': 'a.tj'}, {'template': 'a.tj', 'x': 20, "
                                              "'visible': true}"))),
                 "a 20,0 9x9");
    }

    void aLayersClassSaysWhatItHoldsAndGivesDefaults()
    {
        writeProject("{'name': 'Bricks', 'type': 'class', 'useAs': ['layer'], 'members': [{'name': "
                     "'hp', 'type': 'int', 'value': 4}, {'name': 'color', 'value': '#ff010203'}]}");
        const QByteArray object = "<object width='9' height='9'/>";
        QCOMPARE(
            kindsOf(tmx("<objectgroup class='Bricks'>" + object + "</objectgroup><objectgroup>" +
                        object.repeated(5) + "</objectgroup>")),
            "#010203/4");
        QCOMPARE(blocksOf(tmj({}, "{'type': 'group', 'class': 'Bricks', 'layers': [{'type': "
                                  "'objectgroup', 'name': 'a', 'objects': [{'width': 9, 'height': "
                                  "9}]}]}," +
                                      jsonTiles("1,1", "'class': 'Decor',"))),
                 "a 0,0 9x9");
    }

    void classesGiveTheirDefaultsLast()
    {
        writeProject(
            "{'name': 'Tough', 'type': 'class', 'color': '#ff2846dc', 'members': [{'name': "
            "'stats', "
            "'type': 'class', 'propertyType': 'Stats', 'value': {'hits': 3}}]},"
            "{'name': 'Stats', 'type': 'class', 'useAs': ['property'], 'members': [{'name': "
            "'hits', 'type': 'int', 'value': 2}, {'name': 'score', 'type': 'int', 'value': 70}, "
            "{'name': 'drop', 'type': 'class', 'propertyType': 'Loot', 'value': {}}]},"
            "{'name': 'Loot', 'type': 'class', 'members': [{'name': 'hits', 'type': 'int', "
            "'value': 9}]}");
        const QByteArray stats = "<properties><property name='stats' type='class' "
                                 "propertytype='Stats'><properties><property name='%1' type='int' "
                                 "value='5'/></properties></property></properties></object>";
        const QByteArray start = "<object type='Tough' width='9' height='9'>";
        const QByteArray json =
            "{'class': 'Tough', 'width': 9, 'height': 9, 'properties': [{'name': "
            "'stats', 'type': 'class', 'propertytype': 'Stats', 'value': {";
        for (const QByteArray& map :
             {tmx(objects(start + "</object>" + start + QByteArray(stats).replace("%1", "hits") +
                          start + QByteArray(stats).replace("%1", "score"))),
              tmj({}, jsonObjects(json + "}}]}," + json + "'hits': 5}}]}," + json +
                                  "'score': 5}}]}"))}) {
            QCOMPARE(kindsOf(map), "#2846dc/3 #2846dc/5 #2846dc/3");
            const Pack pack = m_files->load(map).pack;
            QCOMPARE(pack.kinds.at(0).score, 70);
            QCOMPARE(pack.kinds.at(2).score, 5);
            QVERIFY(pack.levels[0].blocks[0].properties == (Properties{{"stats.drop.hits", 9.0}}));
        }
        // It is not for objects.
        QVERIFY(kindsOf(oneOfClass("Stats")).endsWith("/1"));
        const QByteArray tile = "<tileset firstgid='1'><tile id='0' type='Tough'/></tileset>";
        QVERIFY(kindsOf(tmx(tile + tiles("1"))).endsWith("/3"));
        QVERIFY(kindsOf(tmx(tile + objects("<object gid='1' y='16'/>"))).endsWith("/3"));
    }

    void anEnumsNumberBecomesItsName()
    {
        writeProject(
            "{'name': 'Item', 'type': 'enum', 'storageType': 'int', 'values': ['life', 'wide']},"
            "{'name': 'Sides', 'type': 'enum', 'valuesAsFlags': true, 'values': ['a', 'b', 'c']},"
            "{'name': 'Look', 'type': 'class', 'members': [{'name': 'lit', 'type': 'int', "
            "'propertyType': 'Sides', 'value': 0}]}");
        const LoadedPack loaded = m_files->load(tmj(
            {}, jsonObjects("{'width': 9, 'height': 9, 'properties': [{'name': 'drop', 'type': "
                            "'int', 'propertytype': 'Item', 'value': 1}, {'name': 'odd', 'type': "
                            "'int', 'propertytype': 'Item', 'value': 2}, {'name': 'look', 'type': "
                            "'class', 'propertytype': 'Look', 'value': {'lit': 5}}]}")));
        const Block& block = loaded.pack.levels[0].blocks.at(0);
        QVERIFY(block.drop == "wide");
        QVERIFY(block.properties == (Properties{{"look.lit", std::string("a,c")}, {"odd", 2.0}}));
    }

    void theNearestProjectIsUsedAndNamed()
    {
        const auto tough = [](const QByteArray& hits) {
            return "{'name': 'Tough', 'members': [{'name': 'hits', 'value': " + hits + "}]}";
        };
        const QString map = m_files->filePath("game/maps/one.tmx");
        makeFolder(m_files->filePath("game/maps"));
        writeFile(map, oneOfClass("Tough"));
        writeProject(tough("2"));
        QCOMPARE(loadPack(map).pack.kinds.at(0).hits, 2);
        writeProject(tough("3"), "game/a.tiled-project");
        writeProject(tough("4"), "game/b.tiled-project");
        const LoadedPack loaded = loadPack(map);
        QCOMPARE(loaded.pack.kinds.at(0).hits, 3);
        QCOMPARE(loaded.sources, (QStringList{map, m_files->filePath("game/a.tiled-project")}));
        CHECK_CONTAINS(joined(loaded.assumptions), "classes from \"a.tiled-project\"");
        CHECK_CONTAINS(joined(loaded.warnings), "several Tiled projects");
    }

    void anOlderProjectNamesItsObjectTypes()
    {
        writeFile(m_files->filePath("game.tiled-project"), R"({"objectTypesFile": "types"})");
        for (const QByteArray& types :
             {QByteArray("<objecttypes><objecttype name='a' color='#010203'><property name='hp' "
                         "type='int' default='6'/></objecttype></objecttypes>"),
              quoted("[{'name': 'a', 'color': '#ff010203', 'properties': [{'name': 'hp', 'type': "
                     "'int', 'value': 6}]}]")}) {
            writeFile(m_files->filePath("types"), types);
            QCOMPARE(kindsOf(oneOfClass("a")), "#010203/6");
        }
    }

    void aMissingClassIsToldOf()
    {
        const LoadedPack loaded = m_files->load(
            tmx(objects("<object width='9' height='9'><properties><property name='s' type='class' "
                        "propertytype='Stats'/></properties></object>")));
        CHECK_CONTAINS(joined(loaded.warnings), "has the class \"Stats\"");
    }

    void anExportTakesNothingFromAProject()
    {
        const Pack pack = m_files->load(oneOfClass("a")).pack;
        writeProject("{'name': 'a', 'members': [{'name': 'extra', 'value': 2}]}");
        QVERIFY(m_files->load(m_files->exported(pack, "tmx")).pack.levels == pack.levels);
    }

    void aBadProjectIsRefusedByName()
    {
        const auto refusal = [this](const QByteArray& types) {
            writeProject(types);
            return m_files->refusal(oneOfClass("0"));
        };
        CHECK_CONTAINS(refusal("{"), "game.tiled-project: line 1");
        CHECK_CONTAINS(refusal("{'members': [{'type': 'int', 'value': 'x'}]}"),
                       "game.tiled-project: propertyTypes[0].members[0]");
        CHECK_CONTAINS(refusal(QByteArray(5 << 20, ' ')), "limit of 4 MiB");
        const auto holding = [](int name, int inner, int count, const QByteArray& prefix = {}) {
            QByteArray type = "{'name': '" + QByteArray::number(name) + "', 'members': [";
            for (int member = 0; member < count; ++member)
                type += "{'type': 'class', 'name': '" + prefix + QByteArray::number(member) +
                        "', 'propertyType': '" + QByteArray::number(inner) + "'},";
            return type + "]},";
        };
        CHECK_CONTAINS(refusal(holding(0, 0, 1)), "contain themselves");
        QByteArray many;
        for (int name = 0; name <= 10'000; ++name)
            many += holding(name, 0, 0);
        CHECK_CONTAINS(refusal(many), "limit of 10000");
        QByteArray tree;
        for (int name = 0; name < 12; ++name)
            tree += holding(name, name + 1, 10, QByteArray(10'000, 'a'));
        CHECK_CONTAINS(refusal(tree), "limit of 256 MiB");
    }

    void onlyTiledsOwnFilesAreClaimed()
    {
        const auto isClaimed = [](const QByteArray& text) {
            const QByteArray bytes = quoted(text);
            return tmjFormat().recognises(viewOf(bytes), viewOf(bytes)) ||
                   tmxFormat().recognises(viewOf(bytes), viewOf(bytes));
        };
        QVERIFY(!isClaimed("{'name': 'One', 'layers': [[1, 0], [2, 2]]}"));
        QVERIFY(!isClaimed("{'tilewidth': 32, 'rows': ['ab', 'ba']}"));
        QVERIFY(!isClaimed("{'tileWidth': 32, 'layers': [{'bricks': []}]}"));
        QVERIFY(!isClaimed("<map width='9'><brick x='1' y='2'/></map>"));
        QVERIFY(isClaimed("{'compressionlevel': -1, 'height': 2, 'layers': [{'data': [1,"));
        QVERIFY(isClaimed("{'editorsettings': {'export': {'format': 'json'}}, 'tilewidth': 8, "
                          "'layers': [{'name': 'levels'}]}"));
        CHECK_CONTAINS(m_files->refusal(quoted("{'layers': [{'type': 'tilelayer'}]}")),
                       "\"tilewidth\" must be a whole number");
        for (const QByteArray& tileset :
             {quoted("{'type': 'tileset', 'tiledversion': '1.10', 'tilewidth': 8}"),
              QByteArray("<tileset tilewidth='8' tileheight='8'/>")})
            CHECK_CONTAINS(m_files->refusal(tileset), "open a map that uses it");
    }
};

RINGBRICK_SUITE(TiledRulesTest, QCoreApplication)
#include "tiled_rules_test.moc"
