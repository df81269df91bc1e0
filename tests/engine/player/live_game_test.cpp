#include "engine/scene/live_game.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/player_driver.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

constexpr double oneTick = 1.0 / ticksPerSecond;
const TickObserver nobody = [](const Game&) {};

LiveGame servedGameOf(const Pack& pack, GameOptions options = {})
{
    LiveGame live(PlaySession(pack, options));
    live.act();
    return live;
}

/// The frames of one tick's length that ran no tick, in the first 20 seconds of the game.
int framesHeldBack(LiveGame& live, const Look& look = {})
{
    int frames = 0;
    for (; !live.game().isOver() && live.game().time() < 20; ++frames)
        live.advance(oneTick, nobody, look);
    return frames - static_cast<int>(live.game().ticks());
}

/// All that a player is told, as text.
QString toldBy(const Tally& tally)
{
    const auto& [combo, best, bricks, items, lost] = tally.figures();
    QString text = QString::asprintf("%d %d %d %d %d %f", combo, best, bricks, items, lost,
                                     tally.combo() ? tally.combo()->pulse : -1);
    for (const Tally::Notice& notice : tally.notices())
        text += QString(" %1 %2").arg(notice.tick).arg(notice.name.c_str());
    return text;
}

} // namespace

class LiveGameTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLastBrickThatTheWinNeedsIsSlow()
    {
        LiveGame live = servedGameOf(unfoldingPack());
        for (int frame = 1; live.game().bricks()[10].hitsLeft == 2; ++frame) {
            live.advance(oneTick, nobody);
            QCOMPARE(live.game().ticks(), frame);
        }
        LiveGame whole = servedGameOf(unfoldingPack());
        const int held = framesHeldBack(whole);
        QCOMPARE(whole.game().phase(), Phase::Won);
        QVERIFY2(held > 30 && held < SlowMoment::mostSeconds * ticksPerSecond,
                 qPrintable(QString::number(held)));
    }

    void aGoalIsSlowWhileOtherBricksStand()
    {
        Level level = quickWin("One");
        level.blocks = {{0, 0, 50, 20, "red"}, blockIn("core", {0, 300, 800, 20, "red"})};
        level.groups["core"] = {};
        level.goal = "core";
        LiveGame live = servedGameOf(packOf(level));
        QVERIFY(framesHeldBack(live) > 30);
        LiveGame endless = servedGameOf(packOf(level), {.endless = true});
        QCOMPARE(framesHeldBack(endless), 0);
    }

    void reducedMotionHasNoSlowMomentAndTheSameReplay()
    {
        LiveGame slow = servedGameOf(unfoldingPack());
        LiveGame calm = servedGameOf(unfoldingPack());
        QVERIFY(framesHeldBack(slow) > 0);
        QCOMPARE(framesHeldBack(calm, {.reducedMotion = true}), 0);
        const Replay replay = slow.session().replay();
        QVERIFY(replay == calm.session().replay());
        QVERIFY(GameResult::of(replay.run()) == replay.result);
    }

    void aShotThatIsSpoiltIsSoonAtFullSpeed()
    {
        // The paddle would return the ball into the brick, but it runs away.
        Level level = rectLevel();
        level.chosen.paddleWidth = 300;
        level.blocks = {{0, 515, 800, 10, "tough"}};
        LiveGame live = servedGameOf(packOf(level));
        while (live.game().bricks()[0].hitsLeft > 1)
            live.step(nobody);
        live.setPaused(false);
        for (std::int64_t before = -1;
             std::exchange(before, live.game().ticks()) != live.game().ticks();) {
            QVERIFY(!live.game().isOver());
            live.advance(oneTick, nobody);
        }
        live.session().pointAt({live.game().balls()[0].flight.origin.x < 400 ? 800.0 : 0.0, 560});
        for (int frame = 0; frame < SlowMoment::mostSeconds * ticksPerSecond; ++frame)
            live.advance(oneTick, nobody);
        const auto ticks = live.game().ticks();
        for (int frame = 0; frame < 100; ++frame)
            live.advance(oneTick, nobody);
        QCOMPARE(live.game().ticks(), ticks + 100);
        QCOMPARE(live.tally().figures().livesLost, 1);
    }

    void slowFramesCutTheMomentShort()
    {
        const auto framesToWin = [](const Look& look) {
            LiveGame live = servedGameOf(packOf(quickWin("One")));
            int frames = 0;
            for (; !live.game().isOver(); ++frames)
                live.advance(0.3, nobody, look);
            return frames;
        };
        QVERIFY(framesToWin({}) <= framesToWin({.reducedMotion = true}) + 2);
    }

    void aRewindTellsWhatWasToldThen()
    {
        LiveGame live = servedGameOf(unfoldingPack());
        QStringList told{toldBy(live.tally())};
        while (!live.game().isOver())
            live.advance(oneTick, [&](const Game&) { told.append(toldBy(live.tally())); });
        const Tally::Figures figures = live.tally().figures();
        QCOMPARE(figures.bricksBroken, 10);
        QCOMPARE(figures.itemsCaught, 1);
        live.setRewinding(true);
        while (live.game().ticks() > 0) {
            live.advance(oneTick, nobody);
            QCOMPARE(toldBy(live.tally()), told.at(live.game().ticks()));
        }
        live.setRewinding(false);
        live.act();
        QVERIFY(framesHeldBack(live) > 30);
        QVERIFY(live.tally().figures() == figures);
    }
};

RINGBRICK_SUITE(LiveGameTest, NoApplication)
#include "live_game_test.moc"
