#include "editor/insight/problems_panel.h"
#include "editor/insight/win_watch.h"
#include "editor/panels/levels_panel.h"
#include "editor/window/playtest.h"
#include "engine/player/game_view.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QListView>
#include <QSignalSpy>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

constexpr int botsMilliseconds = 60'000;

/// The second level's ball is too slow to arrive.
Pack wonAndHopeless()
{
    Pack pack = packOf(quickWin("Easy"));
    pack.levels.push_back(quickWin("Hopeless <b>"));
    pack.levels[1].chosen.ballSpeed = 1;
    return pack;
}

QString markOfRow(EditorDriver& user, int row)
{
    return user.window()
        .levels()
        .list()
        .model()
        ->index(row, 0)
        .data(Qt::AccessibleDescriptionRole)
        .toString();
}

bool isMarkedWon(EditorDriver& user, int row)
{
    return markOfRow(user, row) == "A bot has won this level.";
}

} // namespace

class WinsTest : public QObject {
    Q_OBJECT

private slots:
    void marksFollowTheEditsThatMatter()
    {
        EditorDriver user;
        user.document().reset(wonAndHopeless());
        CHECK_CONTAINS(markOfRow(user, 0), "still trying");
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedWon(user, 0), botsMilliseconds);
        QTRY_VERIFY_WITH_TIMEOUT(markOfRow(user, 1).contains("No bot has won this level in 100"),
                                 botsMilliseconds);

        user.fill("name", "Renamed");
        QVERIFY(isMarkedWon(user, 0));
        user.window().actions().find("moveLevelDown")->trigger();
        QVERIFY(!isMarkedWon(user, 0) && isMarkedWon(user, 1));

        user.window().wins().setPaused(true);
        user.fill("lives", "5");
        CHECK_CONTAINS(markOfRow(user, 1), "still trying");
        QVERIFY(!user.window().actions().find("watchWin")->isEnabled());
        user.press("Ctrl+Z");
        QVERIFY(isMarkedWon(user, 1));
        user.fill("lives", "6");
        user.window().wins().setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(user.window().actions().find("watchWin")->isEnabled(),
                                 botsMilliseconds);
    }

    void aClickOnTheMarkOrAKeyPlaysTheWin()
    {
        EditorDriver user;
        Pack pack = wonAndHopeless();
        std::ranges::reverse(pack.levels);
        user.document().reset(pack);
        LevelsPanel& levels = user.window().levels();
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedWon(user, 1), botsMilliseconds);
        user.click(*levels.list().viewport(), levels.winMarkRect(0).center());
        QCoreApplication::processEvents();
        QVERIFY(!user.window().playtest().isWatching());

        user.click(*levels.list().viewport(), levels.winMarkRect(1).center());
        QTRY_VERIFY(user.window().playtest().isWatching());
        QCOMPARE(user.document().levelIndex(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(user.gameView().session().game().phase(), Phase::Won,
                                  botsMilliseconds);
        user.clickButton("stopWatching");
        QVERIFY(!user.window().playtest().isWatching());
        user.press("Ctrl+F6");
        QVERIFY(user.window().playtest().isWatching());
    }

    void theLevelsInViewComeFirst()
    {
        EditorDriver user;
        Pack pack = packOf(quickWin("Easy"));
        pack.levels.resize(3'000, pack.levels[0]);
        user.document().reset(pack);
        const QSignalSpy decided(&user.window().wins(), &WinWatch::decided);
        user.window().levels().list().scrollToBottom();
        const std::vector<int> inView = user.window().levels().levelsInView();
        QCOMPARE(inView.back(), 2'999);
        QTRY_VERIFY_WITH_TIMEOUT(decided.size() > 2, botsMilliseconds);
        QCOMPARE(decided[0][0], 0);
        QCOMPARE(decided[1][0], inView.front());
    }

    void aProblemGivesItsReason()
    {
        EditorDriver user;
        user.document().reset(wonAndHopeless().only(1));
        const ProblemsPanel& problems = user.window().problems();
        QTRY_VERIFY(problems.count() == 1 && problems.item(0)->text().contains("Too far"));
        CHECK_CONTAINS(problems.item(0)->text(), "called back after 30 s, and needs at least 47 s");
    }

    void aWebExportWarnsOnceOfUnwonLevels()
    {
        if (!RINGBRICK_HAS_WEB)
            QSKIP("Built without the web player.");
        EditorDriver user;
        user.window().wins().setPaused(true);
        user.document().reset(wonAndHopeless());
        user.expectFileDialog(user.path("game.html"));
        user.expectMessage();
        user.window().actions().find("exportWebPage")->trigger();
        CHECK_CONTAINS(user.lastMessage(), "No bot has won level 2, “Hopeless <b>”.");
        QVERIFY(!user.lastMessage().contains("Easy"));
        QVERIFY(QFile::exists(user.path("game.html")));
        QVERIFY(isMarkedWon(user, 0));
        user.press("Ctrl+E");
        QVERIFY(user.dialogsAsExpected());
    }
};

RINGBRICK_SUITE(WinsTest, QApplication)
#include "wins_test.moc"
