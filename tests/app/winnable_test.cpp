#include "engine/formats/pack_files.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace ringbrick;
using namespace ringbrick::test;

/// `check --play`, and the warnings of a web export.
class WinnableTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        Pack pack = packOf(quickWin("Easy"));
        pack.levels.push_back(quickWin("Hopeless"));
        pack.levels[1].chosen.ballSpeed = 1;
        savePack(pack, m_folder.filePath("two.bricks"));
        savePack(pack.only(0), m_folder.filePath("easy.bricks"));
        QVERIFY(QFile::copy(sourcePath("tests/data/unwinnable.bricks"),
                            m_folder.filePath("five.bricks")));
    }

    void eachCauseHasItsOwnCode()
    {
        const ProgramResult result = run("check five.bricks --json");
        QCOMPARE(result.exitCode, 1);
        const QJsonObject json = QJsonDocument::fromJson(result.out.toUtf8()).object();
        QStringList codes;
        for (const QJsonValue problem : json["problems"].toArray())
            codes.append(problem["code"].toString());
        QCOMPARE(codes.join(' '),
                 "heals-too-fast grows-back ball-too-slow gate-too-fast behind-paddle");
        QVERIFY(!json.contains("levels"));
    }

    void aLevelThatNoBotWinsIsAnError()
    {
        const ProgramResult result = run("check two.bricks --play --json");
        QCOMPARE(result.exitCode, 1);
        const QJsonDocument json = QJsonDocument::fromJson(result.out.toUtf8());
        QCOMPARE(json["levels"].toArray(), (QJsonArray{QJsonObject{{"level", 1}, {"won", true}},
                                                       QJsonObject{{"level", 2}, {"won", false}}}));
        QCOMPARE(json["problems"].toArray().size(), 2);
        QCOMPARE(json["problems"][1]["code"], "never-won");
        QCOMPARE(json["problems"][1]["severity"], "error");
        QCOMPARE(json["problems"][1]["level"], 2);

        const ProgramResult easy = run("check easy.bricks --play");
        QCOMPARE(easy.exitCode, 0);
        QCOMPARE(easy.out, "easy.bricks: 0 errors, 0 warnings; bots won 1 of 1 level\n");
    }

    void onlyAWebExportWarns()
    {
        QCOMPARE(run("export two.bricks two.json --format json-pack").err, "");
        if (!RINGBRICK_HAS_WEB)
            QSKIP("Built without the web player.");
        for (const QString target : {"game.html", "library --format web", "one.html --level 2"}) {
            const ProgramResult result = run("export two.bricks " + target);
            QCOMPARE(result.exitCode, 0);
            QCOMPARE(result.out, "");
            CHECK_CONTAINS(result.err, "warning: two.bricks: no bot has won level 2 \"Hopeless\"");
            QCOMPARE(result.err.count('\n'), 1);
        }
        QCOMPARE(run("export two.bricks first.html --level 1").err, "");
    }

private:
    ProgramResult run(const QString& arguments) const
    {
        return Program{m_folder.path()}.run(arguments);
    }

    QTemporaryDir m_folder;
};

RINGBRICK_SUITE(WinnableTest, QCoreApplication)
#include "winnable_test.moc"
