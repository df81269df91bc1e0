#include "engine/analysis/problems.h"
#include "engine/formats/file_io.h"
#include "tests/engine/formats/peer_sets.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// As "wide 1.25 0": the effect, its amount and its seconds.
QString playOf(const Pack& pack, const char* drop)
{
    const ItemSet items(pack.items);
    const ItemSort& sort = items[items.sortOf(drop)];
    return QString("%1 %2 %3")
        .arg(QString::fromUtf8(QByteArrayView(infoOf(sort.effect).name)))
        .arg(sort.amount, 0, 'g', 5)
        .arg(sort.seconds);
}

bool isSealed(const Pack& pack, const Level& level)
{
    return std::ranges::any_of(findProblems(pack, level), [](const Problem& problem) {
        return problem.flaw.code == std::string_view("sealed");
    });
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
        QVERIFY(kinds.at("growing").grows);
        QVERIFY(kinds.at("soft wall").soft && !kinds.at("soft wall").scatters);
        QVERIFY(kinds.at("chaos wall").soft && kinds.at("chaos wall").scatters);
        QCOMPARE(kinds.at("healing 1").mostHits(), 3);
        QCOMPARE(joined(loaded.warnings), "");
        QCOMPARE(joined(loaded.assumptions),
                 "2 levels of 14 × 18 cells\nempty: \".\"\nsolid: \"#\", \"@\", \"E\"\n");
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
        // The game counts bytes.
        for (const auto& [row, x] : {std::pair{"\xe9"
                                               "d............",
                                               40},
                                     {"éd...........", 80}})
            QCOMPARE(m_files.load(lbreakoutLevel("", row, ".............."))
                         .pack.levels[0]
                         .blocks.at(0)
                         .x,
                     x);
    }

    void anLBreakoutSetEndsWhereItsGameEndsIt()
    {
        const QByteArray level = lbreakoutLevel("", "d.............", "..............");
        const QByteArray damaged = lbreakoutLevel("", "ddd", "..............");
        const std::vector<std::tuple<QByteArray, std::size_t, const char*>> cases = {
            {level + "\x1a", 1, "line 42: the text after the last level is ignored"},
            {level + "\nThanks\nfor playing", 1, "line 43: the text after the last level"},
            {level + level.left(200), 1, "line 57: the set breaks off in level 2; as in the game"},
            {level + "Lvl:\n" + level, 1, "line 42: expected \"Level:\", not \"Lvl:\"; as in"},
            {level + damaged + level, 1, "line 47: this row has 3 characters"},
            {level + level + damaged + level, 2, "the set ends after level 2 of 4"},
            {level + '\n' + level, 2, "line 42: the game ends the set at this blank line"},
            {level + level.toLower(), 2, "line 42: the game ends the set at this spelling"}};
        for (const auto& [set, levels, warning] : cases) {
            const LoadedPack loaded = m_files.load(set);
            QCOMPARE(loaded.pack.levels.size(), levels);
            CHECK_CONTAINS(joined(loaded.warnings), warning);
        }
        QCOMPARE(joined(m_files.load(level + "\n\n").warnings), "");
        CHECK_CONTAINS(m_files.refusal(damaged + level), "line 6: this row has 3 characters");
        CHECK_CONTAINS(m_files.refusal(level.left(200)), "the set breaks off in level 1");
    }

    void itemsHaveTheirGamesNumbers()
    {
        Pack pack = m_files.load(lbreakoutLevel("", "dddddddddddddd", "5+bmgW&?......")).pack;
        QCOMPARE(playOf(pack, "lbreakout:5"), "points 10000 0");
        QCOMPARE(playOf(pack, "wide"), "wide 1.25 0");
        QCOMPARE(playOf(pack, "multiball"), "extraBall 1 0");
        QCOMPARE(playOf(pack, "pierce"), "pierce 0 5");
        QCOMPARE(playOf(pack, "lbreakout:g"), "gold 1000 20");
        QCOMPARE(playOf(pack, "lbreakout:W"), "weak 0.4 10");
        QCOMPARE(playOf(pack, "lbreakout:&"), "extend 7 0");
        QCOMPARE(playOf(pack, "shield"), "shield 0 10"); // By way of the random one.

        pack.items.at("lbreakout:5").amount = 1'900;
        CHECK_CONTAINS(m_files.exported(pack, "lbreakout"), "\n3+bmgW&?......\n");
        QCOMPARE(m_files.lastExport.summary().size(), 1U);

        pack =
            m_files
                .load("<Set><Level><Line>1111</Line><Gift>GiftShrinkBar</Gift><Gift>GiftSplitBall"
                      "</Gift><Gift>GiftMagicWand</Gift><Gift>Gift300Points</Gift></Level></Set>")
                .pack;
        QCOMPARE(playOf(pack, "narrow"), "narrow 0.71429 0");
        QCOMPARE(playOf(pack, "multiball"), "multiball 2 0");
        QCOMPARE(playOf(pack, "kbreakout:GiftMagicWand"), "soften 0 0");
        QCOMPARE(playOf(pack, "kbreakout:Gift300Points"), "points 30 0");
        QVERIFY(m_files.load(m_files.exported(pack, "kbreakout")).pack == pack);
    }

    void whatRelease1ImportedStillGoesBack()
    {
        const QByteArray set =
            "Version: 1.00\n" + lbreakoutLevel("", "#@xy!Edddddddd", "......bg0+....");
        Pack pack = m_files.load(set).pack;
        pack.items.clear();
        for (Kind& kind : pack.kinds) {
            kind.soft = kind.scatters = kind.grows = false;
            kind.healsTo = 0;
        }
        QCOMPARE(m_files.exported(pack, "lbreakout"), set);
    }

    void anEnergyBallOpensSoftWalls()
    {
        const auto setWith = [](const QByteArray& bonuses) {
            return "Version: 1.00\nLevel:\nA\nB\nBricks:\nd#............\n##..!d........\n" +
                   QByteArray("..............\n").repeated(16) + "Bonus:\n..............\n" +
                   bonuses + '\n' + QByteArray("..............\n").repeated(16);
        };
        for (const auto& [bonuses, isOpen] : {std::pair{"..............", false},
                                              {"m.............", false},
                                              {".....m........", true},
                                              {".....?........", true},
                                              {"...m..........", true}}) {
            const Pack pack = m_files.load(setWith(bonuses)).pack;
            QCOMPARE(isSealed(pack, pack.levels[0]), !isOpen);
            QCOMPARE(m_files.exported(pack, "lbreakout"), setWith(bonuses));
        }
    }

    void rolesAreGivenByTheGamesCodes()
    {
        const QByteArray set = lbreakoutLevel("", "d#EQ..........", "+.............");
        LoadedPack loaded = m_files.load(set, {.symbols = {{"E"}, {"d", "Q"}, {"#"}}});
        QCOMPARE(described(loaded.pack.levels[0]),
                 "red 0,20 40x20 wide; soft wall 40,20 40x20; wall 120,20 40x20");
        QCOMPARE(joined(loaded.warnings), "");
        QCOMPARE(joined(loaded.assumptions),
                 "1 level of 14 × 18 cells\nempty: \".\", \"E\"\nsolid: \"Q\", \"d\"\n");
        QCOMPARE(m_files.load(set, {.symbols = {{"soft wall"}}}).pack.levels[0].brickCount(), 2);

        loaded = m_files.load("[level1]\nline1=..1m\nGiftAddLife=2\n", {.symbols = {{"."}, {"m"}}});
        QCOMPARE(described(loaded.pack.levels[0]), "red 60,0 30x15 life; strong 90,0 30x15 life");
        QVERIFY(KindIndex(loaded.pack.kinds).at("strong").indestructible);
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
        CHECK_CONTAINS(joined(m_files.lastExport.summary()),
                       "~/.local/share/kbreakout/levelsets/default.levelset");
        QVERIFY(again.contains("GiftAddBall"));
        QVERIFY(again.contains("A &amp; B"));
        QCOMPARE(m_files.load(again).pack.levels, loaded.pack.levels);
        QCOMPARE(
            described(m_files.load("[level1]\nline1=\nline2=-x\nGiftAddLife=1\n").pack.levels[0]),
            "exploding 30,15 30x15 life");
    }

    void theIniFormIsReadAsItsGameReadsIt()
    {
        const LoadedPack loaded = m_files.load("stray=1\n[General]\nline1=6\n"
                                               "[level2]\nline2=-2\nline1=1\nline4=4\n"
                                               "[level4]\nline1=4\n"
                                               "[level1]\nline1=5\nGfitAddBall=1\nThe end\n"
                                               "[level1]\n line1 = 3 \nGiftAddLife=many\n");
        QCOMPARE(loaded.pack.levels.size(), 2U);
        QCOMPARE(described(loaded.pack.levels[0]), "green 0,0 30x15");
        QCOMPARE(described(loaded.pack.levels[1]), "red 0,0 30x15; blue 30,15 30x15");
        for (const char* warning :
             {R"(line 1: "stray" is ignored)", R"(line 2: "[General]" is ignored)",
              R"(line 7: "line4" is ignored, as in the game, since there is no "line3")",
              R"(line 8: "level4" is ignored)", "comes again on line 15",
              R"(line 12: "GfitAddBall" is ignored)", R"(line 13: "The end" is ignored)",
              R"(line 16: "many" is no whole number)"})
            CHECK_CONTAINS(joined(loaded.warnings), warning);
        CHECK_CONTAINS(m_files.refusal("[level2]\nline1=1\n"), "line 1: the set has no [level1]");
    }

    void xmlThatItsGamePlaysOpens()
    {
        const LoadedPack loaded = m_files.load(
            "<Set><Level><Line Number='x'/><Line>12</Line><Line>  </Line>\n<Gift/>"
            "<Gift Type='GiftAddLife' Position='top'/>\n"
            "<Gift Type='GiftAddLife'>1,1</Gift><Gift Type='GiftStickyBar'>1,1</Gift></Level>\n"
            "<!-- more -->\n<Level/>\n<Level><Line>1</Line></Level></Set>");
        QCOMPARE(described(loaded.pack.levels[0]), "red 0,0 30x15 sticky; blue 30,0 30x15 life");
        QCOMPARE(loaded.pack.levels.size(), 3U);
        for (const char* warning : {R"(line 1: "x" is no whole number)", "line 2: a gift without",
                                    R"("top" is not)", "line 4: the game ends the set at this text",
                                    "line 5: the game ends the set at this level"})
            CHECK_CONTAINS(joined(loaded.warnings), warning);
    }

    void brokenXmlIsPlaced()
    {
        CHECK_CONTAINS(m_files.refusal("<KBreakOutLevelSet>\n<Level>\n<Line>11"),
                       "line 3, column 9: the file breaks off");
        CHECK_CONTAINS(
            m_files.refusal(
                "<KBreakOutLevelSet>\n<Level>\n<Line Number='1001'/></Level></KBreakOutLevelSet>"),
            "line 3: the row's number is past the limit of 1000");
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
        QTest::addColumn<QStringList>("sealed"); // Behind walls that nothing removes.
        QTest::newRow("LBreakoutHD")
            << "/usr/share/games/lbreakouthd/levels" << QByteArray("lbreakout")
            << QList{3'420, 456'350, 87'630} << QStringList{"Blues 13", "Blues 16", "Choices 5"};
        QTest::newRow("KBreakOut") << "/usr/share/kbreakout/levelsets" << QByteArray("kbreakout")
                                   << QList{22, 3'607, 374} << QStringList();
    }

    void debiansSetsOpenAndComeBack()
    {
        QFETCH(QString, folder);
        QFETCH(QByteArray, format);
        QFETCH(QList<int>, totals);
        QFETCH(QStringList, sealed);
        if (!QDir(folder).exists() && !qEnvironmentVariableIsSet("RINGBRICK_NEEDS_PEERS"))
            QSKIP("The game is not installed");
        std::vector<Pack> packs;
        QStringList foundSealed;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            const Pack& pack = packs.emplace_back(loadPack(file.filePath()).pack);
            const Pack back = m_files.load(m_files.exported(pack, format.constData())).pack;
            QVERIFY2(back.levels == pack.levels, qPrintable(file.fileName()));
            QVERIFY2(back.kinds == pack.kinds, qPrintable(file.fileName()));
            QVERIFY2(back.items == pack.items, qPrintable(file.fileName()));
            QCOMPARE(m_files.lastExport.summary().size(), format == "kbreakout" ? 1U : 0U);
            const ItemSet items(pack.items);
            for (int number = 1; const Level& level : pack.levels) {
                for (const std::string& drop : possibleDrops(level, pack.items))
                    QVERIFY2(items.find(drop), drop.c_str());
                if (isSealed(pack, level))
                    foundSealed.append(QString("%1 %2").arg(file.fileName()).arg(number));
                ++number;
            }
        }
        QCOMPARE(foundSealed, sealed);
        const std::array<int, 3> found = totalsOf(packs);
        QCOMPARE(QList<int>(found.begin(), found.end()), totals);
    }
};

RINGBRICK_SUITE(PeerGamesTest, QCoreApplication)
#include "peer_games_test.moc"
