#include "editor/insight/bots_panel.h"
#include "engine/formats/file_io.h"
#include "engine/formats/pack_files.h"
#include "engine/formats/replay_files.h"
#include "engine/player/game_view.h"
#include "tests/support/check.h"
#include "tests/support/editor_driver.h"
#include "tests/support/faulty_levels.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

void dropOnEditor(EditorDriver& user, const QStringList& names)
{
    QList<QUrl> urls;
    for (const QString& name : names)
        urls.append(QUrl::fromLocalFile(user.path(name)));
    QMimeData data;
    data.setUrls(urls);
    const QPoint point = user.window().rect().center();
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
}

QString textsNamed(EditorDriver& user, const char* name)
{
    QStringList texts;
    for (const QLabel* label : user.window().findChildren<QLabel*>(name))
        texts.append(label->text());
    return texts.join(u'|');
}

Pack packForFriends()
{
    Pack pack = packOf(quickWin("Easy"));
    pack.levels.push_back(plainWall());
    return pack;
}

/// Of somebody who serves and never moves, with the lives that a run has left them.
Replay idleGame(Pack single, int lives)
{
    single.levels[0].lives = lives;
    Replay replay{std::move(single), {}, {{{.target = 30, .launch = true}, 600 * ticksPerSecond}}};
    const Game end = replay.run();
    replay.truncate(end.ticks());
    replay.result = GameResult::of(end);
    return replay;
}

} // namespace

class FriendsTest : public QObject {
    Q_OBJECT

private slots:
    void droppedReplaysShowWithTheirLevel()
    {
        EditorDriver user;
        Pack pack = packForFriends();
        user.document().reset(pack);
        // The page's pack has other names and colours, and fewer kinds.
        pack.levels[1].name = "Old name";
        pack.kinds = {{"red", {1, 2, 3}}};
        const Replay won = replayOf(pack.only(1), {skills[2]}, 0);
        const Replay lost = idleGame(pack.only(1), 2);
        QCOMPARE(lost.result.phase, Phase::Lost);
        saveReplay(won, user.path("<b>Ann.replay"));
        saveReplay(lost, user.path("Bob.REPLAY"));
        dropOnEditor(user, {"Bob.REPLAY", "<b>Ann.replay"});
        QTRY_COMPARE(textsNamed(user, "friendsName"), "<b>Ann|Bob");
        QCOMPARE(user.document().levelIndex(), 1);
        QVERIFY(!user.document().isModified());
        CHECK_CONTAINS(textsNamed(user, "friendsResult"), "Won in ");
        QVERIFY(textsNamed(user, "friendsResult").endsWith("balls lost: 2"));
        CHECK_CONTAINS(textsNamed(user, "friendsSummary"), "Won 1 of 2");
        const Overlays& overlays = user.window().canvas().overlays();
        QTRY_COMPARE(overlays.friendsLosses, reviewOf(lost).losses);

        // They stay with their level, through an edit and a move.
        user.press("R");
        user.click(Vec2{425, 310});
        QVERIFY(overlays.friendsLosses.empty());
        QTRY_COMPARE(textsNamed(user, "friendsResult").count("earlier version"), 2);
        user.press("Ctrl+Z");
        user.window().actions().find("moveLevelUp")->trigger();
        QTRY_COMPARE(textsNamed(user, "friendsResult").count("earlier version"), 0);
        QCOMPARE(overlays.friendsLosses.size(), 2U);

        user.tick("removeFriend");
        QTRY_COMPARE(textsNamed(user, "friendsName"), "Bob");
        user.tick("watchFriend");
        QVERIFY(user.gameView().session().isWatched());
        QCOMPARE(user.gameView().session().pack(), lost.pack);
    }

    void aReplayOfAnEarlierVersionIsKnownByName()
    {
        EditorDriver user;
        Pack pack = packForFriends();
        saveReplay(idleGame(pack.only(1), 3), user.path("Cy.replay"));
        pack.levels[1].blocks.pop_back();
        user.document().reset(pack);
        user.expectFileDialog(user.path("Cy.replay"));
        user.window().actions().find("addReplays")->trigger();
        QTRY_VERIFY(textsNamed(user, "friendsResult").endsWith("Of an earlier version"));
        QCOMPARE(user.document().levelIndex(), 1);
        user.tick("friendsClear");
        QTRY_COMPARE(textsNamed(user, "friendsName"), "");
    }

    void aPackAndItsReplaysMayComeTogether()
    {
        EditorDriver user;
        savePack(packForFriends(), user.path("pack.bricks"));
        saveReplay(idleGame(packForFriends().only(1), 3), user.path("Di.replay"));
        dropOnEditor(user, {"Di.replay", "pack.bricks"});
        QTRY_COMPARE(textsNamed(user, "friendsName"), "Di");
    }

    void eachBadFileIsNamedWithItsReason()
    {
        EditorDriver user;
        user.document().reset(packForFriends());
        Replay replay = idleGame(packForFriends().only(1), 3);
        saveReplay(replay, user.path("good.replay"));
        saveReplay(replay, user.path("copy.replay"));
        writeFile(user.path("cut.replay"), readFile(user.path("good.replay")).left(300));
        replay.result.phase = Phase::Won;
        saveReplay(replay, user.path("false.replay"));
        Level other = wallWithDeflector();
        other.name = "Elsewhere";
        saveReplay(idleGame(packOf(other), 3), user.path("foreign.replay"));
        dropOnEditor(user, {"good.replay", "copy.replay", "cut.replay", "false.replay",
                            "foreign.replay", "gone.replay"});
        QTRY_VERIFY(user.status().contains("Replays added: 1. Not added: 5"));
        const QString text = textsNamed(user, "friendsRefusals");
        for (const char* part :
             {"is here already", "Not a readable replay: cut.replay",
              "Not a readable replay: gone.replay", "false.replay does not end as it claims",
              "foreign.replay is of", "Elsewhere"})
            CHECK_CONTAINS(text, part);
        user.tick("friendsDismiss");
        QTRY_COMPARE(textsNamed(user, "friendsRefusals"), "");
    }

    void aDayLongReplayHoldsUpNothing()
    {
        EditorDriver user;
        Pack pack = packForFriends();
        pack.levels[0].blocks = {{0, 0, 50, 20, "red"}, {0, 500, 800, 20, "steel"}};
        pack.levels[0].chosen.ballSpeed = 50'000;
        pack.levels[0].chosen.paddleWidth = 800;
        user.document().reset(pack);
        saveReplay({pack.only(0), {}, {{{.launch = true}, mostReplayTicks}}},
                   user.path("day.replay"));
        saveReplay(idleGame(pack.only(1), 3), user.path("Ed.replay"));
        dropOnEditor(user, {"day.replay", "Ed.replay"});
        const FriendsReplays& replays = user.window().bots().replays();
        QTRY_COMPARE(replays.games().size(), 1U);
        QCOMPARE(replays.filesPending(), 1);
        QTRY_COMPARE(textsNamed(user, "friendsSummary"), "Games of other levels: 1");
        user.tick("friendsCancel");
        QCOMPARE(replays.filesPending(), 0);
        QVERIFY(replays.refusals().isEmpty());
    }
};

RINGBRICK_SUITE(FriendsTest, QApplication)
#include "friends_test.moc"
