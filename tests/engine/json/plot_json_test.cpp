#include "engine/formats/own/checked_pack.h"
#include "engine/game/random.h"
#include "engine/level/limits.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"
#include <QBuffer>
#include <numeric>

using namespace ringbrick;
using namespace ringbrick::test;

class PlotJsonTest : public QObject {
    Q_OBJECT

    static QByteArray sample()
    {
        return QByteArray::fromStdString(
            contentOf(sourcePath("tests/data/every_key_of_a_plot.bricks")));
    }

    static Pack read(const QByteArray& bytes)
    {
        Warnings warnings;
        return readCheckedPack(bytes.toStdString(), warnings);
    }

    static QString errorWith(const QByteArray& from, const QByteArray& to)
    {
        return errorOf([&] { read(sample().replace(from, to)); });
    }

    static QString errorWithPicture(const QByteArray& file)
    {
        return errorWith(QByteArray::fromStdString(read(sample()).pictures.at("tiles").url()),
                         "data:image/png;base64," + file.toBase64());
    }

    static QByteArray noiseFile(QSize size, const char* format)
    {
        QImage image(size, QImage::Format_RGB32);
        Random random(1);
        std::generate_n(reinterpret_cast<QRgb*>(image.bits()), size.width() * size.height(),
                        [&] { return static_cast<QRgb>(random.next()) | 0xff000000; });
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

private slots:
    void eachNewThingAloneNeedsVersionTwo()
    {
        const std::array<std::function<void(Pack&)>, 9> changes = {
            [](Pack& pack) { pack.kinds[0].optional = true; },
            [](Pack& pack) { pack.kinds[0].bumper = 2; },
            [](Pack& pack) { pack.items["x"] = {}; },
            [](Pack& pack) { pack.runLives = 4; },
            [](Pack& pack) { pack.extraLifeEvery = 4; },
            [](Pack& pack) { pack.face.theme = Theme::Neon; },
            [](Pack& pack) { pack.levels[0].face.theme = Theme::Night; },
            [](Pack& pack) { pack.pictures = read(sample()).pictures; },
            [](Pack& pack) { pack.levels[0].groups[pack.levels[0].goal = "g"] = {}; }};
        for (const auto& change : changes) {
            Pack pack = packOf(quickWin(""));
            QCOMPARE(versionFor(pack), 1);
            change(pack);
            QCOMPARE(versionFor(pack), 2);
            QVERIFY(read(QByteArray::fromStdString(writePack(pack))) == pack);
        }
    }

    void versionOnePassesOverTheNewKeysAsItAlwaysDid()
    {
        Warnings warnings;
        const Pack pack =
            readPack(sample().replace("\"version\": 2", "\"version\": 1").toStdString(), warnings);
        QCOMPARE(versionFor(pack), 1);
        QVERIFY(!pack.kinds[3].indestructible);
        CHECK_CONTAINS(QString::fromStdString(
                           std::accumulate(warnings.begin(), warnings.end(), std::string())),
                       "kinds.wall.soft: ignored, as it needs \"version\": 2");
    }

    void namesAreReadLoosely()
    {
        QByteArray loose = sample();
        loose.replace("\"drop\": \"huge\"", "\"drop\": \" Huge\"")
            .replace("\"wide\"", "\"WIDE \"")
            .replace("\"slow\"", "\"Slow\"");
        loose.replace("\"goal\": \"core\"", "\"goal\": \"Core\"")
            .replace("\"backdrop\": \"tiles\"", "\"backdrop\": \"Tiles\"");
        loose.replace("image/png;base64,iVBORw0KGgo", "image/jpeg;BASE64,iVBORw0K\\nGgo");
        QVERIFY(read(loose) == read(sample()));
    }

    void mistakesNameThePlaceAndCause()
    {
        CHECK_CONTAINS(errorWith("\"until\": \"locks\"", "\"until\": \"lock\""),
                       "levels[0].groups.cage.until: unknown group \"lock\"; the nearest in "
                       "\"groups\" is \"locks\"");
        CHECK_CONTAINS(errorWith("\"goal\": \"core\"", "\"goal\": \"boss\""),
                       "levels[0].goal: unknown group");
        CHECK_CONTAINS(errorWith("\"wide\"", "\"wider\""),
                       "items.huge.effect: unknown effect \"wider\"; the nearest is \"wide\"");
        CHECK_CONTAINS(errorWith("2.5", "25"), "items.huge.amount: 25 is above the limit of 10");
        CHECK_CONTAINS(errorWith("\"slow\"", "\"HUGE\""), "duplicate key");
        CHECK_CONTAINS(errorWith("\"paper\"", "\"wood\""),
                       "levels[0].theme: expected \"night\" or");
        CHECK_CONTAINS(errorWith("\"picture\": \"tiles\"", "\"picture\": \"tile.png\""),
                       "kinds.red.picture: unknown picture");
        Warnings warnings;
        readPack(sample().replace("\"freeze\"", "\"freeze\", \"amount\": 2").toStdString(),
                 warnings);
        CHECK_CONTAINS(QString::fromStdString(warnings.at(0)), "items.slow.amount: ignored");
    }

    void aBadPictureIsNamed()
    {
        CHECK_CONTAINS(errorWith("data:image/png;base64,", "https://example.org/"),
                       "pictures.tiles: expected a picture as a data URL");
        CHECK_CONTAINS(errorWith("Ggo", "Ggo\\\"><"),
                       "pictures.tiles: the picture's data is not Base64 at its character 12");
        CHECK_CONTAINS(errorWithPicture("<svg/>"),
                       "pictures.tiles: the picture is neither a PNG nor a JPEG");
        for (const char* format : {"png", "jpeg"}) {
            const QByteArray file = noiseFile({64, 64}, format);
            QCOMPARE(errorWithPicture(file), QString());
            for (const qsizetype kept : {file.size() / 2, qsizetype{9}})
                CHECK_CONTAINS(errorWithPicture(file.left(kept)),
                               "pictures.tiles: the picture is damaged, or cut short");
        }
        CHECK_CONTAINS(errorWithPicture(noiseFile({2'049, 1}, "png")),
                       "pictures.tiles: the picture has 2049 × 1 pixels");
        CHECK_CONTAINS(
            errorWithPicture(noiseFile({1, 1}, "png") + QByteArray(limits::pictureBytes, 'x')),
            "pictures.tiles: the picture is larger than the limit of 2 MiB");
    }

    void aFileIsShrunkToFit()
    {
        const QByteArray small = noiseFile({30, 20}, "png");
        QCOMPARE(storedPicture(small, 64).bytes(), static_cast<std::size_t>(small.size()));
        QCOMPARE(decodePicture(storedPicture(noiseFile({300, 200}, "bmp"), 60)).size(),
                 QSize(60, 40));
        const Picture large = storedPicture(noiseFile({1'000, 800}, "png"), limits::pictureSide);
        QVERIFY(large.bytes() <= limits::pictureBytes);
        QCOMPARE(decodePicture(large).size(), QSize(1'000, 800));
        CHECK_CONTAINS(errorOf([] { storedPicture("notes", 60); }), "not a picture");
    }
};

RINGBRICK_SUITE(PlotJsonTest, QCoreApplication)
#include "plot_json_test.moc"
