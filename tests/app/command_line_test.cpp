#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonDocument>

#include <QJsonValue>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace ringbrick;
using namespace ringbrick::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    using Outcome = ProgramResult;

    /// In a folder that holds `a.bricks`.
    Outcome run(const QString& arguments, const QString& platform = {})
    {
        Program program{m_folder.path()};
        if (!platform.isEmpty())
            program.environment["QT_QPA_PLATFORM"] = platform;
        return program.run(arguments);
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        QVERIFY(QFile::copy(sourcePath("tests/data/every_key_v1.bricks"),
                            m_folder.filePath("a.bricks")));
        writeFile(m_folder.filePath("bad.bricks"), "{\n  \"format\": }");
    }

    void anExportIsReadBack()
    {
        for (const QString& file : QStringList{"back.json", "back.svg", "back.png"}) {
            QCOMPARE(run("export a.bricks --level 1 " + file).exitCode, 0);
            CHECK_CONTAINS(run("info " + file).out, "1 level, 4 bricks");
        }
    }

    void commandsFollowThePlot()
    {
        QByteArray text = readFile(sourcePath("tests/data/fuzz/bricks/plot.bricks"));
        writeFile(m_folder.filePath("plot.bricks"), text);
        CHECK_CONTAINS(run("info plot.bricks").out, ", 1 plot, 4 own items, 2 pictures");
        CHECK_CONTAINS(run("info plot.bricks --json").out,
                       R"("awaited": 1, "optional": 1, "goal": "core", "theme": "neon")");
        QCOMPARE(run("check plot.bricks").exitCode, 0);

        // The goal's one brick, in the corner, has yet to come.
        const QString path =
            run("trace plot.bricks --from 20,60 --velocity 0,-100 --seconds 0.7").out;
        CHECK_CONTAINS(path, R"("hit": "wall")");
        QVERIFY(!path.contains("block"));

        QCOMPARE(run("export plot.bricks one.bricks --level 1").exitCode, 0);
        QVERIFY(loadPack(m_folder.filePath("one.bricks")).pack ==
                loadPack(m_folder.filePath("plot.bricks")).pack);

        writeFile(m_folder.filePath("plot.bricks"),
                  text.replace(R"("locks": {})", R"("locks": {"after": "core"})"));
        const Outcome checked = run("check plot.bricks --json");
        QCOMPARE(checked.exitCode, 1);
        CHECK_CONTAINS(checked.out, R"("code": "circular-wait")");
        CHECK_CONTAINS(checked.out, R"("groups": ["door"], "awaited": ["locks"])");
    }

    void everyCommandAndOptionIsDocumented()
    {
        static const QRegularExpression named(R"(^ringbrick (\w+)|^    (--\w+))",
                                              QRegularExpression::MultilineOption);
        const QString help = run("--help").out;
        QVERIFY(help.count(named) > 20);
        for (const char* file :
             {"resources/docs/command-line.md", "resources/packaging/ringbrick.1.in"}) {
            const QString text = QString::fromStdString(contentOf(sourcePath(file))).remove(u'\\');
            for (const QRegularExpressionMatch& match : named.globalMatch(help))
                QVERIFY2(text.contains(match.captured(1) + match.captured(2)),
                         qPrintable(file + match.captured()));
        }
    }

    void checkReportsProblemsAndFailsOnErrors()
    {
        Pack pack = packOf(quickWin("Fine"));
        pack.levels.push_back(rectLevel());
        savePack(pack, m_folder.filePath("warned.bricks"));
        pack.levels[1].blocks = {{0, 0, 50, 20, "red"}, {0, 100, 800, 20, "steel"}};
        savePack(pack, m_folder.filePath("sealed.bricks"));
        const Outcome warned = run("check warned.bricks");
        QCOMPARE(warned.exitCode, 0);
        QCOMPARE(warned.out, "warned.bricks: 0 errors, 1 warning\n  level 2: warning "
                             "[nothing-to-break] Nothing to break\n");
        const Outcome sealed = run("check sealed.bricks warned.bricks --json");
        QCOMPARE(sealed.exitCode, 1);
        const QJsonValue problem =
            QJsonDocument::fromJson(sealed.out.section(u'\n', 0, 0).toUtf8())["problems"][0];
        QVERIFY(problem["level"] == 2);
        QVERIFY(problem["severity"] == "error");
        QVERIFY(problem["code"] == "sealed");
        QCOMPARE(problem["message"].toString(), "Sealed off: 1 brick at (25, 10)");
        QCOMPARE(run("check bad.bricks sealed.bricks").exitCode, 2);

        const QJsonValue stuck = QJsonDocument::fromJson(
            run("simulate sealed.bricks --level 2 --games 3 --skill Expert --json")
                .out.toUtf8())["levels"][0];
        QVERIFY(stuck["games"] == 3);
        QVERIFY(stuck["cleared"] == 0);
        QVERIFY(stuck["stuck"] == 3);
        QVERIFY(stuck["median_seconds"].isNull());
    }

    void aGamesOwnFileGoesInAndBack()
    {
        const QString source = m_folder.filePath("walls.txt");
        writeFile(source, "x9x\r\n1x1\r\n111\r\nxx9\r\n");
        const Outcome imported = run("export walls.txt walls.bricks --empty x --solid 9 --rows 2");
        CHECK_CONTAINS(imported.err, "read as 2 levels of 3 × 2 cells; empty: \"x\"; solid: \"9\"");
        Pack pack = loadPack(m_folder.filePath("walls.bricks")).pack;
        pack.levels[1].blocks.pop_back();
        savePack(pack, m_folder.filePath("walls.bricks"));
        QCOMPARE(run("export walls.bricks walls.txt --like walls.txt --level 1").exitCode, 2);
        QCOMPARE(run("export walls.bricks walls.txt --like walls.txt").exitCode, 0);
        QCOMPARE(readFile(source), "x9x\r\n1x1\r\n111\r\nxxx\r\n");
        const Outcome lossy = run("export a.bricks walls.txt --like walls.txt");
        QVERIFY(lossy.exitCode == 2 && lossy.err.contains("--lossy"));
        QCOMPARE(readFile(source), "x9x\r\n1x1\r\n111\r\nxxx\r\n");
    }

    void otherFormatsGoInAndOut()
    {
        writeFile(m_folder.filePath("grid"), "1,2\n2,1\n");
        QCOMPARE(run("info grid").out, "grid: 1 level, 4 bricks, 0 indestructible\n");
        QCOMPARE(run("export grid grid --format bricks").exitCode, 2);
        for (const QString name :
             {"g.tmx", "g.tmj", "g.csv", "g.lbreakout", "g.levelset", "g.kbreakout"}) {
            QCOMPARE(run("export grid " + name).exitCode, 0);
            CHECK_CONTAINS(run("info " + name).out, "4 bricks");
        }
        CHECK_CONTAINS(run("info g.tmx --layer 2").out, "2 bricks");
        const Outcome refused = run("export a.bricks set --format lbreakout");
        QVERIFY(refused.exitCode == 2);
        QVERIFY(refused.err.contains("--lossy"));
        QVERIFY(!QFile::exists(m_folder.filePath("set")));
        const Outcome lossy = run("export a.bricks set --format lbreakout --lossy");
        QVERIFY(lossy.exitCode == 0);
        QVERIFY(lossy.err.count("has no rings") == 1);
    }

    void gameJsonFollowsItsSchema()
    {
        const auto validates = [&](const QString& file) {
            return QProcess::execute(JSONSCHEMA_PROGRAM,
                                     {"-i", m_folder.filePath(file),
                                      sourcePath("resources/schema/game.schema.json")}) == 0;
        };
        if (!QFile::exists(JSONSCHEMA_PROGRAM))
            QSKIP("jsonschema is not installed");
        for (const char* flags : {"--level 1", "--level 2 --unit"}) {
            QCOMPARE(run(QString("export a.bricks game.json ") + flags).exitCode, 0);
            QVERIFY(validates("game.json"));
        }
        writeFile(m_folder.filePath("game.json"),
                  readFile(m_folder.filePath("game.json")).replace("\"hw\"", "\"half\""));
        QVERIFY(!validates("game.json"));
    }

    void simulateDependsOnTheSeedAlone()
    {
        const QString command =
            "simulate " + sourcePath("resources/levels/sample.bricks") + " --games 6 --json ";
        const Outcome one = run(command + "--jobs 1");
        QVERIFY(
            QJsonDocument::fromJson(one.out.toUtf8())["levels"][2]["median_seconds"].toDouble() >
            10);
        QCOMPARE(run(command + "--jobs 3").out, one.out);
        QVERIFY(run(command + "--seed 2").out.section("levels", 1) != one.out.section("levels", 1));
        CHECK_CONTAINS(run("simulate a.bricks --games 1").out, "not people's");
        for (const char* flag :
             {"--games 0", "--games x", "--jobs 0", "--seed -1", "--skill god", "--level 9"})
            QCOMPARE(run(QString("simulate a.bricks ") + flag).exitCode, 2);
    }

    void helpAndVersionNeedNoDisplay()
    {
        for (const char* command :
             {"play", "watch", "check", "simulate", "info", "export", "replay", "trace"}) {
            CHECK_CONTAINS(run("--help").out, QString("ringbrick ") + command);
            const Outcome help = run(QString(command) + " --help");
            QCOMPARE(help.exitCode, 0);
            QVERIFY(help.out.startsWith(QString("ringbrick ") + command));
        }
        QVERIFY(
            run("--version").out.contains(QRegularExpression(R"(^ringbrick \d+\.\d+\.\d+\n$)")));
    }

    void infoPrintsALinePerFileAndGoesOnPastABadOne()
    {
        const Outcome outcome = run("info bad.bricks a.bricks --json");
        QCOMPARE(outcome.exitCode, 2);
        CHECK_CONTAINS(outcome.err, "bad.bricks: line 2, column 13");
        QCOMPARE(
            outcome.out,
            R"({"file": "a.bricks", "levels": [{"name": "Gate", "bricks": 4, "indestructible": 1}, )"
            R"({"name": "Orbit", "bricks": 11, "indestructible": 1}]})"
            "\n");
        QCOMPARE(run("info a.bricks").out, "a.bricks: 2 levels, 15 bricks, 2 indestructible\n");
    }

    void exportsEachFormat()
    {
        QCOMPARE(run("export a.bricks copy.bricks").exitCode, 0);
        QCOMPARE(readFile(m_folder.filePath("copy.bricks")),
                 readFile(m_folder.filePath("a.bricks")));
        QCOMPARE(run("export a.bricks one.bricks --level 2").exitCode, 0);
        QCOMPARE(loadPack(m_folder.filePath("one.bricks")).pack.levels.at(0).name, "Orbit");

        QCOMPARE(run("export a.bricks 面.JSON --level=2 --unit").exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(readFile(m_folder.filePath("面.JSON")))["ball"]["r"],
                 0.025);

        const Outcome pictures = run("export a.bricks pictures --format png");
        QCOMPARE(pictures.exitCode, 0);
        QCOMPARE(pictures.out, "");
        QCOMPARE(QImage(m_folder.filePath("pictures/01-Gate.png")).size(), QSize(1600, 1200));
        QCOMPARE(QImage(m_folder.filePath("pictures/02-Orbit.png")).size(), QSize(1600, 1600));
    }

    void tracePrintsEachContactAndTheEnd()
    {
        QCOMPARE(
            run("trace a.bricks --from=75,288 --velocity=0,-400 --seconds 2 --collision exact").out,
            R"({"t": 0.5, "x": 75, "y": 88, "vx": 0, "vy": 400, "hit": "block"})"
            "\n"
            R"({"t": 1.76, "x": 75, "y": 592, "vx": 0, "vy": -400, "hit": "wall"})"
            "\n"
            R"({"t": 2, "x": 75, "y": 496, "vx": 0, "vy": -400, "hit": "end"})"
            "\n");
        CHECK_CONTAINS(run("trace a.bricks --level 2 --from=0,0 --velocity=100,20 --seconds 2").out,
                       "\"ring\"");
    }

    void replayChecksTheResultAndNamesOtherRules()
    {
        const QByteArray recorded = readFile(sourcePath("tests/data/version_1.replay"));
        const auto check = [&](const char* from, const char* to) {
            writeFile(m_folder.filePath("r.replay"), QByteArray(recorded).replace(from, to));
            return run("replay r.replay");
        };
        const Outcome same = check("\n", "\r\n");
        QVERIFY(same.exitCode == 0);
        QVERIFY(same.err.isEmpty());
        CHECK_CONTAINS(same.out, "r.replay: matches");
        const Outcome changed = check("\"spin\": 12", "\"spin\": 12.5");
        QCOMPARE(changed.exitCode, 1);
        CHECK_CONTAINS(changed.out, "does not match");
        CHECK_CONTAINS(check("\"rules\": 1", "\"rules\": 99").err,
                       "recorded under other rules (version 99");
    }

    void refusesWithExitTwo_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << message;
        };
        row("", "no display");
        row("a.bricks", "no display");
        row("play", "no display");
        row("exprot a.bricks out.png", "\"exprot\" is neither a command nor a file");
        row("replay a.bricks", "a.bricks: format: expected \"ringbrick-replay\"");
        row("info", "too few arguments");
        row("info a.bricks --jsno", "jsno");
        row("export a.bricks out.doc", "does not tell the format");
        row("export a.bricks out --format doc", "--format takes one of json, json-pack, html");
        row("export a.bricks out.png --level 3", "from 1 to 2");
        row("export a.bricks out.png --level 1 --unit", "--unit does not apply");
        row("export a.bricks a.bricks --level 1", "is the source");
        row("export a.bricks nowhere/out.json --level 1", "nowhere/out.json: cannot be written");
        row("trace a.bricks --from=1,1 --seconds 1", "--velocity is required");
        row("trace a.bricks --from=1 --velocity=1,1 --seconds 1", "two numbers");
        row("trace a.bricks --from=50,50 --velocity=0,0 --seconds 1", "needs a speed");
        row("trace a.bricks --from=50,50 --velocity=1,0 --seconds nan", "--seconds takes a number");
        row("trace a.bricks --from=-50,50 --velocity=1,0 --seconds 1", "outside the arena");
    }

    void refusesWithExitTwo()
    {
        QFETCH(QString, message);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.out, "");
        CHECK_CONTAINS(outcome.err, message);
    }

    void playKnowsTheBuiltInPacks()
    {
        CHECK_CONTAINS(run("play --pack wonder --level 99", "offscreen").err, "from 1 to 23");
        CHECK_CONTAINS(run("play --level 99", "offscreen").err, "from 1 to 24");
        CHECK_CONTAINS(run("play --pack wander", "offscreen").err, "takes starter or wonder");
        CHECK_CONTAINS(run("play a.bricks --pack wonder", "offscreen").err, "cannot go with");
    }

    void playSaysWhenThereIsNoOpenGl()
    {
        const Outcome outcome = run("play a.bricks", "offscreen");
        QCOMPARE(outcome.exitCode, 2);
        CHECK_CONTAINS(outcome.err, "needs OpenGL");
    }
};

RINGBRICK_SUITE(CommandLineTest, QCoreApplication)
#include "command_line_test.moc"
