#include "engine/physics/trace.h"
#include "tests/support/check.h"
#include "tests/support/distance_check.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

struct Path {
    std::vector<Contact> contacts;
    Vec2 end;
    Vec2 velocity;

    std::ptrdiff_t count(Surface surface) const
    {
        return std::ranges::count(contacts, surface, &Contact::surface);
    }
    std::ptrdiff_t crushes() const { return std::ranges::count(contacts, true, &Contact::crush); }
};

Path pathOf(const Level& level, const TraceRequest& request)
{
    Path path;
    const Ball ball =
        trace(World(level, Boundary::Closed), request,
              [&](const Contact& contact, Vec2) { path.contacts.push_back(contact); });
    path.end = ball.positionAt(request.seconds);
    path.velocity = ball.velocity;
    return path;
}

Path steppedPath(const Level& level, Vec2 from, Vec2 velocity, double seconds)
{
    return pathOf(level, {from, velocity, seconds, 60, CollisionMethod::Stepped});
}

} // namespace

class SolversTest : public QObject {
    Q_OBJECT

private slots:
    void exactAgreesWithAnIndependentDistanceCheck()
    {
        const SoakReport report = soak(1, 200'000);
        QCOMPARE(QString::fromStdString(report.fault), QString());
        QVERIFY(report.movingContacts > 5'000);
        QVERIFY(report.crushes > 50);
    }

    void thatCheckCatchesAnInexactSolver()
    {
        QVERIFY(!soak(1, 1'000, CollisionMethod::Stepped).fault.empty());
    }

    void aPinchedBallPassesThroughTheRingAndNoWall()
    {
        // The blade sweeps the ball along the floor, into a gap that closes.
        Level level = rectLevel();
        level.rings = {{0, 400, 1, "steel", Vec2{400, 500}, 150, 20, 340}};
        const Path path = pathOf(level, {{700, 560}, {5, 50}, 8});
        QVERIFY(path.crushes() >= 1);
        QVERIFY(path.contacts.size() < 2'000);
        for (const Contact& contact : path.contacts)
            QVERIFY(distanceToEdge(level.arena, contact.position) > 7.999);
        CHECK_NEAR(length(path.velocity), std::hypot(5, 50), 1e-6);
    }

    void aGapNarrowerThanTheBallIsNeverCrushedThrough()
    {
        // The gap between the two bricks narrows inwards, to just less than the ball.
        for (const double spin : {0.0, 3.0, -40.0}) {
            Level level = roundLevel();
            level.rings = {{280, 330, 2, "steel", {}, 0, spin, 4}};
            for (int aim = -20; aim <= 20; ++aim) {
                const Path path = pathOf(level, {{320, 0}, {-400, aim * 10.0}, 1});
                QVERIFY(path.crushes() == 0);
                QVERIFY(length(path.end) > 280);
            }
        }
    }

    void aBallSlidesOutOfAShaftThatJustFits()
    {
        for (const double angle : {0.0, 17.0}) {
            Level level = rectLevel();
            for (const double side : {-1, 1}) {
                const Vec2 corner = Vec2{400, 300} + direction(angle) * (side * 18) - Vec2{10, 100};
                level.blocks.push_back({corner.x, corner.y, 20, 200, "steel", angle});
            }
            const Path path = pathOf(level, {{400, 300}, direction(angle - 10) * 400, 0.5});
            QCOMPARE(path.crushes(), 0);
            CHECK_NEAR(path.end, (Vec2{400, 300} + direction(angle - 90) * 200), 0.01);
        }
    }

    void aBallWithNoRoomAtAllDoesNotStopTime()
    {
        Level level = rectLevel();
        level.blocks = {{0, 0, 392, 600}, {408, 0, 392, 600}, {0, 0, 800, 292}, {0, 308, 800, 292}};
        const Path path = pathOf(level, {{400, 300}, {300, 200}, 1});
        QVERIFY(path.contacts.size() < 3'000);
        CHECK_NEAR(path.end, (Vec2{400, 300}), 1e-6);
    }

    void steppedKeepsToItsStepLength()
    {
        Level withRing = rectLevel();
        withRing.rings = {{10, 20, 3, "red"}};
        for (const auto& [level, steps] : {std::pair{rectLevel(), 16U}, {withRing, 21U}}) {
            Ball ball = Ball::launched(0, {100, 100}, {1000, 0});
            std::vector<Vec2> tested;
            QVERIFY(!Solver::of(CollisionMethod::Stepped)
                         .advance(World(level, Boundary::Closed), ball, 0.1, &tested));
            QCOMPARE(tested.size(), steps);
            CHECK_NEAR(tested.back(), (Vec2{200, 100}), 1e-9);
        }
    }

    void steppedBouncesOffTheFaceOfLeastOverlap()
    {
        Level level = rectLevel();
        level.blocks = {{300, 200, 50, 20, "red"}};
        // Where the exact method would find a corner's slanted normal.
        const Path path = steppedPath(level, {352, 300}, {0, -300}, 0.5);
        QCOMPARE(path.count(Surface::Block), 1);
        CHECK_NEAR(path.contacts[0].position, (Vec2{352, 228}), 1e-9);
        QCOMPARE(path.velocity, (Vec2{0, 300}));
    }

    void steppedDoesNotRattleInARingOrFailAtItsCentre()
    {
        Level level = roundLevel();
        level.rings = {{100, 160, 12, "tough", {}, 0, 90, 1}};
        const Path grazing = steppedPath(level, {-300, 165}, {400, 0}, 1.2);
        QCOMPARE(grazing.count(Surface::Ring), 1);
        level.rings = {{0, 50, 3, "tough"}};
        const Path fromCenter = steppedPath(level, {-5, 0}, {300, 0}, 0.5);
        QVERIFY(length(fromCenter.end) > 60);
        QVERIFY(length(fromCenter.end) < 400);
    }

    void steppedDoesNotRattleBetweenCloseRings()
    {
        Level level = roundLevel();
        level.rings = {{120, 148, 8, "tough", {}, 0, 40, 25},
                       {152, 180, 8, "tough", {}, 0, -40, 25}};
        for (int aim = -100; aim <= 100; aim += 5) {
            const Path path = steppedPath(level, {300, 0}, {-400, 1.0 * aim}, 20);
            for (std::size_t last = 7; last < path.contacts.size(); ++last)
                QVERIFY(path.contacts[last].time - path.contacts[last - 7].time > 0.15);
        }
    }

    void steppedSeesThePolarTestsPhantomCorner()
    {
        Level level = roundLevel();
        level.rings = {{220, 248, 1, "red", {}, 180, 0, 330}};
        TraceRequest request{{280.2, 54.6}, {-260, 150}, 0.25, 600};
        QCOMPARE(pathOf(level, request).count(Surface::Ring), 0);
        request.method = CollisionMethod::Stepped;
        QCOMPARE(pathOf(level, request).count(Surface::Ring), 1);
    }

    void steppedStaysInTheArenaAtItsSpeed()
    {
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Random random(seed);
            const Level level = randomLevel(random);
            const double speed = level.ballSpeed();
            const Path path =
                steppedPath(level, level.arena.center(), direction(random.between(0, 360)) * speed,
                            30 * level.arena.shorterSide() / speed);
            QVERIFY(distanceToEdge(level.arena, path.end) > level.ballRadius() * 0.999);
            CHECK_NEAR(length(path.velocity) / speed, 1, 1e-9);
        }
    }
};

RINGBRICK_SUITE(SolversTest, NoApplication)
#include "solvers_test.moc"
