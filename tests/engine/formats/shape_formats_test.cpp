#include "engine/json/pack_json.h"
#include "engine/picture/board_painter.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Pack everyShape()
{
    Warnings warnings;
    Pack pack = readPack(contentOf(sourcePath("tests/data/fuzz/bricks/shapes.bricks")), warnings);
    return warnings.empty() ? pack : Pack();
}

QByteArray packWithShape(const QString& keys, int version = 2)
{
    return QString(
               R"({"format": "ringbrick", "version": %1, "kinds": {"a": {"color": "#fff"}}, "levels": [{
        "arena": {"shape": "rect", "width": 800, "height": 600},
        "blocks": [{"x": 0, "y": 0, "w": 9, "h": 9, "kind": "a", %2}]}]})")
        .arg(version)
        .arg(keys)
        .toUtf8();
}

QString refusalOfPoints(const QString& points)
{
    return Converter().refusal(packWithShape(R"("shape": "polygon", "points": )" + points));
}

QString pointsRoundACircle(int count, const char* form)
{
    QStringList points;
    for (int corner = 0; corner < count; ++corner) {
        const Vec2 point = Vec2{0.5, 0.5} + direction(360.0 * corner / count) / 2;
        points.append(QString(form).arg(point.x).arg(point.y));
    }
    return points.join(form[0] == '[' ? u',' : u' ');
}

/// The middle of the white in a level's picture, in the level's coordinates.
Vec2 middleOfMarks(const Level& level)
{
    const std::vector<Kind> kinds = {{.name = "tough", .color = {0, 0, 200}, .hits = 8}};
    const QImage image = levelPicture({{}, kinds}, level, {830, 630});
    const Viewport viewport =
        Viewport::fitting(level.arena.bounds(), QRectF(15.75, 15.75, 798.5, 598.5));
    Bounds all;
    for (int y = 50; y < 450; ++y) {
        for (int x = 50; x < 750; ++x) {
            if (image.pixelColor(x, y).red() > 200)
                all = all.united(viewport.toLevel(QRectF(x, y, 1, 1)));
        }
    }
    return all.center();
}

} // namespace

class ShapeFormatsTest : public QObject {
    Q_OBJECT

    Converter m_files;

private slots:
    void aFileWithShapesIsVersion2AndReadsBack()
    {
        Warnings warnings;
        for (std::uint64_t seed = 1; seed <= 50; ++seed) {
            Random random(seed);
            Pack pack = packOf(randomShapedLevel(random));
            pack.levels[0].blocks.push_back(roundIn({0, 0, 1, 1, "red"}));
            const std::string text = writePack(pack);
            CHECK_CONTAINS(QString::fromStdString(text), R"("version": 2)");
            QVERIFY(readPack(text, warnings).levels[0].blocks == pack.levels[0].blocks);
        }
        QCOMPARE(joined(warnings), "");
    }

    void aBadPolygonIsRefusedWithItsPlace()
    {
        CHECK_CONTAINS(refusalOfPoints("[[0, 0], [1, 0]]"),
                       "levels[0].blocks[0].points: a polygon needs at least 3");
        for (const char* flat : {"[[0, 0], [0.5, 0.5], [1, 1]]", "[[1, 1], [1, 1], [1, 1]]",
                                 "[[0, 0], [1, 0], [0, 0], [1, 0]]"})
            CHECK_CONTAINS(refusalOfPoints(flat), "is flat");
        for (const char* concave :
             {"[[0, 0], [1, 0], [0.3, 0.3], [0, 1]]", "[[0, 0], [1, 1], [1, 0], [0, 1]]",
              "[[0.5, 0], [0.8, 1], [0, 0.4], [1, 0.4], [0.2, 1]]",
              "[[0, 0], [1, 0], [0, 1], [0, 0], [1, 0], [0, 1]]"})
            CHECK_CONTAINS(refusalOfPoints(concave), "is concave");
        CHECK_CONTAINS(refusalOfPoints("[[0, 0], [9, 0], [0, 1]]"),
                       "points[1]: a polygon's points are fractions");
        CHECK_CONTAINS(refusalOfPoints('[' + pointsRoundACircle(33, "[%1, %2]") + ']'),
                       "limit of 32");
        QCOMPARE(refusalOfPoints('[' + pointsRoundACircle(32, "[%1, %2]") + ']'), "");
        QCOMPARE(refusalOfPoints("[[0, 0], [0.5, 0], [1, 0], [0, 1], [0, 0]]"), "");
        CHECK_CONTAINS(m_files.refusal(packWithShape(R"("shape": "polygon")")), "points");
        CHECK_CONTAINS(m_files.refusal(packWithShape(R"("shape": "star")")), "blocks[0].shape");
    }

    void version1HasNoShapes()
    {
        const LoadedPack loaded = m_files.load(packWithShape(R"("shape": "round")", 1));
        QCOMPARE(loaded.pack.levels.at(0).blocks.at(0).shape, BlockShape::Box);
        CHECK_CONTAINS(joined(loaded.warnings), "shape");
    }

    void gameJsonIsVersion2ForShapesButNotForTheGrid()
    {
        const auto exported = [](const Pack& pack, Coordinates coordinates) {
            return QJsonDocument::fromJson(
                       QByteArray::fromStdString(writeGameJson(pack, coordinates)))
                .object();
        };
        Pack pack = everyShape();
        Level& level = pack.levels.at(0);
        level.groups.clear();
        level.blocks[2].group.clear();
        const QJsonObject plain = exported(pack, Coordinates::AsDesigned);
        QCOMPARE(plain["version"], 2);
        QCOMPARE(plain["levels"][0]["version"], 2);
        QCOMPARE(plain["levels"][0]["blocks"][0]["shape"], "round");
        QCOMPARE(plain["levels"][0]["blocks"][2]["points"][2], (QJsonArray{0.5, 1}));

        const QJsonObject unit = exported(pack, Coordinates::UnitScale);
        const QJsonValue block = unit["levels"][0]["blocks"][3];
        const auto number = [&](const char* key) { return block[key].toDouble(); };
        const Vec2 size{number("w"), number("h")};
        const Vec2 local{(block["points"][0][0].toDouble() - 0.5) * size.x,
                         (block["points"][0][1].toDouble() - 0.5) * size.y};
        const Vec2 corner = Vec2{number("x"), number("y")} + size / 2 +
                            rotated(local, direction(number("angle") / radiansPerDegree));
        CHECK_NEAR((Vec2{400 + 300 * corner.x, 300 - 300 * corner.y}),
                   level.blocks[3].box().fromLocal({-28, -9}), 1e-6);

        level.blocks = {{0, 0, 9, 9, "red"}};
        QCOMPARE(versionFor(pack), 2);
        const QJsonObject gridOnly = exported(pack, Coordinates::AsDesigned);
        QCOMPARE(gridOnly["version"], 1);
        QCOMPARE(gridOnly["levels"][0]["version"], 1);
    }

    void shapesAndTheGridSurviveTiled()
    {
        Pack pack = everyShape();
        pack.name = "Shapes";
        pack.levels.at(0).blocks[0].properties["ringbrick.capsule"] = std::string("mine");
        for (const char* format : {"tmx", "tmj"}) {
            const LoadedPack back = m_files.load(m_files.exported(pack, format));
            QCOMPARE(joined(back.warnings), "");
            QCOMPARE(writePack(back.pack), writePack(pack));
        }
    }

    void tiledsShapesComeInAsWhatTheyAre()
    {
        for (const char* file : {"tmx/shapes.tmx", "tmj/shapes.tmj"}) {
            const LoadedPack loaded = loadPack(sourcePath("tests/data/fuzz/") + file, {});
            const std::vector<Block>& blocks = loaded.pack.levels.at(0).blocks;
            QCOMPARE(blocks.size(), 5U);
            const auto cornersOf = [&](int index) {
                QStringList corners;
                const ConvexShape shape = blocks[index].outline();
                for (const Vec2 corner : shape.corners())
                    corners.append(QString("%1,%2").arg(corner.x).arg(corner.y));
                return QString(corners.join(u' ') + QString(" r%1").arg(shape.radius()));
            };
            QCOMPARE(cornersOf(0), "115,65 r15");
            QCOMPARE(cornersOf(1), "190,60 190,120 r10");
            QCOMPARE(cornersOf(2), "300,50 330,70 300,90 r0");
            QCOMPARE(cornersOf(3), "410,60 450,60 r10");
            QCOMPARE(cornersOf(4), "500,50 540,50 540,90 500,90 r0");
            QCOMPARE(joined(loaded.warnings),
                     "an ellipse becomes a capsule of the same width and height\n"
                     "a concave polygon becomes the convex one around it\n"
                     "a polygon is left out, as it has no area\n");
        }
    }

    void aTiledPolygonOfVeryManyCornersIsSimplified()
    {
        const LoadedPack loaded = m_files.load(
            "<map width='9' height='9' tilewidth='1' tileheight='1'><objectgroup "
            "name='bricks'><object><polygon points='" +
            pointsRoundACircle(100, "%1,%2").toUtf8() + "'/></object></objectgroup></map>");
        QCOMPARE(loaded.pack.levels.at(0).blocks.at(0).points.size(), 32U);
        QCOMPARE(joined(loaded.warnings), "a polygon keeps only 32 of its corners\n");
    }

    void svgHasTheShapes()
    {
        const QString svg = m_files.exported(everyShape(), "svg");
        CHECK_CONTAINS(svg, R"(<circle cx="400" cy="420" r="20" fill)");
        CHECK_CONTAINS(svg, R"(width="120" height="30" rx="15" transform)");
        CHECK_CONTAINS(svg, "rotate(25 160 215)");
        CHECK_CONTAINS(svg, R"(<polygon points="500,200 580,200 540,260")");
    }

    void marksStandInTheMiddleOfAShape()
    {
        Level level = rectLevel();
        level.blocks = {polygonIn({100, 100, 120, 90, "tough"}, {{0, 0}, {1, 0}, {0, 1}})};
        CHECK_NEAR(middleOfMarks(level), (Vec2{140, 130}), 2);
        level.blocks.clear();
        level.rings = {{0, 60, 1, "tough", Vec2{300, 200}}};
        CHECK_NEAR(middleOfMarks(level), (Vec2{300, 200}), 2);
    }

    void aStackOfShapesDoesNotHideWhatShowsRoundThem()
    {
        Level level = rectLevel();
        level.blocks = {{0, 0, 600, 600, "tough"}};
        level.blocks.resize(300, polygonIn({0, 0, 600, 600, "red"}, {{0, 0}, {1, 0}, {0, 1}}));
        const std::vector<Kind> kinds = testKinds();
        const QImage image = levelPicture({{}, kinds}, level, {800, 600});
        QCOMPARE(image.pixelColor(150, 100), toQt(KindIndex(kinds).at("red").color));
        QCOMPARE(image.pixelColor(500, 450), toQt(KindIndex(kinds).at("tough").color));
    }
};

RINGBRICK_SUITE(ShapeFormatsTest, QGuiApplication)
#include "shape_formats_test.moc"
