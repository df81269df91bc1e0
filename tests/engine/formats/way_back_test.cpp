#include "engine/formats/file_io.h"
#include "engine/game/random.h"
#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/game_files.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QStringEncoder>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

void setCell(Level& level, int column, int row, const std::string& kind)
{
    std::erase_if(level.blocks, [&](const Block& block) {
        return block.x == column * 50 && block.y == row * 20;
    });
    if (!kind.empty())
        level.blocks.push_back({column * 50.0, row * 20.0, 50, 20, kind});
}

Level levelOfOneRow(const Pack& pack, const char* name)
{
    Level level{pack.levels[0].settings()};
    level.name = name;
    for (int column = 0; column < 3; ++column)
        setCell(level, column, 0, pack.kinds[0].name);
    return level;
}

} // namespace

/// Writing levels into a game's own text.
class WayBackTest : public QObject {
    Q_OBJECT

    Converter m_files;
    Conversion m_last;

    template <class Edit>
    QByteArray edited(const QByteArray& content, const Edit& edit,
                      const ImportOptions& options = {})
    {
        // As it would be in between.
        Pack pack =
            m_files.load(m_files.exported(m_files.load(content, options).pack, "bricks")).pack;
        edit(pack);
        writeFile(m_files.filePath("game"), content);
        m_last = {};
        return bytesLike(pack, m_files.filePath("game"), {}, m_last);
    }

    QByteArray withLevelAdded(const QByteArray& content, const char* name = "Moat",
                              const ImportOptions& options = {})
    {
        return edited(
            content, [&](Pack& pack) { pack.levels.push_back(levelOfOneRow(pack, name)); },
            options);
    }

    QString summary() const { return joined(m_last.summary()); }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("QRegularExpression")); }

    void noEditKeepsEveryByte_data() { addRowForEachForm(); }

    void noEditKeepsEveryByte()
    {
        QFETCH(QByteArray, content);
        for (const QByteArray& saved :
             {content, "\xef\xbb\xbf" + QByteArray(content).replace("\n", "\r\n")}) {
            QCOMPARE(edited(saved, [](Pack&) {}), saved);
            QCOMPARE(summary(), "");
        }
    }

    void oneBrickChangesOneLine_data() { addRowForEachForm(); }

    void oneBrickChangesOneLine()
    {
        QFETCH(QByteArray, content);
        const QString text = QString(content).replace("\n", "\r\n");
        const auto wide = [](const QString& each) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(each);
        };
        const auto edit = [](Pack& pack) {
            pack.levels[0].blocks.back().kind = pack.kinds[1].name;
        };
        const QByteArray written = edited(text.toUtf8(), edit);
        QCOMPARE(summary(), "");
        const QStringList before = text.split(u'\n');
        const QStringList after = QString(written).split(u'\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
        QCOMPARE(edited(wide(text), edit), wide(written));
    }

    void anyEditsAreReadBack_data() { addRowForEachForm(); }

    void anyEditsAreReadBack()
    {
        QFETCH(QByteArray, content);
        // An edit may tip the guess between 0 and -1.
        ImportOptions sameRoles;
        for (const LoadedPack first = m_files.load(content);
             const LegendEntry& entry : first.legend) {
            if (entry.symbol == u'0' || entry.symbol == u"-1")
                sameRoles.symbols.choose(entry.symbol, entry.role);
        }
        Random random(7);
        for (int trial = 0; trial < 12; ++trial) {
            Pack wanted;
            const QByteArray written = edited(content, [&](Pack& pack) {
                std::vector<Level>& levels = pack.levels;
                if (trial % 4 == 1)
                    levels.insert(levels.begin() + random.below(2), Level(levels.back()));
                else if (trial % 4 == 2)
                    std::ranges::reverse(levels);
                else if (trial % 4 == 3 && levels.size() > 1)
                    levels.erase(levels.begin() + random.below(2));
                for (int change = 0; change < 4; ++change) {
                    Level& level = levels[random.below(int(levels.size()))];
                    const int column = 1 + random.below(5);
                    const int row = random.below(3);
                    const int kind = random.below(4);
                    setCell(level, column, row, kind == 3 ? "" : pack.kinds[kind].name);
                }
                wanted = pack;
            });
            // Not every form shows how its levels are parted.
            if (trial % 2 == 1 && summary().contains("not show how to"))
                continue;
            QVERIFY2(!m_last.losesBricks(), qPrintable(summary() + written));
            QVERIFY2(cellsOf(m_files.load(written, sameRoles).pack) == cellsOf(wanted),
                     qPrintable(cellsOf(wanted) + u'\n' + written));
        }
    }

    void anAddedLevelFollowsTheFilesStyle()
    {
        QCOMPARE(
            withLevelAdded("Level 01: Hall\r\n1.1\r\n\r\nLevel 02: Stair\r\n.1.\r\n"),
            "Level 01: Hall\r\n1.1\r\n\r\nLevel 02: Stair\r\n.1.\r\n\r\nLevel 03: Moat\r\n111\r\n");
        QCOMPARE(withLevelAdded("1.1\n1..\n===\n.1.\n..1"),
                 "1.1\n1..\n===\n.1.\n..1\n===\n111\n...");
        QCOMPARE(withLevelAdded("1.1\n1..\n.1.\n..1\n", "", {.table = {.rows = 2}}),
                 "1.1\n1..\n.1.\n..1\n111\n...\n");
        QCOMPARE(withLevelAdded("levels = [\n  {id: 1, name: 'Hall', map: ['1.1', '1..']} // "
                                "first\n];\nNUM_LEVELS = 1;"),
                 "levels = [\n  {id: 1, name: 'Hall', map: ['1.1', '1..']}, // first\n  {id: 2, "
                 "name: 'Moat', map: ['111', '...']}\n];\nNUM_LEVELS = 2;");
        QCOMPARE(withLevelAdded(
                     "hall = ['1.1', '1..']\nstair = ['.1.', '..1']\nlevels = [stair, hall]\n"),
                 "hall = ['1.1', '1..']\nstair = ['.1.', '..1']\nlevel3 = ['111', '...']\nlevels = "
                 "[stair, hall, level3]\n");
        QCOMPARE(
            withLevelAdded("int all[2][2][3] = {\n{{1,0,1},{1,0,0}},\n{{0,1,0},{0,0,1}}\n};"),
            "int all[3][2][3] = {\n{{1,0,1},{1,0,0}},\n{{0,1,0},{0,0,1}},\n{{1,1,1},{0,0,0}}\n};");
    }

    void aRemovedLevelTakesItsCommentAndItsNumber()
    {
        const auto dropFirst = [](Pack& pack) { pack.levels.erase(pack.levels.begin()); };
        QCOMPARE(edited("import x\n\n# easy\nlevel1 = ['1.1', '1..']\n\n# hard\nlevel2 = ['.1.', "
                        "'..1']\n\nlevels = [level1, level2]\n",
                        dropFirst),
                 "import x\n\n# hard\nlevel1 = ['.1.', '..1']\n\nlevels = [level1]\n");
    }

    void aLevelGrowsWhereItsFormAllows()
    {
        const auto grow = [](Pack& pack) { setCell(pack.levels[0], 2, 2, "1"); };
        QCOMPARE(edited("3 2\n1 0 1\n0 1 0\n", grow), "3 3\n1 0 1\n0 1 0\n0 0 1\n");
        QCOMPARE(edited("1 11\n1\n", grow), "1 11\n1\n  1 \n");
        QCOMPARE(
            edited("{\"rows\": 2, \"brickCount\": 3, \"map\": [\n  [1, 0, 1],\n  [0, 1, 0]\n]}",
                   grow),
            "{\"rows\": 3, \"brickCount\": 4, \"map\": [\n  [1, 0, 1],\n  [0, 1, 0],\n  [0, 0, "
            "1]\n]}");
        const QByteArray sized = "int map[2][3] = {{1, 0, 1}, {0, 1, 0}};";
        QCOMPARE(edited(sized, grow), sized);
        QVERIFY(m_last.losesBricks());
        CHECK_CONTAINS(summary(), "beyond the 3 × 2 cells");
    }

    void theChoicesOfTheImportAreKept()
    {
        QCOMPARE(edited("xrx\nxPx\n", [](Pack& pack) { pack.levels[0].blocks[0].x = 0; },
                        {.symbols = {{"x", "P"}}}),
                 "rxx\nxPx\n");
    }

    void aKindIsWrittenAsTheGameKnowsIt()
    {
        const auto paint = [](const char* name) {
            return [name](Pack& pack) {
                pack.kinds.push_back({name, pack.kinds[0].color});
                setCell(pack.levels[0], 1, 0, name);
            };
        };
        QCOMPARE(edited("01 00 02\n01 01 01", paint("7")), "01 07 02\n01 01 01");
        QCOMPARE(edited("enum C {NONE, RED, GOLD};\nC map[][3] = {{C::RED, C::NONE, C::RED}, "
                        "{C::RED, C::RED, C::RED}};",
                        paint("GOLD"))
                     .count("C::GOLD"),
                 1);
        QVERIFY(!m_last.losesBricks());
        QCOMPARE(edited("map = [[R, 0, R], [R, R, R]]", paint("exit")),
                 "map = [[R, R, R], [R, R, R]]");
        QVERIFY(m_last.losesBricks());
        CHECK_CONTAINS(summary(), "no symbol for the kind \"exit\"");
        const auto rename = [](Pack& pack) {
            pack.kinds[0].name = "clay";
            for (Block& block : pack.levels[0].blocks)
                block.kind = "clay";
            setCell(pack.levels[0], 1, 0, "clay");
        };
        QCOMPARE(edited("101\n111", rename), "111\n111");
    }

    void whatTheFormCannotHoldIsNamed()
    {
        edited("1.1\n111", [](Pack& pack) {
            Level& level = pack.levels[0];
            level.name = "Moat";
            level.lives = 9;
            level.blocks[0].drop = "wide";
            level.blocks[1].angle = 10;
            level.rings.push_back({10, 20, 4, "1"});
            pack.kinds[0].hits = 3;
            pack.levels.push_back(levelOfOneRow(pack, ""));
        });
        for (const char* part : {"name is left out", "settings", "a drop", "turned", "ring",
                                 "changes to the kind", "how to add"})
            CHECK_CONTAINS(summary(), part);
        QVERIFY(m_last.losesBricks());
    }

    void aNameNeverBecomesCode()
    {
        const char* name = "a'\"`\\\n${run()}</script>*/ #{x}&";
        for (const char* place : {"levels = [{name: 'A', map: ['1.1', '111']}]",
                                  "levels = [{name: \"A\", map: ['1.1', '111']}]",
                                  "levels = [{name: `A`, map: ['1.1', '111']}]",
                                  "levels = [{'name': f'A', 'map': ['1.1', '111']}]",
                                  "levels = {'Hall': ['1.1', '111'], 'Stair': ['11.', '1.1']}",
                                  "hall = ['1.1', '111']"}) {
            const QByteArray written = withLevelAdded(place, name);
            QVERIFY2(!m_last.losesBricks() && !written.contains("${") && !written.contains("</") &&
                         !written.contains("#{"),
                     written);
            QVERIFY2(cellsOf(m_files.load(written).pack).endsWith(" aaa"), written);
        }
        for (const char* place :
             {R"({"levels": [{"name": "A", "map": ["1.1", "111"]}]})",
              "<levels><level name='A'><row>1.1</row><row>111</row></level></levels>"})
            QCOMPARE(QString::fromStdString(
                         m_files.load(withLevelAdded(place, name)).pack.levels.at(1).name),
                     QString(name).replace(u'\n', u' '));
    }

    void whatWasNotEditedStaysTrue()
    {
        const auto eraseFirst = [](Pack& pack) {
            pack.levels[0].blocks.erase(pack.levels[0].blocks.begin());
        };
        const auto dropFirst = [](Pack& pack) { pack.levels.erase(pack.levels.begin()); };
        const QByteArray odd = "[{x: 0, y: 0, w: 0, h: 9, angle: 450}, {x: 90, y: 0, w: 9, h: 9}, "
                               "{x: 180, y: 0, w: 9, h: 9}]";
        QCOMPARE(edited(odd, [](Pack&) {}), odd);
        const auto dropLast = [](Pack& pack) { pack.levels.pop_back(); };
        QCOMPARE(edited("levels = [{v: 1, map: ['1.1', '111']}, {v: 9, map: ['1.1', '111']}]",
                        eraseFirst),
                 "levels = [{v: 1, map: ['..1', '111']}, {v: 9, map: ['1.1', '111']}]");
        QCOMPARE(edited("2\n\n1.1\n111\nspeed: 1\n\n11.\n1..\nspeed: 5\n", dropLast),
                 "1\n\n1.1\n111\nspeed: 1\n");
        QCOMPARE(edited("Level 1\n1.1\nLevel 2\n11.\nEND\n", dropLast), "Level 1\n1.1\nEND\n");
        QCOMPARE(edited("levels = (['1..', '111'], ['11.', '1..'])", dropLast),
                 "levels = (['1..', '111'],)");
        QCOMPARE(edited("add(new Brick(0, 100));\nplay();\nadd(new Brick(50, 100));\nadd(new "
                        "Brick(100, 100));\n",
                        [](Pack& pack) { pack.levels[0].blocks.clear(); }),
                 "\nplay();\n");
        edited("level1 = ['1.1', '111']\nlevel2 = ['11.', '1..']\nlevels = [level1, level2]\nboss "
               "= level2",
               dropFirst);
        CHECK_CONTAINS(summary(), "see that the game's code names");
        QCOMPARE(edited("[{x: 0, y: 0, gift: 1, type: 'a'}, {x: 1, y: 0, gift: 2, type: 'a'}]",
                        [](Pack& pack) {
                            for (Block& block : pack.levels[0].blocks)
                                block.x += 50;
                        }),
                 "[{x: 1, y: 0, gift: 1, type: 'a'}, {x: 2, y: 0, gift: 2, type: 'a'}]");
    }

    void whatIsWrittenStillCompiles()
    {
        QCOMPARE(withLevelAdded("#define N 1\nint levels[N][2][3] = {{{1,0,1},{1,0,0}}};"),
                 "#define N 2\nint levels[N][2][3] = {{{1,0,1},{1,0,0}}, {{1,1,1},{0,0,0}}};");
        QCOMPARE(withLevelAdded("levels = [['1.1', '1..'], ['.1.', '..1'] // last\n]"),
                 "levels = [['1.1', '1..'], ['.1.', '..1'], // last\n['111', '...']\n]");
        const auto paint = [](Pack& pack) {
            pack.kinds.push_back({"2"});
            pack.kinds.push_back({"GOLD"});
            pack.levels[0].blocks[0].kind = pack.kinds[0].name == "1" ? "2" : "GOLD";
            pack.levels[0].blocks.pop_back();
        };
        for (const char* closed :
             {"level = [0b1100, 0b0110]", "// GOLD: later\nlevel = [[R, 0, R], [R, R, R]]",
              "enum C {R, GOLD};\nC map[][3] = {{R, R, R}, {R, R, R}};",
              "int top[] = {1, 0, 1};\nint* level[] = {top, top};"}) {
            edited(closed, paint);
            QVERIFY2(m_last.losesBricks(), closed);
        }
    }

    void aListKeepsItsOwnUnitsAndFields()
    {
        const QByteArray list = "[\n{x: -1.5f, y: 3, id: 4, gift: 2},\n{x: 0, y: 3, id: 5},\n{x: "
                                "1.5, y: 3, id: 6},\n{x: 0, y: 2.4, id: 7}\n]";
        QCOMPARE(edited(list, [](Pack& pack) { pack.levels[0].blocks[0].y += 20; }),
                 QByteArray(list).replace("-1.5f, y: 3", "-1.5f, y: 2.4"));
        QCOMPARE(
            edited(list,
                   [](Pack& pack) { pack.levels[0].blocks.push_back({125, 70, 50, 20, "brick"}); }),
            QByteArray(list).replace("7}", "7},\n{x: 1.5, y: 2.4, id: 8}"));
        // The file's leftmost brick is gone by the second time.
        Pack pack = m_files.load(list).pack;
        pack.levels[0].blocks.erase(pack.levels[0].blocks.begin());
        const QByteArray once = bytesLike(pack, m_files.filePath("input"), {}, m_last);
        writeFile(m_files.filePath("input"), once);
        QCOMPARE(bytesLike(pack, m_files.filePath("input"), {}, m_last), once);
    }
};

RINGBRICK_SUITE(WayBackTest, QGuiApplication)
#include "way_back_test.moc"
