#include "engine/game/game.h"
#include "engine/geometry/polygon.h"
#include "engine/level/isometry.h"
#include "engine/physics/brick_shape.h"
#include "engine/physics/trace.h"
#include "tests/support/check.h"
#include "tests/support/distance_check.h"
#include "tests/support/levels.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Block anyShapedBlock(Random& random)
{
    return withRandomShape({random.between(0, 100), random.between(0, 100), random.between(5, 100),
                            random.between(5, 100), "red",
                            random.below(2) == 0 ? 0 : random.between(-180, 180)},
                           random);
}

Block polygonThrough(const std::vector<Vec2>& corners)
{
    Block block{.kind = "red"};
    fitPolygon(block, corners);
    return block;
}

/// Polygons and boxes whose undersides make one line, from `start` for 400 along `axis`.
Level flushRow(Vec2 start, double degrees)
{
    const auto at = [&](double along, double up) {
        return start + rotated({along, -up}, direction(degrees));
    };
    Level level = rectLevel();
    for (int piece = 0; piece < 10; ++piece) {
        const double x = 40.0 * piece;
        const Vec2 middle = at(x + 20, 10);
        if (piece % 4 == 0 && degrees == 0)
            level.blocks.push_back({middle.x - 20, middle.y - 10, 40, 20, "red"});
        else if (piece % 2 == 0)
            level.blocks.push_back(polygonThrough({at(x, 0), at(x + 40, 0), at(x + 13, 31)}));
        else
            level.blocks.push_back(
                polygonThrough({at(x, 0), at(x + 40, 0), at(x + 40, 17), at(x, 23)}));
    }
    return level;
}

struct Bounces {
    std::vector<Contact> contacts;
    Vec2 velocity;
};

Bounces bouncesIn(const Level& level, const TraceRequest& request)
{
    Bounces all;
    all.velocity =
        trace(World(level, Boundary::Closed), request, [&](const Contact& contact, Vec2) {
            all.contacts.push_back(contact);
        }).velocity;
    return all;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void stillShapesAgreeWithAnIndependentDistanceCheck()
    {
        const SoakReport report = soak(1, 60'000, CollisionMethod::Exact, randomShapedLevel);
        QCOMPARE(QString::fromStdString(report.fault), QString());
        QVERIFY(report.crushes > 10);
    }

    void soDoMovingOnes()
    {
        const SoakReport report =
            soakInMotion(1, 30'000, CollisionMethod::Exact, randomMovingShapedLevel);
        QCOMPARE(QString::fromStdString(report.fault), QString());
        QVERIFY(report.movingContacts > 5'000);
        QVERIFY(report.crushes > 50);
    }

    void aBallSlidesAlongFlushShapesUntouched()
    {
        for (const double degrees : {0.0, 7.0, -23.4, 31.0}) {
            const Vec2 axis = direction(degrees);
            const Vec2 start{200, 290};
            Level level = flushRow(start, degrees);
            const TraceRequest request{start + rotated({5, 8}, axis), axis * 450, 1};
            QCOMPARE(bouncesIn(level, request).contacts.size(), 0U);
            level.groups["g"].motion = sliding(axis * -50, 4);
            for (Block& block : level.blocks)
                block.group = "g";
            QCOMPARE(bouncesIn(level, request).contacts.size(), 0U);
        }
    }

    void aSeamOfFlushShapesIsOneBounce()
    {
        Random random(1);
        for (int trial = 0; trial < 600; ++trial) {
            const double degrees = trial % 3 == 0 ? 0 : random.between(-25, 25);
            const Vec2 axis = direction(degrees);
            const Vec2 start{200, 290};
            Level level = flushRow(start, degrees);
            if (trial % 4 == 1) {
                level.groups["g"].motion = sliding(axis * 1e-3, 4);
                for (Block& block : level.blocks)
                    block.group = "g";
            }
            const double seam =
                40.0 * (2 + random.below(6)) + (trial % 5 == 0 ? 0 : random.between(-3, 3));
            const Vec2 local = direction(random.between(-175, -5)) * 300;
            const Bounces path = bouncesIn(
                level,
                {start + rotated(Vec2{seam, 8} - local * 0.1, axis), rotated(local, axis), 0.25, 60,
                 trial % 2 == 0 ? CollisionMethod::Stepped : CollisionMethod::Exact});
            QCOMPARE(path.contacts.size(), 1U);
            CHECK_NEAR(path.velocity, rotated({local.x, -local.y}, axis), 0.1);
        }
    }

    void wedgesOnACurveBounceAsItsFacesDo()
    {
        Level level = rectLevel();
        const auto at = [](int spoke, double radius) {
            return Vec2{400, 300} + direction(15.0 * spoke) * radius;
        };
        for (int spoke = 0; spoke < 24; ++spoke)
            level.blocks.push_back(polygonThrough(
                {at(spoke, 100), at(spoke, 130), at(spoke + 1, 130), at(spoke + 1, 100)}));
        Random random(1);
        for (int trial = 0; trial < 100; ++trial) {
            const Bounces inside =
                bouncesIn(level, {at(trial, 50), direction(random.between(0, 360)) * 900, 3});
            QVERIFY(inside.contacts.size() > 10);
            for (const Contact& contact : inside.contacts)
                CHECK_NEAR(contact.normal, -direction(15 * contact.brick + 7.5), 1e-6);
        }
    }

    void theSteppedMethodMeetsAShapeAndNotItsBox()
    {
        Level level = rectLevel();
        level.blocks = {roundIn({300, 200, 100, 100, "red"})};
        QVERIFY(bouncesIn(level, {{350, 345}, {200, -200}, 0.5, 60, CollisionMethod::Stepped})
                    .contacts.empty());
        const Contact contact =
            bouncesIn(level, {{380, 400}, {0, -300}, 0.5, 60, CollisionMethod::Stepped})
                .contacts.at(0);
        CHECK_NEAR(contact.position, (Vec2{350, 250}) + contact.normal * 58, 1e-9);
    }

    void aBlastReachesByTheShapes()
    {
        // The blast goes 30. Both neighbours' boxes are nearer than that, but only one disc is.
        Level level = rectLevel();
        level.blocks = {roundIn({380, 500, 40, 40, "charge"}), roundIn({449, 500, 40, 40, "red"}),
                        roundIn({330, 450, 40, 40, "red"})};
        Game game(level, testKinds());
        while (game.world().isSolid(1) && game.time() < 0.3)
            game.tick({.launch = true});
        QVERIFY(!game.world().isSolid(1));
        QVERIFY(game.world().isSolid(2));
    }

    void theGapBetweenShapesIsTheLeastBetweenTheirPoints()
    {
        Random random(1);
        int apart = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const std::array blocks{anyShapedBlock(random), anyShapedBlock(random)};
            double least = infinity;
            for (int side = 0; side < 2; ++side) {
                const ConvexShape shape = blocks[side].outline();
                for (std::size_t corner = 0; corner < shape.corners().size(); ++corner) {
                    for (int step = 0; step < 100; ++step) {
                        const Vec2 point =
                            shape.corners()[corner] +
                            (shape.cornerAfter(corner) - shape.corners()[corner]) * (step / 100.0);
                        least = std::min(least,
                                         distanceToBlock(blocks[1 - side], point) - shape.radius());
                    }
                }
            }
            const double gap = gapBetween(blocks[0].outline(), blocks[1].outline());
            CHECK_NEAR(std::max(gap, 0.0), std::max(least, 0.0), gap > 0 ? 1e-9 : 0.5);
            apart += gap > 0 ? 1 : 0;
        }
        QVERIFY(apart > 50 && apart < 250);
        const auto capsuleAt = [](double along) {
            return ConvexShape({direction(33) * along, direction(33) * (along + 10)}, 2);
        };
        CHECK_NEAR(gapBetween(capsuleAt(0), capsuleAt(30)), 16, 1e-9);
    }

    void anIsometryMovesEveryPointOfAShape()
    {
        Random random(1);
        for (int trial = 0; trial < 1'000; ++trial) {
            const Block block = anyShapedBlock(random);
            const Isometry move{{random.between(0, 100), random.between(0, 100)},
                                random.below(2) == 0,
                                trial % 2 == 0 ? 45.0 * random.below(16) - 360
                                               : random.between(-360, 360)};
            const Block moved = move.of(block);
            QVERIFY(std::ranges::all_of(
                moved.points, [](Vec2 point) { return Bounds{{0, 0}, {1, 1}}.contains(point); }));
            QVERIFY(moved.shape != BlockShape::Polygon || !polygonFault(moved.points));
            for (int sample = 0; sample < 8; ++sample) {
                const Vec2 point = block.center() + direction(45 * sample) * random.between(0, 90);
                CHECK_NEAR(distanceToBlock(moved, move.of(point)), distanceToBlock(block, point),
                           1e-6);
            }
        }
    }

    void aShrunkShapeAndABoxWithinStayInside()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const ConvexShape shape = anyShapedBlock(random).outline();
            const double depth = shape.thickness() * random.between(-0.3, 0.3);
            const ConvexShape shrunk = shape.shrunk(depth);
            for (const Vec2 corner : shrunk.corners())
                CHECK_NEAR(shape.separationOf(corner).distance + shrunk.radius(), -depth, 1e-9);
            const Box box = shape.boxWithin(direction(trial), 2);
            double outermost = -infinity;
            for (const Vec2 corner : box.corners())
                outermost = std::max(outermost, shape.separationOf(corner).distance);
            QVERIFY(outermost <= 0 && outermost > -0.001 * shape.thickness());
        }
    }

    void aSimplifiedPolygonKeepsItsTrueCorners()
    {
        std::vector<Vec2> points = {{0, -500}};
        for (int corner = 0; corner < 20'000; ++corner)
            points.push_back(direction(corner * 0.018) * 100);
        const std::vector<Vec2> hull = hullOf(points);
        const std::vector<Vec2> few = simplified(hull, 32);
        QCOMPARE(few.size(), 32U);
        QCOMPARE(std::ranges::count(few, points[0]), 1);
        QVERIFY(areaOf(few) > 0.99 * areaOf(hull));
    }
};

RINGBRICK_SUITE(ShapesTest, NoApplication)
#include "shapes_test.moc"
