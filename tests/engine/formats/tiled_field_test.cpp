#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRect>

using namespace ringbrick;
using namespace ringbrick::test;

/// Which things of another game's map are bricks, walls, frame or scenery.
class TiledFieldTest : public QObject {
    Q_OBJECT

    Converter m_files;

    static QByteArray object(const QString& name, QRect box, const QString& properties = {})
    {
        return QString("<object name='%1' x='%2' y='%3' width='%4' height='%5'>")
                   .arg(name)
                   .arg(box.x())
                   .arg(box.y())
                   .arg(box.width())
                   .arg(box.height())
                   .toUtf8() +
               "<properties>" + properties.toUtf8() + "</properties></object>";
    }
    static QByteArray objects(const QByteArray& name, const QByteArray& all)
    {
        return "<objectgroup name='" + name + "'>" + all + "</objectgroup>";
    }
    /// A digit is a tile's number.
    static QByteArray tiles(const QByteArray& name, const QByteArrayList& rows)
    {
        QByteArray data;
        for (const char cell : rows.join())
            data.append(data.isEmpty() ? "" : ",").append(cell == '.' ? '0' : cell);
        return "<layer name='" + name + "'><data encoding='csv'>" + data + "</data></layer>";
    }
    static QByteArray mapOf(const QByteArray& content, QSize cells = {20, 24}, int tile = 16)
    {
        return QString("<map width='%1' height='%2' tilewidth='%3' tileheight='%3'>")
                   .arg(cells.width())
                   .arg(cells.height())
                   .arg(tile)
                   .toUtf8() +
               content + "</map>";
    }
    static QByteArray screen(const QByteArrayList& rows, const QByteArray& name = "Layer 1")
    {
        return mapOf(tiles(name, rows), QSize(rows[0].size(), rows.size()));
    }
    static QByteArray twoBricks()
    {
        return object("brick", {48, 48, 32, 16}) + object("brick", {208, 64, 32, 16});
    }
    static QByteArray frame(const QString& name)
    {
        return object(name, {0, 0, 320, 16}) + object(name, {0, 16, 16, 368}) +
               object(name, {304, 16, 16, 368});
    }

    /// Breakable and solid blocks, as "5+2".
    QString counted(const QByteArray& map, const SymbolChoices& choices = {})
    {
        const Pack pack = m_files.load(map, {.symbols = choices}).pack;
        const auto solid = std::ranges::count_if(pack.levels[0].blocks, [&](const Block& block) {
            return std::ranges::find(pack.kinds, block.kind, &Kind::name)->indestructible;
        });
        return QString("%1+%2").arg(std::ssize(pack.levels[0].blocks) - solid).arg(solid);
    }
    QString withWalls(const QByteArray& walls)
    {
        return counted(mapOf(objects("bricks", twoBricks()) + objects("walls", walls)));
    }

private slots:
    void innerWallsAreSolidAndTheFrameIsToldOf()
    {
        const QByteArray map =
            mapOf(objects("bricks", twoBricks()) +
                  objects("walls", frame("wall") + object("wall", {64, 144, 64, 16})) +
                  objects("decor", object({}, {99, 99, 9, 9})));
        const LoadedPack loaded = m_files.load(map);
        QCOMPARE(described(loaded.pack.levels[0]),
                 "bricks 48,48 32x16; bricks 208,64 32x16; wall 64,144 64x16");
        QCOMPARE(
            joined(loaded.assumptions),
            "1 level of 320 × 384 units\nsolid: \"wall\"\nlayers taken: \"bricks\", "
            "\"walls\"\nlayers left out: \"decor\"\nobjects or tiles left out as the frame: 3\n");
        QCOMPARE(joined(loaded.warnings), "");
        QCOMPARE(m_files.load(map, {QStringList{"bricks"}}).pack.levels[0].blocks.size(), 2U);
        QVERIFY(m_files.load(map, {QStringList{"bricks", "walls"}}).pack == loaded.pack);
        QCOMPARE(counted(map), "2+1");
        QCOMPARE(counted(map, {.empty = {"wall"}}), "2+0");
        QCOMPARE(counted(map, {.solid = {"bricks"}, .brick = {"wall"}}), "1+2");
    }

    void onlyWhatKeepsTheBallInIsFrame()
    {
        // A ledge, a row with a gap below the bricks, and a post beside them.
        QCOMPARE(withWalls(frame({}) + object({}, {0, 200, 80, 16})), "2+1");
        QCOMPARE(withWalls(frame({}) + object({}, {16, 200, 272, 16})), "2+1");
        QCOMPARE(withWalls(frame({}) + object({}, {24, 40, 8, 150})), "2+1");
        // A floor, walls outside the map, and one outline for all.
        QCOMPARE(withWalls(frame({}) + object({}, {16, 340, 288, 16})), "2+0");
        QCOMPARE(withWalls(object({}, {-16, 0, 16, 50}) + object({}, {0, -9, 320, 9})), "2+0");
        QCOMPARE(withWalls(object({}, {8, 8, 304, 370})), "2+0");
        // Below a strip for the score, and beside a panel.
        QCOMPARE(withWalls(object({}, {8, 30, 250, 8}) + object({}, {8, 30, 8, 340}) +
                           object({}, {250, 31, 8, 338})),
                 "2+0");
        // The outline of a brick.
        QCOMPARE(withWalls(object({}, {48, 48, 32, 16})), "2+0");
    }

    void anyFrameIsFoundRoundAnyField()
    {
        QRandomGenerator random(17);
        for (int round = 0; round < 40; ++round) {
            const int width = random.bounded(12, 24);
            const int height = random.bounded(16, 28);
            const int thickness = random.bounded(1, 3);
            QByteArrayList bricks(height, QByteArray(width, '.'));
            QByteArrayList walls = bricks;
            QByteArrayList whole(height, QByteArray(width, round % 2 == 0 ? '.' : '9'));
            std::array<int, 2> counts{};
            for (int row = 0; row < height; ++row) {
                for (int column = 0; column < width; ++column) {
                    const bool isFrame = std::min({row, column, width - 1 - column}) < thickness;
                    const int dice = row < height / 2 ? random.bounded(10) : 9;
                    if (isFrame || dice == 0)
                        walls[row][column] = whole[row][column] = '8';
                    else if (dice < 7)
                        bricks[row][column] = whole[row][column] = static_cast<char>('0' + dice);
                    counts.at(dice == 0 ? 1 : 0) += !isFrame && dice < 7 ? 1 : 0;
                }
            }
            const QString wanted = QString("%1+%2").arg(counts[0]).arg(counts[1]);
            QCOMPARE(
                counted(mapOf(tiles("a", bricks) + tiles("Collision", walls), {width, height})),
                wanted);
            QCOMPARE(counted(screen(whole)), wanted);
        }
    }

    void aPaintedScreenHasAFloorAndAFrame()
    {
        const QByteArrayList rows = {"7566666657", "7411111147", "7422332247",
                                     "7433333347", "7411111147", "7411111147",
                                     "7411111147", "7411111147", "7566666657"};
        const LoadedPack loaded = m_files.load(screen(rows));
        CHECK_CONTAINS(joined(loaded.assumptions), "10 × 9 cells\nempty: \"tile 1\", \"tile 4\"");
        QCOMPARE(counted(screen(rows)), "12+0");
        QCOMPARE(counted(screen(rows), {.solid = {"tile 4"}, .brick = {"tile 1"}}), "42+14");
        QCOMPARE(counted(screen(rows, "Bricks")), "90+0");
        QCOMPARE(
            counted(screen(QByteArrayList{"1111", "1221", "2332"} + QByteArrayList(9, "1111"))),
            "6+0");
    }

    void aMapOfBricksAloneKeepsThemAll()
    {
        QCOMPARE(counted(screen({"1111", "2222", "3333", "3333", "3333", "3333"})), "24+0");
        QCOMPARE(counted(screen(QByteArrayList{"111111"} + QByteArrayList(9, "1....1"))), "24+0");
        QCOMPARE(counted(screen(QByteArrayList(12, "1111"))), "48+0");
        QCOMPARE(counted(screen(QByteArrayList(3, "122221") + QByteArrayList(9, "......"))),
                 "18+0");
    }

    void aLayerThatFillsTheMapIsBehindTheBricks()
    {
        QCOMPARE(counted(mapOf(tiles("a", {"121", "212"}) + tiles("b", {"3.3", "..."}), {3, 2})),
                 "2+0");
    }

    void unnamedBarsAtTheEdgeAreTheFrame()
    {
        QCOMPARE(counted(mapOf(objects("a", frame({}) + object({}, {48, 48, 32, 16})))), "1+0");
    }

    void wallsAloneAreTheBricks()
    {
        const QByteArray map = mapOf(objects("Wall", frame({}) + object({}, {48, 48, 32, 16})));
        QCOMPARE(counted(map), "1+0");
        CHECK_CONTAINS(joined(m_files.load(map).warnings), "the map has only walls");
        QCOMPARE(counted(mapOf(objects("Wall", frame({})))), "0+0");
        CHECK_CONTAINS(joined(m_files.load(screen({"11"}, "Background")).warnings), "--layer");
    }

    void whatIsLeftOutCanBeAskedFor()
    {
        const QByteArray map = mapOf(objects("a", twoBricks() + object("lamp", {0, 99, 9, 9}) +
                                                      object("paddle", {99, 360, 48, 8}) +
                                                      object("steel", {99, 99, 9, 9})));
        QCOMPARE(counted(map), "2+1");
        CHECK_CONTAINS(joined(m_files.load(map).assumptions), "empty: \"lamp\", \"paddle\"");
        QCOMPARE(counted(map, {.solid = {"lamp"}}), "2+2");
        QCOMPARE(joined(m_files.load(map, {.symbols = {.brick = {"lamp"}}}).warnings), "");
        CHECK_CONTAINS(joined(m_files.load(map, {.symbols = {.empty = {"lump"}}}).warnings),
                       "nothing in the file has the value \"lump\"");
    }

    void gamesSayUnbreakableInManyWays()
    {
        const auto beside = [this](const QString& name, const QString& key = "a",
                                   const QString& value = "") {
            const QString property = QString("<property name='%1' value='%2'/>").arg(key, value);
            return counted(
                mapOf(objects("bricks", twoBricks() + object(name, {99, 99, 9, 9}, property))));
        };
        for (const char* name : {"NonBreakable", "solid", "solid_brick", "obstacle", "Metal"})
            QCOMPARE(beside(name), "2+1");
        QCOMPARE(beside({}, "isBreakable", "false"), "2+1");
        QCOMPARE(beside({}, "Hit_Points", "-1"), "2+1");
        QCOMPARE(beside({}, "name", "wall"), "2+1");
        QCOMPARE(beside("metal", "brickHealth", "3"), "3+0");
        QCOMPARE(beside("breakable wall"), "3+0");
        QCOMPARE(counted(mapOf(tiles("Bricks", {"1.."}) + tiles("Unbreakable bricks", {".1."}) +
                                   tiles("Brick shadows", {"..1"}),
                               {3, 1})),
                 "1+1");
    }

    void aTilesFileSaysWhatItIs()
    {
        QCOMPARE(counted(mapOf("<tileset firstgid='1' source='Indestructible.tsx'/><tileset "
                               "firstgid='2'><tile id='0'><image source='ball.png'/></tile><tile "
                               "id='1'><image source='a.png'/></tile></tileset>" +
                                   tiles("a", {"123"}),
                               {3, 1})),
                 "1+1");
    }

    void aGridOfSinglePixelsDoesNotShrinkTheBall()
    {
        const Level level =
            m_files.load(mapOf(objects("a", twoBricks()), {300, 450}, 1)).pack.levels[0];
        QCOMPARE(level.ballRadius(), 4.0);
        QCOMPARE(level.gridWidth(), 1.0);
    }
};

RINGBRICK_SUITE(TiledFieldTest, QCoreApplication)
#include "tiled_field_test.moc"
