#include "engine/formats/file_io.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QByteArray lbreakoutLevel(const QByteArray& title, const QByteArray& bricks,
                          const QByteArray& bonuses)
{
    const QByteArray blank = "..............\n";
    return "Level:\nRingbrick\n" + title + "\nBricks:\n" + blank + bricks + '\n' +
           blank.repeated(16) + "Bonus:\n" + blank + bonuses + '\n' + blank.repeated(16);
}

std::array<int, 3> totalsOf(const std::vector<Pack>& packs)
{
    std::array<int, 3> totals{};
    for (const Pack& pack : packs) {
        for (const Level& level : pack.levels)
            totals = {totals[0] + 1, totals[1] + level.brickCount(),
                      totals[2] + indestructibleCount(level, KindIndex(pack.kinds))};
    }
    return totals;
}

} // namespace

class PeerGamesTest : public QObject {
    Q_OBJECT

    Converter m_files;

private slots:
    void anLBreakoutSetComesBackByteForByte()
    {
        const QByteArray set = "Version: 1.20\n" +
                               lbreakoutLevel("Één", "dEvz*!.......K", "+.g3.........l") +
                               lbreakoutLevel("", "#@abcxyefghijk", "?*<>pwmsb-10~W");
        const LoadedPack loaded = m_files.load(set);
        QCOMPARE(described(loaded.pack.levels[0]),
                 "red 0,20 40x20 wide; wall 40,20 40x20; invisible 80,20 40x20 lbreakout:g; "
                 "healing 3 120,20 40x20 lbreakout:3; explosive 160,20 40x20; growing 200,20 "
                 "40x20; grown pink 520,20 40x20 life");
        const KindIndex kinds(loaded.pack.kinds);
        QVERIFY(kinds.at("wall").indestructible);
        QVERIFY(kinds.at("invisible").hidden);
        QVERIFY(kinds.at("explosive").explosive);
        QVERIFY(kinds.at("healing 3").staysBroken);
        CHECK_CONTAINS(joined(loaded.warnings), "plays as points (3 times)");
        QCOMPARE(m_files.exported(m_files.load(m_files.exported(loaded.pack, "bricks")).pack,
                                  "lbreakout"),
                 set);
        QCOMPARE(joined(m_files.lastExport.summary()), "");
    }

    void lbreakoutsOdditiesAreRead()
    {
        const QByteArray level = lbreakoutLevel("Caf\xe9", "d............dd", ".+............");
        const LoadedPack loaded = m_files.load(QByteArray(level + "\n\n").replace("\n", "\r\n"));
        QCOMPARE(loaded.pack.levels[0].name, "Café");
        QCOMPARE(loaded.pack.levels[0].blocks.size(), 2U);
        CHECK_CONTAINS(joined(loaded.warnings), "past the 14th column");
        CHECK_CONTAINS(joined(loaded.warnings), "bonus on an empty cell");
        CHECK_CONTAINS(m_files.refusal(level + level.left(200)),
                       "line 57: the set breaks off in level 2");
        CHECK_CONTAINS(m_files.refusal(lbreakoutLevel("", "ddd", "")),
                       "line 6: this row has 3 characters");
        CHECK_CONTAINS(m_files.refusal(level + "Lvl:\n"), "line 42: expected \"Level:\"");
    }

    void ourOwnLevelsFindTheGamesGrid()
    {
        Level level = rectLevel();
        level.name = "Two\nlines";
        level.blocks = {{50, 40, 50, 20, "red", 0, "wide"},
                        {700, 60, 50, 20, "tough", 0, "coin"},
                        {100, 40, 50, 20, "steel"}};
        const Level back =
            m_files.load(m_files.exported(packOf(level), "lbreakout")).pack.levels[0];
        QCOMPARE(described(back),
                 "red 0,40 40x20 wide; wall 40,40 40x20; strong 3 520,60 40x20 points");
        QCOMPARE(back.name, "Two lines");

        level.blocks = {{24, 60, 50, 20, "red"}, {78, 60, 50, 20, "red"}, {186, 84, 50, 20, "red"}};
        QCOMPARE(m_files.exported(packOf(level), "csv").split('\n').at(2).left(10), "red,red,0,");
    }

    void losingBricksTakesConsent()
    {
        const std::vector<std::pair<Block, const char*>> cases = {
            {{125, 0, 50, 20, "red"}, "off the grid"},
            {{100, 0, 50, 20, "red", 30}, "turned"},
            {{0, 0, 50, 20, "red"}, "another has its cell"},
            {{0, 500, 50, 20, "red"}, "beyond"}};
        for (const auto& [block, cause] : cases) {
            Level level = rectLevel();
            level.blocks = {{0, 0, 50, 20, "red"}, {50, 0, 50, 20, "red"}, block};
            for (const char* format : {"lbreakout", "kbreakout"}) {
                QFile::remove(m_files.filePath("output"));
                CHECK_CONTAINS(errorOf([&] { m_files.exported(packOf(level), format); }), cause);
                QVERIFY(!QFile::exists(m_files.filePath("output")));
                QVERIFY(m_files.load(m_files.exported(packOf(level), format, true))
                            .pack.levels[0]
                            .brickCount() >= 2);
            }
        }
        CHECK_CONTAINS(errorOf([&] { m_files.exported(samplePack().only(1), "csv"); }),
                       "a grid has no rings");
    }

    void aKBreakOutSetIsReadInEverySpelling()
    {
        const LoadedPack loaded =
            m_files.load("<Set><Level Name='A &amp; B'><Line Number='2' Bricks='1u'/><!-- - "
                         "--><Line><Bricks>-m.</Bricks></Line>"
                         "<Gift Type='GiftAddBall' Position='1,2'/><Gift "
                         "Type='GiftMagicEye'>2,3</Gift><Gift><Type>GiftAddLife</Type><Count>3</"
                         "Count></Gift></Level></Set>");
        const QString expected = "red 0,15 30x15 multiball; unbreakable 30,15 30x15; strong 30,30 "
                                 "30x15 kbreakout:GiftMagicEye; red 60,30 30x15 life";
        QCOMPARE(described(loaded.pack.levels[0]), expected);
        CHECK_CONTAINS(joined(loaded.warnings), "no brick to hold it is left out (2 times)");
        const QByteArray again = m_files.exported(loaded.pack, "kbreakout");
        QVERIFY(again.contains("GiftAddBall"));
        QVERIFY(again.contains("A &amp; B"));
        QCOMPARE(m_files.load(again).pack.levels, loaded.pack.levels);
        QCOMPARE(
            described(m_files.load("[level1]\nline1=\nline2=-x\nGiftAddLife=1\n").pack.levels[0]),
            "exploding 30,15 30x15 life");
    }

    void brokenXmlIsPlaced()
    {
        CHECK_CONTAINS(m_files.refusal("<KBreakOutLevelSet>\n<Level>\n<Line>11"),
                       "line 3, column 9: the file breaks off");
        CHECK_CONTAINS(
            m_files.refusal(
                "<KBreakOutLevelSet>\n<Level>\n<Line Number='x'/></Level></KBreakOutLevelSet>"),
            "line 3: \"Number\" must be a number");
        CHECK_CONTAINS(m_files.refusal("<!DOCTYPE a [<!ENTITY b 'c'>]><KBreakOutLevelSet/>"),
                       "entities are not allowed");
        CHECK_CONTAINS(m_files.refusal("<KBreakOutLevelSet>" + QByteArray("<a>").repeated(99)),
                       "limit of 64");
    }

    void aReadingCanBeCancelled()
    {
        writeFile(m_files.filePath("set"),
                  lbreakoutLevel("", "dddddddddddddd", "..............").repeated(10));
        Conversion conversion;
        double reached = 0;
        conversion.onProgress = [&](double share) { return (reached = share) < 0.45; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadPack(m_files.filePath("set"), {}, conversion));
        QCOMPARE(reached, 0.5);
    }

    void debiansSetsOpenAndComeBack_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QList<int>>("totals");
        QTest::newRow("LBreakoutHD") << "/usr/share/games/lbreakouthd/levels"
                                     << QByteArray("lbreakout") << QList{3'420, 456'350, 87'630};
        QTest::newRow("KBreakOut")
            << "/usr/share/kbreakout/levelsets" << QByteArray("kbreakout") << QList{22, 3'607, 374};
    }

    void debiansSetsOpenAndComeBack()
    {
        QFETCH(QString, folder);
        QFETCH(QByteArray, format);
        QFETCH(QList<int>, totals);
        if (!QDir(folder).exists() && !qEnvironmentVariableIsSet("RINGBRICK_NEEDS_PEERS"))
            QSKIP("The game is not installed");
        std::vector<Pack> packs;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            const Pack& pack = packs.emplace_back(loadPack(file.filePath()).pack);
            const Pack back = m_files.load(m_files.exported(pack, format.constData())).pack;
            QVERIFY2(back.levels == pack.levels, qPrintable(file.fileName()));
            QVERIFY2(back.kinds == pack.kinds, qPrintable(file.fileName()));
        }
        const std::array<int, 3> found = totalsOf(packs);
        QCOMPARE(QList<int>(found.begin(), found.end()), totals);
    }
};

RINGBRICK_SUITE(PeerGamesTest, QCoreApplication)
#include "peer_games_test.moc"
