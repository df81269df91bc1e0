#include "tests/support/check.h"
#include "tests/support/distance_check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// Between the ball and the paddle, worked out from the level's numbers.
double gapToPaddle(const Game& game, Vec2 ball)
{
    const double place = game.paddle().position();
    if (!game.paddle().isRound())
        return distanceToBlock({place - 48, 564, 96, 12}, ball) - 8;
    const Ring arc{384, 400, 1, "", {}, place - 180, 0, 360 - 0.5 / radiansPerDegree};
    return distanceToRing(arc, {}, {true}, ball, 0) - 10;
}

struct Meeting {
    int bounces = 0;
    int returns = 0;
    bool lost = false;
    QString fault;
};

/// Plays until the ball is lost or well on its way back, checking it at every tick.
Meeting meet(const Level& level, double paddleStart, Vec2 from, Vec2 heading,
             const std::function<Input(int tick)>& inputAt)
{
    Game game(level, testKinds(), {.endless = true});
    game.tick({paddleStart});
    game.addBall(from, heading);
    Meeting meeting;
    for (int tick = 0; tick < 3 * ticksPerSecond; ++tick) {
        const Vec2 before = firstBall(game).positionAt(game.time());
        game.tick(inputAt(tick));
        meeting.returns += countOf(game, EventType::Return);
        meeting.bounces += countOf(game, EventType::Return) + countOf(game, EventType::PaddleSide);
        meeting.lost = game.balls().empty();
        if (meeting.lost)
            return meeting;
        const Vec2 ball = firstBall(game).positionAt(game.time());
        if (gapToPaddle(game, ball) < -0.008)
            meeting.fault = "in the paddle";
        if (!level.arena.isRound() && (ball.x < 7.999 || ball.x > 792.001))
            meeting.fault = "in a wall";
        if (length(ball - before) > 2.5 * level.ballSpeed() / ticksPerSecond)
            meeting.fault = "teleported";
        if (level.arena.isRound() ? length(ball) < 335 : ball.y < 480)
            return meeting;
    }
    meeting.fault = "stuck at the paddle";
    return meeting;
}

} // namespace

class PaddleTest : public QObject {
    Q_OBJECT

private slots:
    void theSlidingPaddleRunsIntoTheBall()
    {
        int struck = 0;
        for (const double side : {-1, 1}) {
            // From mid-field to hard against the wall.
            for (const double x : {150.0, 340.0, 375.0, 391.0, 392.0}) {
                for (const double lean : {-50, -5, 0, 5, 50, 80}) {
                    for (int startTick = 0; startTick < 24; ++startTick) {
                        for (const Input& shove :
                             {Input{400 + side * 1000}, Input{.steer = static_cast<int>(side)}}) {
                            const Meeting meeting =
                                meet(rectLevel(), 400 + side * (x - 75), {400 + side * x, 540},
                                     direction(90 - side * lean),
                                     [&](int tick) { return tick < startTick ? Input() : shove; });
                            const QString where = QString("x %1, lean %2, tick %3: %4, %5 bounces")
                                                      .arg(side * x)
                                                      .arg(lean)
                                                      .arg(startTick)
                                                      .arg(meeting.fault)
                                                      .arg(meeting.bounces);
                            QVERIFY2(meeting.fault.isEmpty(), qPrintable(where));
                            QVERIFY2(meeting.bounces <= 1, qPrintable(where));
                            struck += meeting.bounces - meeting.returns;
                        }
                    }
                }
            }
        }
        QVERIFY2(struck > 200, qPrintable(QString::number(struck)));
    }

    void theArcPaddleRunsIntoTheBall()
    {
        int struck = 0;
        for (const double side : {-1, 1}) {
            for (const double angle : {90.0, 170.0, 180.0, -179.5, -165.0}) {
                for (const double lean : {-50, 0, 5, 50}) {
                    for (int startTick = 0; startTick < 20; ++startTick) {
                        for (const Input& shove :
                             {Input{angle + side * 100}, Input{.steer = static_cast<int>(-side)}}) {
                            const Meeting meeting =
                                meet(roundLevel(), angle - side * 20, direction(angle) * 365,
                                     direction(angle + side * lean),
                                     [&](int tick) { return tick < startTick ? Input() : shove; });
                            const QString where = QString("at %1, lean %2, tick %3: %4, %5 bounces")
                                                      .arg(angle)
                                                      .arg(side * lean)
                                                      .arg(startTick)
                                                      .arg(meeting.fault)
                                                      .arg(meeting.bounces);
                            QVERIFY2(meeting.fault.isEmpty(), qPrintable(where));
                            QVERIFY2(meeting.bounces <= 1, qPrintable(where));
                            struck += meeting.bounces - meeting.returns;
                        }
                    }
                }
            }
        }
        QVERIFY(struck > 300);
    }

    void aBallDroppedOnAnEndIsReturnedOnceOrMissed()
    {
        const auto still = [](int) { return Input(); };
        for (const double side : {-1, 1}) {
            for (const double beyond : {-1.0, -0.001, 0.0, 0.001, 0.5, 0.9, 0.99, 1.01, 1.5}) {
                // Also with the gap to the wall barely wider than the ball.
                for (const double paddle :
                     {400.0, 400 + side * (352 - 8 * std::max(beyond + 1.01, 0.0))}) {
                    const Meeting meeting =
                        meet(rectLevel(), paddle, {paddle + side * (48 + beyond * 8), 500}, {0, 1},
                             still);
                    QCOMPARE(meeting.fault, QString());
                    QCOMPARE(meeting.bounces, beyond < 1 ? 1 : 0);
                    QCOMPARE(meeting.lost, beyond > 1);
                }
                for (const double paddle : {90.0, 180.0, 180 - side * 14.5}) {
                    const Vec2 heading = direction(
                        paddle + side * (0.25 + beyond * std::asin(10.0 / 384)) / radiansPerDegree);
                    const Meeting meeting =
                        meet(roundLevel(), paddle, heading * 345, heading, still);
                    QCOMPARE(meeting.fault, QString());
                    QCOMPARE(meeting.returns, beyond < 1 ? 1 : 0);
                    QCOMPARE(meeting.lost, beyond > 1);
                }
            }
        }
    }

    void aWildMouseNeverSwallowsOrTrapsTheBall()
    {
        Random random(3);
        int bounces = 0;
        for (int round = 0; round < 4'000; ++round) {
            const bool isRound = round % 2 == 0;
            const double angle = random.between(-180, 180);
            const Vec2 from = isRound ? direction(angle) * 350 : Vec2{random.between(8, 792), 530};
            const Vec2 heading = direction((isRound ? angle : 90) + random.between(-75, 75));
            const Meeting meeting = meet(isRound ? roundLevel() : rectLevel(), 400, from, heading,
                                         [&](int) { return Input{random.between(-180, 900)}; });
            QCOMPARE(meeting.fault, QString());
            QVERIFY2(meeting.returns <= 1, qPrintable(QString::number(round)));
            bounces += meeting.bounces;
        }
        QVERIFY(bounces > 2'000);
    }
};

RINGBRICK_SUITE(PaddleTest, NoApplication)
#include "paddle_test.moc"
