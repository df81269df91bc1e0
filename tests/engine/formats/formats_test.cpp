#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/game/game.h"
#include "engine/picture/board_colors.h"
#include "engine/picture/level_painter.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QTemporaryDir>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Pack everyKey()
{
    return loadPack(sourcePath("tests/data/every_key_v1.bricks")).pack;
}

QJsonValue gameJson(int level, Coordinates coordinates)
{
    const Pack pack = everyKey();
    Conversion conversion;
    return QJsonDocument::fromJson(
               gameJsonFormat().writeLevel(pack, pack.levels[level], {coordinates}, conversion))
        .object();
}

QJsonValue parsed(const char* json)
{
    return QJsonDocument::fromJson(json).object();
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void gameJsonResolvesEverything()
    {
        const QJsonValue gate = gameJson(0, Coordinates::AsDesigned);
        QCOMPARE(gate["ball"], parsed(R"({"r": 8, "speed": 400})"));
        QCOMPARE(
            gate["blocks"][1],
            parsed(R"({"x": 100, "y": 60, "w": 50, "h": 20, "angle": 0.5235987755982988, "hp": 3,
            "color": "#3e63dd", "kind": "tough", "score": 150, "regenerates": 2.5, "drop": "multiball",
            "staysBroken": true, "properties": {"layer": 2, "sound": "thud"}})"));
        QCOMPARE(gate["blocks"][2]["hp"], 1);
        QCOMPARE(gate["blocks"][2]["indestructible"], true);
        QCOMPARE(gate["pack"]["properties"]["edition"], 2);
        QCOMPARE(gate["rings"][0]["properties"]["boss"], true);

        const QJsonValue ring = gameJson(1, Coordinates::AsDesigned)["rings"][0];
        QCOMPARE(ring["bricks"].toArray().size(), 11);
        CHECK_NEAR(ring["omega"].toDouble(), 0.2094, 1e-4);
        CHECK_NEAR(ring["bricks"][0]["tc"].toDouble(), 0.2618, 1e-4);
        CHECK_NEAR(ring["bricks"][0]["hw"].toDouble(), 0.2531, 1e-4);
    }

    void gameJsonPlacesThePaddleAndSizesTheItems()
    {
        const Pack pack = packOf(rectLevel());
        const auto jsonOf = [&](const Level& level, Coordinates coordinates) {
            return parsed(writeGameJson(pack, level, coordinates).c_str());
        };
        const Game game(pack.levels[0], pack.kinds);
        const Bounds paddle = game.paddle().box().bounds();
        const QJsonValue rect = jsonOf(pack.levels[0], Coordinates::AsDesigned);
        QCOMPARE(rect["version"], 1);
        QCOMPARE(rect["paddle"]["x"], 352);
        QCOMPARE(rect["paddle"]["y"], paddle.min.y);
        QCOMPARE(rect["item"]["r"], game.itemRadius());
        QCOMPARE(rect["item"]["speed"], 150);
        const QJsonValue unit = jsonOf(pack.levels[0], Coordinates::UnitScale);
        QCOMPARE(unit["paddle"]["y"], (300 - paddle.max.y) / 300);
        QCOMPARE(unit["item"]["speed"], 0.5);

        const QJsonValue round = jsonOf(roundLevel(), Coordinates::UnitScale)["paddle"];
        CHECK_NEAR(round["tc"].toDouble(), -std::numbers::pi / 2, 1e-12);
        CHECK_NEAR(round["hw"].toDouble(), 0.25, 1e-12);
        CHECK_NEAR(round["r2"].toDouble() - round["r1"].toDouble(), 0.04, 1e-12);
    }

    void unitScaleIsTheSamePictureWithYUp()
    {
        const QJsonValue gate = gameJson(0, Coordinates::UnitScale);
        QCOMPARE(gate["arena"]["height"], 2);
        CHECK_NEAR(gate["blocks"][0]["x"].toDouble(), -350.0 / 300, 1e-15);
        CHECK_NEAR(gate["blocks"][0]["y"].toDouble(), 220.0 / 300, 1e-15);
        CHECK_NEAR(gate["blocks"][1]["angle"].toDouble(), -30 * radiansPerDegree, 1e-15);

        for (const int level : {0, 1}) {
            const Level source = everyKey().levels[level];
            const QJsonValue ring = gameJson(level, Coordinates::UnitScale)["rings"][0];
            const double angle = ring["rot"].toDouble() + ring["bricks"][0]["tc"].toDouble() +
                                 2 * ring["omega"].toDouble();
            const double radius = (ring["r1"].toDouble() + ring["r2"].toDouble()) / 2;
            const Vec2 mirrored{ring["cx"].toDouble() + radius * std::cos(angle),
                                -ring["cy"].toDouble() - radius * std::sin(angle)};
            CHECK_NEAR(source.arena.center() + mirrored * (level == 0 ? 300 : 400),
                       source.rings[0].shape(source.arena).slotCenter(0, 2), 1e-9);
        }
    }

    void thePictureShowsTheBricks()
    {
        const Pack pack = everyKey();
        Conversion conversion;
        const QImage image =
            QImage::fromData(pngFormat().writeLevel(pack, pack.levels[1], {}, conversion));
        QCOMPARE(image.size(), QSize(1600, 1600));
        const auto colorOfSlot = [&](int slot) {
            const Vec2 pixel =
                Vec2{800, 800} +
                pack.levels[1].rings[0].shape(pack.levels[1].arena).slotCenter(slot, 0) * 1.9;
            return image.pixelColor(qRound(pixel.x), qRound(pixel.y));
        };
        QCOMPARE(colorOfSlot(0), QColor("#e5484d"));
        QCOMPARE(colorOfSlot(2), boardColors::floor);
    }

    void aHugeRingIsCutToTheViewAndLooksTheSame()
    {
        QImage image(200, 100, QImage::Format_RGB32);
        QPainter painter(&image);
        const LevelPainter parts(painter, {}, image.rect());
        for (const double x : {100.0, -500.0, -9e5}) {
            const RingShape ring{{x, 50}, std::max(60 - x, 20.0), 1e6, 3, -120};
            for (const QPainterPath& path :
                 {parts.bandOutline(ring), parts.outline(ring, 0, 0), parts.outline(ring, 1, 0)}) {
                QVERIFY(path.boundingRect().width() < 3'000);
                QVERIFY(path.boundingRect().height() < 3'000);
            }
            QVERIFY(parts.outline(ring, 0, 0).contains(QPointF(190, 20)));
            QVERIFY(!parts.outline(ring, 0, 0).contains(QPointF(190, 80)));
            QVERIFY(parts.bandOutline(ring).contains(QPointF(199, 99)));
            QVERIFY(!parts.bandOutline(ring).contains(QPointF(x < 0 ? 50 : x, 50)));
        }
    }

    void levelNamesNeverBecomePaths()
    {
        Pack pack = everyKey();
        pack.levels[0].name = "../../etc/a:b*";
        pack.levels[1].name = "輪 の 面";
        pack.levels.push_back({});
        pack.levels.push_back({});
        pack.levels.back().name = std::string(1000, 'x');
        const QTemporaryDir folder;
        Conversion conversion;
        exportPack(pack, folder.filePath("out"), gameJsonFormat(), {}, conversion);
        QCOMPARE(QDir(folder.filePath("out")).entryList(QDir::Files),
                 (QStringList{"01-etc-a-b.json", "02-輪-の-面.json", "03.json",
                              "04-" + QString(50, u'x') + ".json"}));
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pack.bricks");
        writeFile(path, "old");
        // Small writes fail only when flushed, large ones at once.
        for (const int size : {10, 100'000}) {
            for (const int room : {0, 5}) {
                const QString error = errorOf([&] {
                    const FullDisk disk(room);
                    writeFile(path, QByteArray(size, 'x'));
                });
                CHECK_CONTAINS(error, path + ": cannot be written");
                QCOMPARE(readFile(path), "old");
                QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                         QStringList{"pack.bricks"});
            }
        }
    }

    void whatIsNoLevelFileIsRefused()
    {
        const QTemporaryDir folder;
        CHECK_CONTAINS(errorOf([&] { loadPack(folder.path()); }), "is a folder");
        CHECK_CONTAINS(errorOf([] { loadPack("/dev/null"); }), "a pipe or a device");
        CHECK_CONTAINS(errorOf([&] { loadPack(folder.filePath("none")); }), "none: cannot be read");
        const QString path = folder.filePath("file");
        writeFile(path, "\x01\x02\x03");
        CHECK_CONTAINS(errorOf([&] { loadPack(path); }), "not a level file");
        QVERIFY(QFile::resize(path, (64 << 20) + 1));
        CHECK_CONTAINS(errorOf([&] { loadPack(path); }), "limit of 64 MiB");
    }
};

RINGBRICK_SUITE(FormatsTest, QApplication)
#include "formats_test.moc"
