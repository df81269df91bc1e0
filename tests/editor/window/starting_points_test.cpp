#include "editor/document/pack_edits.h"
#include "editor/document/templates.h"
#include "engine/analysis/problems.h"
#include "engine/analysis/simulation.h"
#include "engine/formats/pack_files.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suite.h"

#include <QListWidget>

using namespace ringbrick;
using namespace ringbrick::test;

class StartingPointsTest : public QObject {
    Q_OBJECT

    static void trigger(EditorDriver& user, const QString& id)
    {
        user.window().actions().find(id)->trigger();
    }

    static BotReport played(EditorDriver& user, int games)
    {
        return simulate(user.document().pack(), user.level(), {.games = games, .playsOn = false});
    }

    static void checkFair(EditorDriver& user)
    {
        // Four in five, less two standard errors.
        const BotReport report = played(user, 100);
        QCOMPARE_GE(report.clearRate(), 0.72);
        QCOMPARE_LT(report.clearSeconds(0.5).value_or(0), 240);
    }

private slots:
    void threeRingsInANewLevelAreFair_data()
    {
        QTest::addColumn<QPointF>("center");
        QTest::newRow("Ctrl+Shift+L") << QPointF(0, 0);
        QTest::newRow("Ctrl+L") << QPointF(400, 300);
    }

    void threeRingsInANewLevelAreFair()
    {
        QFETCH(QPointF, center);
        EditorDriver user;
        user.press(QTest::currentDataTag());
        user.press("C");
        user.click({center.x(), center.y()});
        user.press("O");
        user.press("O");
        QCOMPARE(user.level().brickCount(), 54);
        checkFair(user);
    }

    void aWallInANewPackIsFair()
    {
        EditorDriver user;
        user.press("Ctrl+N");
        user.press("P");
        user.drag({125, 90}, {675, 190});
        QCOMPARE(user.level().brickCount(), 72);
        checkFair(user);
    }

    void aNewLevelsPaddleFollowsTheArenaUntilItIsSet()
    {
        EditorDriver user;
        user.press("Ctrl+Shift+L");
        user.fill("arena.radius", "100");
        QCOMPARE(user.level().paddleWidth(), 80);
        user.choose("arena.shape", "Rect");
        QCOMPARE(user.level().paddleWidth(), 30);
        user.fill("paddle.width", "50");
        user.fill("arena.width", "400");
        QCOMPARE(user.level().paddleWidth(), 50);
    }

    void everyTemplateJoinsAPackSoundAndFair()
    {
        EditorDriver user;
        const Pack before = user.document().pack();
        for (int index = 0; const LevelTemplate& each : allTemplates()) {
            trigger(user, QString("template.%1").arg(index++));
            QCOMPARE(user.level().name, each.name);
            QVERIFY2(findProblems(user.document().pack(), user.level()).empty(), each.name);
            QVERIFY2(played(user, 30).clearRateRange().second > 0.75, each.name);
            user.press("Ctrl+Z");
            QVERIFY(user.document().pack() == before);
        }
    }

    void aTemplateBringsWhatItUsesAndReplacesNothing()
    {
        Pack mine = newPack();
        mine.kinds = {{.name = "amber", .hits = 9}};
        mine.items["honey"] = {.effect = Item::Narrow};
        mine.face.theme = Theme::Paper;
        Document document(mine);
        const LevelTemplate honeycomb{"wonder", "Honeycomb"};
        document.perform({}, [&] { addFromTemplate(document, honeycomb); });
        const Pack once = document.pack();
        QVERIFY(once.kinds.front() == mine.kinds.front());
        QVERIFY(once.items.at("honey") == mine.items.at("honey"));
        QVERIFY(once.items.at("honey 2").effect == Item::Sticky);
        QVERIFY(document.level().dropWeights.contains("honey 2"));
        QVERIFY(document.level().face.theme == Theme::Night);
        QVERIFY(kindsUsedIn(document.level()).contains("amber 2"));
        QCOMPARE(once.kinds.size(), kindsUsedIn(document.level()).size() + 1);

        document.perform({}, [&] { addFromTemplate(document, honeycomb); });
        QCOMPARE(document.level().name, "Honeycomb 2");
        QVERIFY(document.pack().withoutLevels() == once.withoutLevels());
    }

    void theGalleryAddsThePictureThatIsChosen()
    {
        EditorDriver user;
        user.expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        trigger(user, "templateGallery");
        QVERIFY(!user.window().isWindowModified());

        user.expectDialog([](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            QListWidgetItem* koi = list->findItems("Koi Pond", Qt::MatchExactly).at(0);
            list->scrollToItem(koi);
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(koi).center());
            QTest::keyClick(list, Qt::Key_Return);
        });
        trigger(user, "templateGallery");
        QVERIFY(user.dialogsAsExpected());
        QCOMPARE(user.level().name, "Koi Pond");
        QVERIFY(user.level().face.theme == Theme::Ocean);
    }

    void theWonderPackOpensFromTheFileMenu()
    {
        EditorDriver user;
        trigger(user, "openWonder");
        QVERIFY(user.document().pack() == builtInPack("wonder"));
        QVERIFY(user.document().path().isEmpty());
    }
};

RINGBRICK_SUITE(StartingPointsTest, QApplication)
#include "starting_points_test.moc"
