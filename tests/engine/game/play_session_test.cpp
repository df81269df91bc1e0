#include "engine/game/play_session.h"
#include "engine/game/run_path.h"
#include "engine/json/replay_json.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// Long enough to play for minutes, with items, explosions and regrowth.
Pack busyPack()
{
    Level level = rectLevel();
    level.dropChance = 0.6;
    level.lives = 99;
    for (int index = 0; index < 160; ++index) {
        const auto [row, column] = std::div(index, 16);
        level.blocks.push_back({50.0 * column, 40.0 + 20 * row, 50, 20,
                                std::array{"weed", "tough", "weed", "charge", "ghost"}[index % 5]});
    }
    return packOf(level);
}

void playTicks(PlaySession& session, int ticks, std::vector<std::uint64_t>* hashes = nullptr)
{
    for (int tick = 0; tick < ticks; ++tick) {
        session.launch();
        session.pointAt({followBall(session.game(), tick % 50 - 25).target.value_or(400), 0});
        session.step();
        if (hashes)
            hashes->push_back(session.game().stateHash());
    }
}

} // namespace

class PlaySessionTest : public QObject {
    Q_OBJECT

private slots:
    void drawingFallsBetweenTicks()
    {
        PlaySession session(packOf(quickWin("One")), {});
        session.launch();
        session.advance(2.5 / ticksPerSecond);
        CHECK_NEAR(length(session.pose().balls.at(0) - Vec2{400, 556}), 1.5 * 400 / ticksPerSecond,
                   1e-9);
    }

    void theFrameRateChangesNoBit()
    {
        Level level = roundLevel();
        level.rings = {{100, 130, 12, "red", {}, 0, 170, 9}};
        level.chosen.paddleWidth = 2400;
        for (const double framesPerSecond : {30, 60, 144}) {
            PlaySession session(packOf(level), {.seed = 5});
            session.launch();
            session.steer(1);
            Game reference(level, testKinds(), {.seed = 5});
            for (int frame = 0; frame < 20 * framesPerSecond; ++frame) {
                session.advance(1 / framesPerSecond);
                while (reference.ticks() < session.game().ticks())
                    reference.tick({.steer = 1, .launch = reference.ticks() == 0});
                QCOMPARE(session.game().stateHash(), reference.stateHash());
            }
            QVERIFY(reference.score() > 0);
        }
    }

    void aStallAtTopSpeedLosesNothing()
    {
        Level level = rectLevel();
        level.chosen.ballSpeed = 50'000;
        level.chosen.paddleWidth = 800;
        level.blocks = {{0, 300, 800, 2, "steel"}, {0, 100, 800, 2, "red"}};
        PlaySession session(packOf(level), {});
        session.launch();
        for (int round = 0; round < 100; ++round) {
            for (const double stall : {0.25, 1.0 / 60, 2.0}) {
                const auto before = session.game().ticks();
                session.advance(stall);
                QVERIFY(session.game().ticks() - before <= 4);
                QCOMPARE(session.game().phase(), Phase::Playing);
                QVERIFY(session.pose().balls.at(0).y > 309.99);
                QVERIFY(session.pose().balls.at(0).y < 556.01);
            }
        }
        QCOMPARE(session.game().lives(), 3);
    }

    void rewindingReturnsToTheVeryState()
    {
        PlaySession session(busyPack(), {.seed = 3});
        std::vector<std::uint64_t> hashes = {session.game().stateHash()};
        playTicks(session, 90 * ticksPerSecond, &hashes);
        QCOMPARE(session.game().ticks(), 90 * ticksPerSecond);
        // The third goes back past the oldest checkpoint.
        for (const int ticks : {1, 239, 70 * ticksPerSecond, 240, 7, 1'000'000}) {
            const auto expected = std::max<std::int64_t>(session.game().ticks() - ticks, 0);
            session.rewind(ticks);
            QCOMPARE(session.game().ticks(), expected);
            QCOMPARE(session.game().stateHash(), hashes[expected]);
        }
    }

    void aRunWithRewindsAndKeptLivesStillReplays()
    {
        PlaySession session(busyPack(), {.seed = 4});
        playTicks(session, 1'000);
        session.rewind(300);
        int lost = 0;
        for (const bool keep : {true, false}) {
            const int lives = session.game().lives();
            session.setKeepLives(keep);
            session.steer(-1);
            for (int tick = 0; tick < 2'000; ++tick) {
                session.launch();
                session.step([&](const Game& game) { lost += countOf(game, EventType::BallLost); });
            }
            QVERIFY(lost > 0);
            QCOMPARE(session.game().lives() >= lives, keep);
        }
        Warnings warnings;
        const Replay replay = readReplay(writeReplay(session.replay()), warnings);
        QCOMPARE(GameResult::of(replay.run()), GameResult::of(session.game()));

        PlaySession watched(replay);
        watched.steer(1);
        watched.setKeepLives(true);
        for (int frame = 0; frame < 500; ++frame)
            watched.advance(1.0 / 60);
        watched.rewind(777);
        for (int frame = 0; frame < 5'000; ++frame)
            watched.advance(1.0 / 60);
        QVERIFY(watched.hasEnded());
        QVERIFY(!watched.game().isOver());
        QCOMPARE(GameResult::of(watched.game()), replay.result);
    }

    void theRunsPathFollowsEveryBall()
    {
        Pack pack = busyPack();
        pack.levels[0].dropWeights = {{"multiball", 1}};
        PlaySession session(pack, {.seed = 2});
        playTicks(session, 30 * ticksPerSecond);
        const RunPath path = pathOf(session.replay());
        QVERIFY(path.flights.size() > 3);
        std::vector<Vec2> losses;
        double farthest = 0;
        session.replay().run([&](const Game& game) {
            for (const Event& event : game.events()) {
                if (event.type == EventType::BallLost)
                    losses.push_back(event.position);
            }
            for (const PlayBall& ball : game.balls()) {
                const Vec2 point = ball.flight.positionAt(game.time());
                const std::vector<Vec2>& flight = path.flights.at(ball.id);
                double detour = infinity;
                for (std::size_t end = 1; end < flight.size(); ++end)
                    detour = std::min(detour, length(point - flight[end - 1]) +
                                                  length(flight[end] - point) -
                                                  length(flight[end] - flight[end - 1]));
                farthest = std::max(farthest, detour);
            }
        });
        QVERIFY2(farthest < 1e-6, qPrintable(QString::number(farthest)));
        QVERIFY(!losses.empty());
        QVERIFY(losses == path.losses);
    }
};

RINGBRICK_SUITE(PlaySessionTest, NoApplication)
#include "play_session_test.moc"
