#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace ringbrick;
using namespace ringbrick::test;

class TuneCommandTest : public QObject {
    Q_OBJECT

    ProgramResult run(const QString& arguments) const
    {
        return Program{m_folder.path()}.run(arguments);
    }

    static QJsonObject jsonOf(const ProgramResult& result)
    {
        return QJsonDocument::fromJson(result.out.toUtf8()).object();
    }

    QTemporaryDir m_folder;
    Pack m_pack;

private slots:
    void initTestCase()
    {
        Level level = rectLevel();
        for (int column = 0; column < 8; ++column)
            level.blocks.push_back({100.0 * column, 100, 100, 20, "red"});
        level.chosen.ballSpeed = 620;
        m_pack = packOf(level);
        m_pack.levels = {level, level, level};
        m_pack.levels[1].lives = 1;
        savePack(m_pack, m_folder.filePath("a.bricks"));
    }

    void simulateGivesADifficultyThatLivesDoNotChange()
    {
        const QJsonObject json = jsonOf(run("simulate a.bricks --json"));
        const QJsonValue first = json["levels"][0];
        const QJsonValue second = json["levels"][1];
        QVERIFY(first["cleared"].toInt() > second["cleared"].toInt() + 40);
        QCOMPARE(first["difficulty"], second["difficulty"]);
        QVERIFY(first["difficulty_low"].toDouble() < first["difficulty"].toDouble());
        QVERIFY(first["difficulty"].toDouble() < first["difficulty_high"].toDouble());
        QCOMPARE(json["run_lives"].toInt(), 3);
        QVERIFY(json["run_clear_rate"].toDouble() > 0);
        QVERIFY(json["run_clear_rate"].toDouble() < first["clear_rate_low"].toDouble());
        QVERIFY(!jsonOf(run("simulate a.bricks --json --level 2")).contains("run_clear_rate"));
        CHECK_CONTAINS(run("simulate a.bricks").out, "A whole run, from 3 lives");
    }

    void aPackIsTunedToACurve()
    {
        const ProgramResult result = run("tune a.bricks b.bricks --clear-rate 90%..0.3 --json");
        QCOMPARE(result.exitCode, 0);
        const QJsonObject measured = jsonOf(run("simulate b.bricks --json --games 1500 --seed 8"));
        const Pack tuned = loadPack(m_folder.filePath("b.bricks")).pack;
        for (int level = 0; level < 3; ++level) {
            const double target = 0.9 - 0.3 * level;
            CHECK_NEAR(jsonOf(result).value("levels")[level]["target"].toDouble(), target, 1e-9);
            CHECK_NEAR(measured["levels"][level]["cleared"].toDouble() / 1500, target, 0.05);
            QCOMPARE(tuned.levels[level].lives, m_pack.levels[level].lives);
            QVERIFY(tuned.levels[level].blocks == m_pack.levels[level].blocks);
        }
        const QJsonValue change = jsonOf(result).value("levels")[2]["changes"][0];
        QCOMPARE(change["what"].toString(), "speed");
        QCOMPARE(change["to"].toDouble(), tuned.levels[2].ballSpeed());
    }

    void outOfReachFailsAndStillWritesTheNearest()
    {
        const ProgramResult result =
            run("tune a.bricks c.bricks --clear-rate 0.01 --level 3 --by lives");
        QCOMPARE(result.exitCode, 1);
        CHECK_CONTAINS(result.out, "1% is out of reach; the nearest is");
        CHECK_CONTAINS(result.out, "Lives: 3 -> 1");
        CHECK_CONTAINS(result.err, "a run carries its own");
        Pack expected = m_pack;
        expected.levels[2].lives = 1;
        QVERIFY(loadPack(m_folder.filePath("c.bricks")).pack == expected);
    }

    void badUsageIsNamed()
    {
        writeFile(m_folder.filePath("grid.txt"), "1 1 1\n1 0 1\n");
        const std::vector<std::pair<QString, QString>> cases = {
            {"a.bricks d.bricks", "needs --clear-rate"},
            {"a.bricks d.bricks --clear-rate 1.5", "\"1.5\""},
            {"a.bricks d.bricks --clear-rate 0.9...4", "\"0.9...4\""},
            {"a.bricks d.bricks --clear-rate 0.9..", "\"0.9..\""},
            {"a.bricks d.bricks --clear-rate nan", "\"nan\""},
            {"a.bricks d.bricks --clear-rate 0.5 --by speed,bricks", "\"bricks\""},
            {"a.bricks d.html --clear-rate 0.5", "writes a .bricks file"},
            {"grid.txt grid.txt --clear-rate 0.5", "grid.txt"},
            {"a.bricks nowhere/d.bricks --clear-rate 0.5", "folder does not exist"}};
        for (const auto& [arguments, cause] : cases) {
            const ProgramResult result = run("tune " + arguments);
            QCOMPARE(result.exitCode, 2);
            CHECK_CONTAINS(result.err, cause);
        }
        QVERIFY(!QFile::exists(m_folder.filePath("d.bricks")));
    }
};

RINGBRICK_SUITE(TuneCommandTest, QCoreApplication)
#include "tune_command_test.moc"
