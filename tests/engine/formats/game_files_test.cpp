#include "tests/support/check.h"
#include "tests/support/converting.h"
#include "tests/support/files.h"
#include "tests/support/game_files.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QStringEncoder>

using namespace ringbrick;
using namespace ringbrick::test;

/// Reading games' own text, arrays and lists.
class GameFilesTest : public QObject {
    Q_OBJECT

    Converter m_files;

    /// Or else why it is refused.
    QString cellsIn(const QByteArray& content, const ImportOptions& options = {}) const
    {
        QString cells;
        const QString refusal =
            errorOf([&] { cells = cellsOf(m_files.load(content, options).pack); });
        return cells.isEmpty() ? refusal : cells;
    }

    QString told(const QByteArray& content, const ImportOptions& options = {}) const
    {
        const LoadedPack loaded = m_files.load(content, options);
        return joined(loaded.assumptions) + joined(loaded.warnings);
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("QRegularExpression")); }

    void eachFormGivesTheSameLevels_data() { addRowForEachForm(); }

    void eachFormGivesTheSameLevels()
    {
        QFETCH(QByteArray, content);
        const QString wanted =
            QByteArray(QTest::currentDataTag()).startsWith("one") ? firstLevel : bothLevels;
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16BE,
                                               QStringEncoder::Flag::WriteBom)(QString(content));
        for (const QByteArray& saved :
             {content, "\xef\xbb\xbf" + QByteArray(content).replace("\n", "\r\n"),
              QByteArray(content).replace('\n', '\r'), content.chopped(1), content + "\n\n\x1a",
              wide})
            QCOMPARE(cellsIn(saved), wanted);
    }

    void smallFilesAreReadRight_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cells");
        const QList<std::pair<QByteArray, QString>> files = {
            {"Level 1,\n1,1\nLevel 2,\n2,2", "aa bb"},
            {"X = None\nb = 0\nlevel = [[X, b, X], [b, b, X]]", ".a/aa"},
            {"level = [\n'1', '-1', '90',\n'-1', '90', '90']", "a.b/.bb"},
            {"-\n-r\n\nLevel 2\n-\nrrooyyggbb", "/.a /aabbccddee"},
            {"a gap b\ngap\nb b gap", "a.b//bb"},
            {"GAME\n0.25\nR\n" + QByteArray("_-_ Y-_ _-_ _-_ _-_ _-_ _-_ S-L\n").repeated(4) +
                 "GREY",
             ".a.....b/.a.....b/.a.....b/.a.....b"},
            {"title: Hall\nlayout: |\n  RRGG\n  GGRR\n", "aabb/bbaa"},
            {"\"x\",\"y\"\n\"0\",\"1\"\n\"1\",\"0\"", ".a/a"},
            {"−1,0\n0,−1", ".a/a"},
            {"level10 = ['1.1', '111']\nlevel2 = ['11.', '1..']", "aa/a a.a/aaa"},
            {"add(new Brick(0, 100, RED));\nadd(new Brick(50, 100, RED));\nadd(new Brick(100, 100, "
             "RED));",
             "/////aaa"},
            {"level = [0b1100_0011, 0b0011_1100]", "aa....aa/..aaaa"},
            {"######\n#    #\n######", "aaaaaa/a....a/aaaaaa"},
            {"1 1   1\n1   1 1", "a.a...a/a...a.a"},
            {"<map><rows>\n\t\tS S S S  \n\t\tS S T T\n\t</rows></map>", "aaaa/aabb"},
            {"val level = \"\"\"R.R  \n    .G.  \n    R.R  \n\"\"\"", "a.a/.b/a.a"},
            {"1;0;1\n;;\n0;1;0", "a.a//.a"},
            {",0,1,2\n0,1,0,1\n1,0,1,0", "a.a/.a"},
            {"1 0 1 0\n1 1 1 1\n-1\n0 1 0 0\n0 0 1 1", "a.a/aaaa .a/..aa"},
            {"[R][ ][R]\n[ ][R][ ]", "a.a/.a"},
            {"// 0 = red, 9 = no brick\nmap = [[0, 9, 0], [9, 0, 9]]", "a.a/.a"},
            {"levels = ['1111/1001', '0110/1001']", "aaaa/a..a .aa/a..a"},
            {"levels = ['''\n1..1\n''', '''\n11..\n..11\n''']", "a..a aa/..aa"},
            {"map = [[[255,0,0], [0,0,0], [255,0,0]], [[0,0,0], [0,0,255], [0,0,0]]]", "a.a/.b"},
            {"a = [{cols: 2, data: [1, 0, 0, 1]}, {cols: 3, data: [1, 0, 1, 0, 1, 0]}]",
             "a/.a a.a/.a"},
            {"level = {red: [{x: 0, y: 0}, {x: 1, y: 0}], blue: [{x: 2, y: 0}]}", "aab"},
            {"; x = no brick\n; c = blue\naaxbbx\nxcxxba\nbxaacx", "aa.bb/.c..ba/b.aac"},
            {"-o-\n---\no--", ".a//a"},
            {"#####\n#...#\n#####", "aaaaa/a...a/aaaaa"},
            {"RR RR\n\n G G", "aa.aa//.b.b"},
            {"RR.\n\n.GG\n.GG", "aa//.bb/.bb"},
            {"R.R\n\nG.G\n\nB.B\n\n", "a.a/b.b/c.c"},
            {"--  --\n  ==", "aa..aa/..bb"},
            {"  00\n00 1", "..aa/aa.b"},
            {"0,0,-1\n0,1,0", "..a/.b"},
            {"1 2 10\n3 12 1", "abc/dea"},
            {"red,blue,green,red\n1,1,1,1", "abca/dddd"},
            {"red,,,\nblue,blue,blue,blue", "a/bbbb"},
            {"Castle,,,\n1,0,0,1", "a..a"},
            {"PYRAMID\n..R..\n.RRR.", "..a/.aaa"},
            {"1 1 0 1\n1 0 1\n0 1 1 1\n1 1 1 1", "aa.a/a.a/.aaa/aaaa"},
            {"RR.. // the top\n..GG // the rest", "aa/..bb"},
            {"10 DATA 1,0,1\n20 DATA 0,1,0", "a.a/.a"},
            {"uint8_t level[] = {0b110011, 0b001100};", "aa..aa/..aa"},
            {"int level[] = {3, 2, 1, 0, 1, 0, 2, 0};", "a.a/.b"},
            {"grid = [[(255,0,0), None, (255,0,0)], [None, (0,0,255), None]]", "a.a/.b"},
            {"const a = [[1,0,1],[0,1,0]];\nconst b = [[0,1,0],[1,1,1]];", "a.a/.a .a/aaa"},
            {"level1 = [[0,1,1]]\nlevel2 = [[1,0,1],[0,1,0]]", ".aa a.a/.a"},
            {"font = [[1,1,1],[1,0,1]]\nbricks = [[0,2,2],[2,0,0]]", ".aa/a"},
            {"var level = {colors: {r: 'red'}, bricks: ['', '', 'rr  rr', ' rr']};",
             "//aa..aa/.aa"},
            {R"({"bricks": [{"col": 0, "row": 0}], "walls": [{"col": 2, "row": 0, "solid": true}]})",
             "a.b"},
            {R"({"bricks": [{"x": 0, "y": 0, "status": 1}, {"x": 1, "y": 0, "status": 0}, {"x": 2, "y": 0, "status": 1}]})",
             "a.a"},
        };
        for (int index = 0; const auto& [content, cells] : files)
            QTest::addRow("%d", index++) << content << cells;
    }

    void smallFilesAreReadRight()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cells);
        QCOMPARE(cellsIn(content), cells);
    }

    void theOptionThatARefusalNamesSettlesIt()
    {
        const std::vector<std::tuple<QByteArray, const char*, TableOptions, QString>> doubts = {
            {"11 12\n13 11", "--cells words", {.cells = CellCut::Words}, "ab/ca"},
            {"11 12\n13 11", "--cells letters", {.cells = CellCut::Letters}, "aa.ab/ac.aa"},
            {"level = [1, 0, 1, 0, 2, 0]", "--columns", {.columns = 3}, "a.a/.b"},
            {QByteArray("1.").repeated(30),
             "--columns",
             {.columns = 30},
             QString("a.").repeated(14) + "a/" + QString("a.").repeated(14) + 'a'},
            {QByteArray("1.1\n").repeated(50),
             "--rows",
             {.rows = 25},
             QString("a.a/").repeated(24) + "a.a " + QString("a.a/").repeated(24) + "a.a"},
            {"<l><brick i='0' j='1'/><brick i='2' j='0'/><brick i='1' j='1'/></l>",
             "--fields column=i,row=j",
             {.fields = {"column=i", "row=j"}},
             "..a/aa"},
            {"0 1 red\n0 3 red\n1 0 blue\n2 4 red",
             "--fields column,row,kind",
             {.fields = {"row", "column", "kind"}},
             ".a.a/b/....a"},
        };
        for (const auto& [content, option, table, cells] : doubts) {
            CHECK_CONTAINS(cellsIn(content), option);
            QVERIFY_THROWS_EXCEPTION(Ambiguous, m_files.load(content));
            QCOMPARE(cellsIn(content, {.table = table}), cells);
        }
    }

    void whatHoldsNoLevelIsRefused()
    {
        for (const char* content :
             {"function draw() {\n  for (let i = 0; i < 5; i++) {\n    bricks.push({x: i * 20});\n "
              " }\n}\n",
              "import pygame\n\ncolors = ['red', 'green', 'blue']\n",
              R"({"name": "game", "version": "1.0", "files": ["a.js", "b.js"]})",
              "<config><speed>3</speed></config>", "speed: 3\nlives: 4\n",
              "Copyright the authors\n\nPermission is granted to anyone\nto use this for any "
              "purpose.\n"})
            CHECK_CONTAINS(cellsIn(content), "not a level file");
        CHECK_CONTAINS(cellsIn("level = [\n[1, 0, 1],\n[1] * 3]"), "line 3: this row is computed");
        CHECK_CONTAINS(cellsIn("levels = [[[1, 0, 1], [1, 1, 1]],\n[[1, 0"),
                       "line 2: the array breaks off");
        for (const char* slip :
             {"level = [[1, 0, 1],\n[1 1, 0]]", "level = [[1, 0, 1],\n[1, 1, 0]\n[0, 0, 1]]",
              "level = ['1.1.', '..11',\n'11..'\n'..11']"})
            CHECK_CONTAINS(cellsIn(slip), "line 2: this row is computed, or lacks a comma");
        CHECK_CONTAINS(
            cellsIn("# lives\n3\n\n# bricks\n0 7.5 5\n0 12.5 5\n0 17.5 5\n0 22.5 5\n0 7.5 10"),
            "--fields kind,x,y");
        CHECK_CONTAINS(cellsIn("x,y\n1,2\n3,wide"), "line 3: \"y\" must be a number");
        CHECK_CONTAINS(cellsIn("1,2", {.table = {.fields = {"x", "why"}}}), "not \"why\"");
    }

    void aLevelThatIsComputedIsNamed()
    {
        const QByteArray code =
            "levels = [\n[[1, 0, 1], [1, 1, 1]],\n[[1] * 3, [0, 1, 0]],\nmake(3),\n]";
        QCOMPARE(cellsIn(code), "a.a/aaa");
        CHECK_CONTAINS(told(code), "line 3: this row is computed");
        CHECK_CONTAINS(told(code), "line 4: this entry among the levels");
        CHECK_CONTAINS(told("add(new Brick(0, 100));\nadd(new Brick(50, 100));\nif (hard)\nadd(new "
                            "Brick(100, 100));"),
                       "1 level of 100 × 300 units\neach brick is x,y (--fields)\nbricks that are "
                       "made in a loop or under a condition");
        CHECK_CONTAINS(told("levels[1] = {{1, 0, 1}, {1, 1, 1}}\nlevels[2] = 'x6b'"),
                       "line 2: this entry");
    }

    void anImportSaysWhatItAssumed()
    {
        CHECK_CONTAINS(told("1-1\n-2-\n\n22-\n-11\n111"),
                       "2 levels of 3 × 2–3 cells\nempty: \"-\"\na blank line parts levels");
        CHECK_CONTAINS(told("xrx\nrxx"), "if \"x\" means no brick, give --empty x");
        CHECK_CONTAINS(told("0.1\n1.0"), "--empty 0 would");
        CHECK_CONTAINS(told("1,0,1\n0,1\n1,1,1\n1,1,1"),
                       "line 2: this row has 2 cells, where most have 3");
        CHECK_CONTAINS(told("speed: 3\n1.1\n.1."), "line 1: \"speed: 3\" is not a row");
        CHECK_CONTAINS(told("1.1", {.symbols = {{"q"}}}),
                       "nothing in the file has the value \"q\"");
    }

    void theUsersChoicesAddToTheUsualOnes()
    {
        const LoadedPack loaded = m_files.load("01 00 09\n07 01 00", {.symbols = {{"7"}, {"09"}}});
        QCOMPARE(cellsOf(loaded.pack), "a.b/.a");
        QVERIFY(loaded.pack.kinds[1].indestructible);
        QCOMPARE(loaded.legend.size(), 4U);
        QVERIFY(loaded.legend[0].symbol == "0" && loaded.legend[0].role == Role::Empty &&
                loaded.legend[0].count == 2);
        QCOMPARE(cellsIn("1,0\n0,1", {.symbols = {.brick = {"0"}}}), "ab/ba");
        const QByteArray two = "bricks = [[1, 0, 1], [1, 1, 1]]\nhits = [[0, 0, 3], [3, 0, 0]]";
        CHECK_CONTAINS(told(two), "not taken for levels: hits");
        QCOMPARE(cellsIn(two, {.layers = QStringList{"hits"}}), "..a/a");
    }

    void whatTheFileSaysOfItsBricksIsTaken()
    {
        const Pack stated = m_files
                                .load("// 1 = blue (2 hits), 9 = steel, unbreakable\n// 8: "
                                      "indestructible\nmap = [[1, 8, 0], [0, 1, 1]]")
                                .pack;
        QCOMPARE(stated.kinds[0].hits, 2);
        QVERIFY(stated.kinds[0].color.blue > 200 && !stated.kinds[0].indestructible &&
                stated.kinds[1].indestructible);
        const Pack listed =
            m_files
                .load(
                    R"([{"x": 10, "y": 30, "width": 60, "height": 15, "angle": 30, "color": "#102030", "hp": 3, "gift": "wide"},)"
                    R"({"x": 80, "y": 30, "width": 20, "height": 15, "type": "rock", "hp": -1}])")
                .pack;
        QCOMPARE(described(listed.levels[0]), "#102030 10,30 60x15@30; rock 80,30 20x15");
        QCOMPARE(listed.kinds[0].hits, 3);
        QVERIFY(listed.kinds[1].indestructible);
        QCOMPARE(listed.levels[0].blocks[0].properties.at("gift"), PropertyValue("wide"));
        const Pack named = m_files
                               .load("// Level 1 - Moat\nconst a = [[1, 0, 1], [1, 1, 1]];\nconst "
                                     "keep = [[1, 1, 1], [1, 0, 1]];")
                               .pack;
        QCOMPARE(named.levels[0].name, "Level 1 - Moat");
        QCOMPARE(named.levels[1].name, "keep");
    }

    void aWorldWithItsOriginInTheMiddleIsTurnedAndScaled()
    {
        const Pack pack =
            m_files
                .load(
                    R"({"bricks": [{"x": -1.5, "y": 3}, {"x": 0, "y": 3}, {"x": 1.5, "y": 3}, {"x": 0, "y": 2.4}]})")
                .pack;
        QCOMPARE(described(pack.levels[0]),
                 "brick 25,50 50x20; brick 75,50 50x20; brick 125,50 50x20; brick 75,70 50x20");
    }

    void ourOwnCsvComesBackWhateverItsKindsAreCalled()
    {
        const QStringList names = {"Level 1",   "x",  "y",      "none",        "_",    "A",
                                   "B",         "C",  "key: v", "# note here", "// c", "END",
                                   "3xR",       "{1", "a = [1", "7",           "-1",   "---",
                                   "Red brick", "|",  "a;b",    "a\\b",        "<a>"};
        for (qsizetype first = 0; first < names.size(); ++first) {
            for (const int step : {0, 1}) {
                Pack pack{{}, {}, {Level{{.arena = {ArenaShape::Rect, 150, 300}}}}};
                for (int cell = 0; cell < 6; ++cell) {
                    const std::string name =
                        names[(first + qsizetype{step} * cell) % names.size()].toStdString();
                    if (step == 1 || cell == 0)
                        pack.kinds.push_back({name});
                    if (cell != 4)
                        pack.levels[0].blocks.push_back(
                            {cell % 3 * 50.0, cell < 3 ? 0.0 : 20.0, 50, 20, name});
                }
                const QByteArray csv = m_files.exported(pack, "csv");
                QString back;
                const QString refusal =
                    errorOf([&] { back = described(m_files.load(csv).pack.levels[0]); });
                QVERIFY2(back == described(pack.levels[0]), qPrintable(csv + back + refusal));
            }
        }
    }
};

RINGBRICK_SUITE(GameFilesTest, QGuiApplication)
#include "game_files_test.moc"
