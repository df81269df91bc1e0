#include "engine/picture/board_painter.h"
#include "engine/picture/qt_geometry.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QStringDecoder>
#include <QStringEncoder>
#include <QSvgRenderer>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format, 95);
    return buffer.data();
}

} // namespace

/// Grids of text, and pictures.
class GridsTest : public QObject {
    Q_OBJECT

    Converter m_files;

private slots:
    void aPictureOfAStackShowsItsTopAndWhatIsBeside()
    {
        Level level = rectLevel();
        level.blocks = {{20, 20, 50, 20, "red"}};
        for (int index = 1; index < 100'000; ++index)
            level.blocks.push_back(
                {100, 290, 600, 20, index < 99'999 ? "red" : "charge", index * 0.0018});
        const QImage picture = levelPicture(packOf(level), level, {840, 630});
        const auto colorAt = [&](int x, int y) {
            return fromQt(picture.pixelColor(x + 21, y + 16));
        };
        QCOMPARE(colorAt(45, 30), KindIndex(testKinds()).at("red").color);
        QCOMPARE(colorAt(350, 300), KindIndex(testKinds()).at("charge").color);
    }

    void anArrayMayHaveALineForEachValue()
    {
        const QByteArray row = "[\n" + QByteArray("1,\n").repeated(200) + "],\n";
        QCOMPARE(m_files.load("[\n" + row.repeated(200) + ']').pack.levels[0].brickCount(), 40'000);
    }

    void olderEncodingsAreToldApart()
    {
        QCOMPARE(described(m_files.load("caf\xe9,it\x92s\n").pack.levels[0]).left(4), "café");
        QCOMPARE(m_files.load("it\x92s,b\n").pack.kinds[0].name.back(), 's');
        QVERIFY(m_files.load("Jos\xe9\x92s level\n1,1\n").pack.levels[0].name.starts_with("José"));
        QVERIFY(m_files.load("L\x92\xe9toile\n1,1\n").pack.levels[0].name.ends_with("étoile"));
        if (!QStringDecoder("Shift_JIS").isValid())
            QSKIP("This Qt lacks Shift JIS");
        QCOMPARE(described(m_files.load("\x90\xd4,\x90\xc2\r\n").pack.levels[0]),
                 "赤 0,0 50x20; 青 50,0 50x20");
        QCOMPARE(m_files.load("Stage\x96\xca\n1,1\n").pack.levels[0].name, "Stage面");
    }

    void aGridReadsAlikeHoweverItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QList<QByteArray> spellings = {
            "1,0,2\n0,1,1\n",
            "1;;2\r\n;1;1\r\n",
            "1\t\t2\n\t1\t1",
            "1 0 2\n0 1 1\n",
            " 1  0  2\n 0  1  1\n",
            "102\n011\n",
            "1.2\n.11\n",
            "1 2\n 11\n",
            "１０２\n０１１\n",
            "１，０，２\n０，１，１",
            "\xef\xbb\xbf\"1\",\"\",\"2\"\n,1,1,,\n",
            "1.0, 0.0, 2.0\n., 1, 1\n",
            "Stage one,,\n,,\n1,0,2\n0,1,1\n",
            "My first, best level\n\n102\n011\n",
            "ステージ\n102\n011",
            "sep=|\n1|0|2\n0|1|1\n",
            "// top\nconst level = [\n  [1, 0, 2], // a\n  [, 1, 1,],\n];\n",
            "[[1,null,2],[0,1,1]]",
            "LEVEL 1\n102\n011\n// the end\n",
            "[Level 1]\n102\n011",
            "Level 1, easy\n102\n011",
            "Name,Castle\nAuthor,Ringbrick\n1,0,2\n0,1,1",
            "A,B,C\n1,FALSE,2\n0,1,1",
            "[1,0,2],\n[0,1,1]",
            "\"1.2\",\n\".11\",",
            "[\"1,0,2\", \"0,1,1\"]",
            "const level = `\n102\n011\n`;\n",
            "```csv\n1,0,2\n0,1,1\n```\n",
            "rows = ['1.2', \".11\"]",
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString("1\t0\t2\r\n0\t1\t1\r\n"))};
        for (int index = 0; const QByteArray& spelling : spellings)
            QTest::addRow("%d", index++) << spelling;
    }

    void aGridReadsAlikeHoweverItIsSaved()
    {
        QFETCH(QByteArray, content);
        const Pack pack = m_files.load(content).pack;
        QCOMPARE(described(pack.levels[0]),
                 "1 0,0 50x20; 2 100,0 50x20; 1 50,20 50x20; 1 100,20 50x20");
        QCOMPARE(pack.kinds.size(), 2U);
    }

    void lettersAndRaggedRowsAreBricks()
    {
        QCOMPARE(described(m_files.load("RGB\nR\n").pack.levels[0]),
                 "R 0,0 50x20; G 50,0 50x20; B 100,0 50x20; R 0,20 50x20");
        for (const auto& [text, bricks] : {std::pair{"RGBRGB\nYCMYCM\nWWWWWW", 18},
                                           {"abcdefgh\n########", 16},
                                           {",red,\nblue,blue,blue", 4},
                                           {"R1 R1 G2\nB1 .. B1", 5},
                                           {"1 0 1 100\n0 1 1 0", 5},
                                           {"❤️❤️\n❤️❤️", 4}})
            QCOMPARE(m_files.load(text).pack.levels[0].brickCount(), bricks);
        QCOMPARE(described(m_files.load("red,blue\nblue\n").pack.levels[0]),
                 "red 0,0 50x20; blue 50,0 50x20; blue 0,20 50x20");
    }

    void whatIsUnclearIsRefusedWithItsLine()
    {
        CHECK_CONTAINS(m_files.refusal("11 12\n13 14\n"),
                       "line 1: these may be numbers parted by spaces");
        CHECK_CONTAINS(m_files.refusal("1,2\n\"3,4\n5,6\n"),
                       "line 2: a quotation mark is never closed");
        CHECK_CONTAINS(m_files.refusal("[[1,2],\n[3,"), "line 2: the array breaks off");

        CHECK_CONTAINS(m_files.refusal("####\n\t##\n\t##\n####"), "line 1");
        CHECK_CONTAINS(m_files.refusal("[1,2,3,4]"), "a flat array");
        for (const char* fenced : {"```json\n{\"layers\": [[1, 2], [3, 4]], \"tilesets\": []}\n```",
                                   "```\n<?xml?>\n<map/>\n```"})
            CHECK_CONTAINS(m_files.refusal(fenced), "a map or a pack with something else round it");
        CHECK_CONTAINS(
            m_files.refusal("Dear reader\nthese words are no level\nand neither are these\n"),
            "not a level file");
        CHECK_CONTAINS(m_files.refusal(QByteArray("1").repeated(400).append('\n').repeated(251)),
                       "limit of 100000");
    }

    void namesStayTextInCsvAndSvg()
    {
        Pack pack{{}, {}, {rectLevel()}};
        pack.levels[0].name = "<b>&\x01";
        for (const char* name : {"=1+1", "@a", "-", "0", "a,\"b\"", "1.50", "赤<"}) {
            pack.levels[0].blocks.push_back(
                {50.0 * static_cast<double>(pack.kinds.size()), 20, 50, 20, name});
            pack.kinds.push_back({name, {255, 0, 0}});
        }
        const QByteArray csv = m_files.exported(pack, "csv");
        QVERIFY(csv.contains("\n'=1+1,'@a,'-,"));
        QCOMPARE(m_files.load(csv).pack.levels[0].blocks, pack.levels[0].blocks);
        const QByteArray svg = m_files.exported(pack, "svg");
        QVERIFY(svg.contains("&lt;b&gt;&amp;<"));
        QVERIFY(QSvgRenderer(svg).isValid());
    }

    void anSvgShowsEveryBrickInItsPlace()
    {
        Level level = roundLevel();
        level.rings = {
            {100, 150, 4, "red", {}, 10, 0, 20}, {0, 40, 1, "tough"}, {200, 230, 1, "tough"}};
        level.blocks = {{-330, -10, 80, 20, "red", 90}};
        QImage image(820, 820, QImage::Format_RGB32);
        QPainter painter(&image);
        QSvgRenderer(m_files.exported(packOf(level), "svg")).render(&painter);
        const auto colorAt = [&](Vec2 point) {
            return fromQt(image.pixelColor((toQt(point) + QPointF(410, 410)).toPoint()));
        };
        const Color floor = colorAt({0, 300});
        QVERIFY(colorAt(direction(55) * 125) == testKinds()[0].color);
        QVERIFY(colorAt(direction(10) * 125) == floor);
        QVERIFY(colorAt({5, 5}) == testKinds()[1].color);
        QVERIFY(colorAt({0, 215}) == testKinds()[1].color);
        QVERIFY(colorAt({0, 180}) == floor);
        QVERIFY(colorAt({-290, 30}) == testKinds()[0].color);
        QVERIFY(colorAt({-320, 0}) == floor);
    }

    void pixelArtGetsABrickForEachPixel()
    {
        QImage art(3, 2, QImage::Format_ARGB32);
        art.fill(Qt::transparent);
        art.setPixelColor(0, 0, Qt::red);
        art.setPixelColor(2, 1, Qt::blue);
        QCOMPARE(described(m_files.load(encoded(art, "PNG")).pack.levels[0]),
                 "#ff0000 40,40 20x20; #0000ff 80,60 20x20");
        CHECK_CONTAINS(m_files.refusal(encoded(art, "PNG").left(50)), "damaged");
        CHECK_CONTAINS(m_files.refusal(encoded(QImage(5'000, 5'000, QImage::Format_Mono), "PNG")),
                       "past the limit");
    }

    void aPhotographBecomesBlocksOrRings()
    {
        QImage photo(400, 400, QImage::Format_RGB32);
        for (int index = 0; index < 400 * 400; ++index)
            photo.setPixelColor(index % 400, index / 400,
                                index % 400 < 200 ? QColor(250, index / 8000, 0)
                                                  : QColor(0, index / 8000, 250));
        const Pack blocks = m_files.load(encoded(photo, "JPEG"), {.mosaic = {false, 10, 2}}).pack;
        QVERIFY(blocks.levels[0].brickCount() == 100);
        QVERIFY(blocks.kinds.size() == 2);
        const Pack rings = m_files.load(encoded(photo, "JPEG"), {.mosaic = {true, 5, 2}}).pack;
        const Ring& outer = rings.levels[0].rings.at(4);
        const KindIndex kinds(rings.kinds);
        QVERIFY(kinds.at(outer.brickAt(0)->kind).color.blue > 190);
        QVERIFY(kinds.at(outer.brickAt(outer.count / 2)->kind).color.red > 190);
        QCOMPARE(m_files.load(m_files.exported(rings, "bricks")).pack, rings);
    }
};

RINGBRICK_SUITE(GridsTest, QApplication)
#include "grids_test.moc"
