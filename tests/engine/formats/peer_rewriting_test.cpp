#include "engine/formats/file_io.h"
#include "engine/formats/peers/code_book.h"
#include "engine/game/random.h"
#include "tests/engine/formats/peer_sets.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

QByteArray oddLBreakoutSet()
{
    return lbreakoutLevel("One ", "dE#  v*......Kd", "+.m..g3......l") +
           lbreakoutLevel("", "ab.cxyefghijk.", "?*<>pwsb-10~W.") + '\n' +
           lbreakoutLevel("Three", "..Q.....ddd...", "..............") + "Thanks for playing\n";
}

constexpr auto plainXmlSet = R"(<?xml version="1.0" encoding="UTF-8"?>
<KBreakOutLevelSet>
  <Level Name="A">
    <Line Number="3">1111</Line>
    <Line>-22-</Line>
    <Gift Type="GiftAddLife">6</Gift>
  </Level>
  <Level Name="B">
    <Line>uxm</Line>
  </Level>
</KBreakOutLevelSet>
)";

constexpr auto oddXmlSet = R"(<!-- Mine --><Set>
<Level Theme='x'><Name>A</Name><Line Number='9' Bricks='1&amp;2'/><Line/><Line Number='9'>-33</Line>
<Gift Type='GiftAddBall' Position='1,9'/><Gift Type='GiftAddLife'>5,9</Gift>
<Line Number='2'>
  456456456456
</Line><Gift><Type>GiftStickyBar</Type><Count>2</Count></Gift></Level>
<!-- More -->
<Level/>
<Level><Line>11<!-- c -->11111111</Line><Line><Number>5</Number><Bricks>hh</Bricks></Line>
<Gift Type='Gift300Points' Count='2' Position='1,1'/><Gift>GiftMagicEye</Gift></Level></Set>)";

constexpr auto plainIniSet = "# Mine\n[level1]\nline1=\nline2=1111\nGiftAddLife=4\n\n"
                             "# Hard\n[level2]\nline1=uxm\n";

constexpr auto oddIniSet =
    "[General]\nname=x\n[level2]\nGiftAddBall=1\nline2 = 123456\nline1 = hh\n"
    "stray\n[level1]\nline1=11111\nGiftAddLife=3\n[level3]\n[level1]\n"
    "line2=2222\nGiftAddLife=1";

/// What is to come back: the top brick of each cell, and the drops in or out of their places.
QStringList levelsToCompare(const Pack& pack, bool holdsNames, bool holdsPlaces)
{
    QStringList all;
    for (const Level& level : pack.levels) {
        std::map<std::pair<double, double>, const Block*> cells;
        for (const Block& block : level.blocks)
            cells[{block.y, block.x}] = &block;
        Level sorted;
        std::multiset<std::string> drops;
        for (const auto& [cell, block] : cells) {
            sorted.blocks.push_back(*block);
            if (!holdsPlaces)
                drops.insert(std::exchange(sorted.blocks.back().drop, {}));
        }
        all.append(described(sorted) + joined({drops.begin(), drops.end()}));
        if (holdsNames)
            all.append(joined({level.name, level.author}));
    }
    return all;
}

template <class List>
auto& anyOf(List& list, Random& random)
{
    return list[random.below(static_cast<int>(std::size(list)))];
}

void editAtRandom(Pack& pack, const CodeBook& book, Random& random)
{
    static constexpr std::array names = {"",          "Level:",   "Bricks:",   " a  b ",
                                         "\"'<&>]]>", "</Level>", "[level9]=", "日本\té"};
    const auto anyPlace = [&](std::size_t count) {
        return pack.levels.begin() + random.below(static_cast<int>(count));
    };
    Level& level = anyOf(pack.levels, random);
    const Vec2 cell = book.cell();
    Block block{random.below(book.columns) * cell.x, random.below(book.rows) * cell.y, cell.x,
                cell.y};
    if (!level.blocks.empty() && random.below(2) == 0)
        block = anyOf(level.blocks, random);
    const auto clear = [&] {
        std::erase_if(level.blocks,
                      [&](const Block& each) { return each.box().center == block.box().center; });
    };
    switch (random.below(10)) {
    case 0:
        level.name = anyOf(names, random);
        level.author = anyOf(names, random);
        break;
    case 1:
        std::swap(level, anyOf(pack.levels, random));
        break;
    case 2:
        if (pack.levels.size() > 1)
            pack.levels.erase(anyPlace(pack.levels.size()));
        break;
    case 3:
        pack.levels.insert(anyPlace(pack.levels.size() + 1),
                           random.below(2) == 0 ? Level(level) : Level{book.settings});
        break;
    case 4:
    case 5:
        clear();
        break;
    default:
        clear();
        block.kind = anyOf(pack.kinds, random).name;
        // Chance puts no gift on an unbreakable brick.
        if (block.kind == "unbreakable" || random.below(2) == 0)
            block.drop =
                block.kind == "unbreakable" ? "" : book.dropOf(anyOf(book.items, random).code);
        level.blocks.push_back(block);
    }
}

int linesChanged(const QByteArray& before, const QByteArray& after)
{
    const QByteArrayList old = before.split('\n');
    const QByteArrayList now = after.split('\n');
    int count = 0;
    for (qsizetype line = 0; line < std::max(old.size(), now.size()); ++line)
        count += old.value(line) == now.value(line) ? 0 : 1;
    return count;
}

} // namespace

class PeerRewritingTest : public QObject {
    Q_OBJECT

    Converter m_files;
    Conversion m_last;

    QByteArray like(const Pack& pack, const QByteArray& source, const ImportOptions& options = {})
    {
        writeFile(m_files.filePath("default.levelset"), source);
        m_last = {};
        return bytesLike(pack, m_files.filePath("default.levelset"), options, m_last);
    }

    QByteArray edited(const QByteArray& source,
                      const std::function<void(std::vector<Level>&)>& edit)
    {
        Pack pack = m_files.load(source).pack;
        edit(pack.levels);
        return like(pack, source);
    }

    void checkUntouchedAndABrickALevel(const QByteArray& source)
    {
        Pack pack = m_files.load(m_files.exported(m_files.load(source).pack, "bricks")).pack;
        QCOMPARE(like(pack, source), source);
        QCOMPARE(joined(m_last.summary()), "");
        pack.kinds.push_back({"mine", {}, 3});
        pack.kinds.push_back({"plain"});
        int changed = 0;
        for (Level& level : pack.levels) {
            if (level.blocks.empty())
                continue;
            std::string& kind = level.blocks.back().kind;
            kind = kind.starts_with("strong") ? "plain" : "mine";
            ++changed;
        }
        QCOMPARE(linesChanged(source, like(pack, source)), changed);
    }

    static void addSets()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("LBreakout") << oddLBreakoutSet();
        QTest::newRow("plain XML") << QByteArray(plainXmlSet);
        QTest::newRow("odd XML") << QByteArray(oddXmlSet);
        QTest::newRow("plain INI") << QByteArray(plainIniSet);
        QTest::newRow("odd INI") << QByteArray(oddIniSet);
    }

private slots:
    void everySavedFormKeepsItsBytes_data() { addSets(); }

    void everySavedFormKeepsItsBytes()
    {
        QFETCH(QByteArray, source);
        const QByteArray wide = QStringEncoder("UTF-16LE").encode(u'\ufeff' + QString(source));
        for (const QByteArray& saved :
             {source, QByteArray(source).replace("\n", "\r\n"), QByteArray("\xef\xbb\xbf" + source),
              source.trimmed(), wide})
            checkUntouchedAndABrickALevel(saved);
    }

    void debiansSetsKeepTheirBytes()
    {
        for (const char* folder :
             {"/usr/share/kbreakout/levelsets", "/usr/share/games/lbreakouthd/levels"}) {
            if (!QDir(folder).exists() && !qEnvironmentVariableIsSet("RINGBRICK_NEEDS_PEERS"))
                QSKIP("The game is not installed");
            const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files) {
                checkUntouchedAndABrickALevel(readFile(file.filePath()));
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(file.fileName()));
            }
        }
    }

    void randomEditsAreReadBack_data() { addSets(); }

    void randomEditsAreReadBack()
    {
        QFETCH(QByteArray, source);
        const LoadedPack loaded = m_files.load(source);
        const bool isIni = source.contains("[level");
        const bool holdsPlaces = source.contains("Bonus:");
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Pack pack = loaded.pack;
            for (int edit = 0; edit <= seed % 25; ++edit)
                editAtRandom(pack, loaded.format->codeBook(), random);
            if (std::ranges::all_of(pack.levels,
                                    [](const Level& level) { return level.blocks.empty(); }))
                continue; // No game would know it for a set.
            const QByteArray written = like(pack, source);
            // That one has two bricks in a cell, of which a new level keeps one.
            QVERIFY(!m_last.losesBricks() || source == oddXmlSet);
            const QStringList wanted = levelsToCompare(pack, !isIni, holdsPlaces);
            const QStringList found =
                levelsToCompare(m_files.load(written).pack, !isIni, holdsPlaces);
            if (found != wanted)
                qWarning("Seed %d gave\n%s", seed, written.constData());
            QCOMPARE(found, wanted);
        }
    }

    void lbreakoutLevelsComeAndGo()
    {
        const QByteArray first = lbreakoutLevel("Caf\xe9", "d............dd", ".+............");
        const QByteArray second = lbreakoutLevel("B", "EE............", "..............");
        const auto saved = [](const QByteArray& levels) {
            return QByteArray("Version: 1.1\n" + levels + "\x1a").replace("\n", "\r\n");
        };
        const QByteArray source = saved(first + second);
        QCOMPARE(edited(source, [](auto& levels) { std::swap(levels[0], levels[1]); }),
                 saved(second + first));
        QCOMPARE(edited(source, [](auto& levels) { levels.pop_back(); }), saved(first));
        QCOMPARE(edited(source,
                        [](auto& levels) {
                            levels.push_back(levels[0]);
                            levels[2].name = "Thé\nBricks:";
                        }),
                 saved(first + second +
                       lbreakoutLevel("Th\xe9 Bricks:", "d............d", "..............")));
        CHECK_CONTAINS(joined(m_last.summary()), "a name is put on one line");
        const QByteArray longNamed =
            edited(source, [](auto& levels) { levels[1].name = std::string(5'000, 'a'); });
        QCOMPARE(m_files.load(longNamed).pack.levels.at(1).name.size(), 1'000U);
    }

    void xmlGrowsInItsOwnStyle()
    {
        const QByteArray written = edited(plainXmlSet, [](std::vector<Level>& levels) {
            levels[0].blocks[0].drop = "wide";
            levels[0].blocks.push_back({0, 60, 30, 15, "red"});
            levels.push_back({levels[1].settings(), {{30, 15, 30, 15, "blue"}}});
            levels[2].name = "<C>\n";
        });
        QCOMPARE(written,
                 QByteArray(plainXmlSet)
                     .replace("-22-</Line>", "-22-</Line>\n    <Line>1-------------------</Line>")
                     .replace(">6</Gift>",
                              ">5</Gift>\n    <Gift Type=\"GiftEnlargeBar\" Position=\"1,3\"/>")
                     .replace("</KBreak",
                              "  <Level Name=\"&lt;C&gt;&#10;\">\n    <Line Number=\"2\">"
                              "-2------------------</Line>\n  </Level>\n</KBreak"));
        QCOMPARE(joined(m_last.summary()), "");
    }

    void iniSectionsAreRenumbered()
    {
        QCOMPARE(edited(plainIniSet, [](auto& levels) { levels.erase(levels.begin()); }),
                 "# Mine\n# Hard\n[level1]\nline1=uxm\n");
        QCOMPARE(edited(plainIniSet,
                        [](std::vector<Level>& levels) {
                            levels.push_back(
                                {levels[1].settings(), {{0, 15, 30, 15, "red", 0, "wide"}}});
                            levels[2].name = "C";
                        }),
                 QByteArray(plainIniSet) +
                     "\n[level3]\nline1=\nline2=1-------------------\nGiftEnlargeBar=1\n");
        QCOMPARE(joined(m_last.summary()),
                 "a level's name and author are left out\na gift's place is left to chance\n");
        QCOMPARE(edited("[level2]\nline1=2\n[level1]\nline1=1\n",
                        [](auto& levels) { std::swap(levels[0], levels[1]); }),
                 "[level1]\nline1=2\n[level2]\nline1=1\n");
    }

    void whatTheGameSkipsIsNotWoken()
    {
        const QByteArray source = "[level1]\nline1=1\nline3=3\n[level3]\nline1=1\n";
        CHECK_CONTAINS(
            errorOf([&] { edited(source, [](auto& levels) { levels.push_back(levels[0]); }); }),
            "line 4: the game ignores this");
        CHECK_CONTAINS(
            errorOf([&] { edited(source, [](auto& levels) { levels[0].blocks[0].y = 15; }); }),
            "line 3: the game ignores this");
    }

    void whatDoesNotFitIsNamed_data() { addSets(); }

    void whatDoesNotFitIsNamed()
    {
        QFETCH(QByteArray, source);
        Pack pack = m_files.load(source).pack;
        pack.author = "Me";
        Level& level = pack.levels[0];
        level.lives = 9;
        level.goal = "g";
        level.blocks[0].properties["mine"] = true;
        level.blocks[0].angle = 10;
        Block far = level.blocks[0];
        far.y = 30 * far.h;
        level.blocks.push_back(far);
        QCOMPARE(like(pack, source), source);
        QVERIFY(m_last.losesBricks());
        for (const char* note : {"pack's author", "own settings", "goal", "brick's own properties",
                                 "turned", "a block beyond"})
            CHECK_CONTAINS(joined(m_last.summary()), note);
    }

    void chosenRolesKeepTheirCodes()
    {
        const ImportOptions options{.symbols = {{"e"}, {"d"}}};
        const QByteArray source = lbreakoutLevel("", "de............", "..............");
        Pack pack = m_files.load(source, options).pack;
        pack.levels[0].blocks.push_back({80, 20, 40, 20, "red"});
        QCOMPARE(like(pack, source, options),
                 lbreakoutLevel("", "ded...........", ".............."));
    }

    void bricksBeyondTheFieldStay()
    {
        const QByteArray source = "<Set><Level><Line Number='24'>1" + QByteArray("-").repeated(20) +
                                  "2</Line></Level></Set>";
        QCOMPARE(edited(source, [](auto& levels) { levels[0].blocks[0].kind = "blue"; }),
                 QByteArray(source).replace(">1", ">2"));
        QVERIFY(!m_last.losesBricks());
    }
};

RINGBRICK_SUITE(PeerRewritingTest, QCoreApplication)
#include "peer_rewriting_test.moc"
