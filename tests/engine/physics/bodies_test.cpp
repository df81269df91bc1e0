#include "engine/game/game.h"
#include "engine/level/validation.h"
#include "engine/physics/brick_shape.h"
#include "engine/physics/trace.h"
#include "tests/support/check.h"
#include "tests/support/distance_check.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Block polygonOf(Block block)
{
    block.kind = "red";
    return polygonIn(block, {{0, 0}, {1, 0}, {1, 1}, {0, 1}});
}

/// A closed rect arena whose one brick is `shape`.
World worldWith(const Block& shape, const std::optional<Motion>& motion)
{
    Level level = rectLevel();
    level.groups["g"].motion = motion;
    level.blocks = {blockIn("g", shape)};
    return {level, Boundary::Closed};
}

std::vector<Contact> contactsIn(const World& world, const TraceRequest& request)
{
    std::vector<Contact> contacts;
    trace(world, request, [&](const Contact& contact, Vec2) { contacts.push_back(contact); });
    return contacts;
}

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private slots:
    void bricksAreNumberedBlocksFirstAndEmptySlotsToo()
    {
        Level level = rectLevel();
        level.blocks = {{0, 0, 9, 9, "red"}, {20, 0, 9, 9, "tough", 0, "wide"}};
        level.rings = {{40, 60, 3, "red"}, {80, 90, 2, "steel"}};
        level.rings[0].setBrick(1, std::nullopt);
        level.rings[1].setBrick(1, SlotBrick{"", "life"});
        std::string seen;
        forEachBrick(level, [&](const LevelBrick& brick) {
            seen.append(std::to_string(brick.number)).append(brick.kind).append(brick.drop) += ' ';
        });
        QCOMPARE(seen, "0red 1toughwide 2red 4red 5steel 6steellife ");
        const BrickOrder order(level);
        QCOMPARE(order.size(), 7);
        QCOMPARE(order[3], (BrickRef{0, 1}));
        for (int number = 0; number < order.size(); ++number)
            QCOMPARE(order.numberOf(order[number]), number);
        const World world(level, Boundary::Open);
        QCOMPARE(world.bodyOf(1), stillBody);
        QCOMPARE(world.bodyOf(6), 1);
    }

    void aBodyHasAPoseAVelocityAndARange()
    {
        const Body body = Body::turning({100, 50}, 90);
        CHECK_NEAR(body.placementAt(1).of(Vec2{130, 50}), (Vec2{100, 80}), 1e-12);
        CHECK_NEAR(body.placementAt(1).asDrawn({100, 80}), (Vec2{130, 50}), 1e-12);
        CHECK_NEAR(body.velocityAt({100, 80}, 1), (Vec2{-15 * std::numbers::pi, 0}), 1e-12);
        QCOMPARE(body.rangeOf(Range::ofDisc({130, 50}, 5)).box.min, (Vec2{65, 15}));
        QCOMPARE(Body().rangeOf(Range::ofDisc({130, 50}, 5)).box.min, (Vec2{125, 45}));
    }

    void aPolygonGivesWhatTheQuickWayGivesForABox()
    {
        Random random(1);
        int hits = 0;
        for (int trial = 0; trial < 300; ++trial) {
            Level level = rectLevel();
            level.blocks = {{300, 250, random.between(5, 200), random.between(5, 100), "red",
                             random.between(0, 180)}};
            const World quick(level, Boundary::Closed);
            const World general = worldWith(polygonOf(level.blocks[0]), {});
            const Vec2 point{random.between(200, 600), random.between(150, 450)};
            const BrickShape box(quick, 0, 0);
            const BrickShape polygon(general, 0, 0);
            CHECK_NEAR(polygon.signedDistance(point), box.signedDistance(point), 1e-9);
            CHECK_NEAR(polygon.nearestPoint(point), box.nearestPoint(point), 1e-9);
            CHECK_NEAR(polygon.farthestDistance(point), box.farthestDistance(point), 1e-9);
            CHECK_NEAR(polygon.bounds().max, box.bounds().max, 1e-9);
            CHECK_NEAR(polygon.thickness(), box.thickness(), 1e-9);

            const TraceRequest request{{20, 20}, direction(random.between(20, 55)) * 900, 2};
            const Contact expected = contactsIn(quick, request).at(0);
            const Contact found = contactsIn(general, request).at(0);
            QCOMPARE(found.brick, expected.brick);
            CHECK_NEAR(found.position, expected.position, 1e-5);
            CHECK_NEAR(found.normal, expected.normal, 1e-5);
            hits += found.brick == 0 ? 1 : 0;
        }
        QVERIFY(hits > 100);
    }

    void aSpinningShapeIsNeverEnteredAndOnlyMetAtItsEdge()
    {
        int hits = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            Random random(seed);
            const Block block = withRandomShape(
                {330, 250, random.between(20, 180), random.between(20, 100), "red"}, random);
            const Vec2 pivot{random.between(350, 450), random.between(250, 350)};
            const double spin = random.between(-720, 720);
            const World world = worldWith(block, spinning(pivot, spin));
            const auto distanceTo = [&](Vec2 point, double time) {
                const double turn = -spin * time * std::numbers::pi / 180;
                return distanceToBlock(
                    block, pivot + rotated(point - pivot, {std::cos(turn), std::sin(turn)}));
            };
            Ball ball = Ball::launched(
                0, {20, 20}, direction(random.between(20, 55)) * random.between(300, 3'000));
            for (int step = 1; step <= 4'000; ++step) {
                const double time = step / 1'000.0;
                while (const auto contact =
                           Solver::of(CollisionMethod::Exact).advance(world, ball, time)) {
                    if (contact->brick == 0)
                        CHECK_NEAR(distanceTo(contact->position, contact->time), 8, 1e-6);
                    hits += contact->brick == 0 ? 1 : 0;
                }
                QVERIFY(distanceTo(ball.positionAt(time), time) > 8 - 1e-6);
            }
        }
        QVERIFY(hits > 100);
    }

    void aMovingBlockCatchesUpWithTheBallThatLeftIt()
    {
        const World world =
            worldWith(roundIn({395, 295, 260, 10, "red"}), spinning({400, 300}, 200));
        const std::vector<Contact> contacts = contactsIn(world, {{450, 330}, {0, -20}, 0.5});
        QVERIFY(contacts.size() >= 2);
        QCOMPARE(contacts[0].brick, 0);
        QCOMPARE(contacts[1].brick, 0);
    }

    void aBlockThatPinchesTheBallAgainstAWallCrushes()
    {
        const World world = worldWith(polygonOf({100, 560, 400, 10}), spinning({100, 565}, 5));
        const std::vector<Contact> contacts = contactsIn(world, {{400, 590}, {-3, 30}, 1.5});
        const auto crush = std::ranges::find(contacts, true, &Contact::crush);
        QVERIFY(crush != contacts.end());
        QCOMPARE(crush->surface, Surface::Block);
        QCOMPARE(crush->brick, 0);
        QCOMPARE(crush->ring, -1);
    }

    void theSteppedMethodMeetsACarriedShapeWhereItIs()
    {
        // By the time that the ball comes, the disc has gone half round, into its way.
        const World world = worldWith(roundIn({260, 260, 80, 80, "red"}), spinning({400, 300}, 90));
        const Contact contact =
            contactsIn(world, {{500, 52}, {0, 100}, 3, 60, CollisionMethod::Stepped}).at(0);
        QCOMPARE(contact.brick, 0);
        CHECK_NEAR(BrickShape(world, 0, contact.time).signedDistance(contact.position), 8, 1e-9);
    }

    void aLevelThatCannotBePlayedIsRefusedWithItsPlace()
    {
        const auto refusal = [](const std::function<void(Level&)>& spoil) -> QString {
            Level level = quickWin("");
            level.rings = {{40, 60, 8, "red"}};
            spoil(level);
            try {
                Game(level, testKinds()).tick({});
            } catch (const InvalidLevel& error) {
                return error.what();
            }
            return {};
        };
        const double nan = std::nan("");
        CHECK_CONTAINS(refusal([=](Level& level) { level.blocks[0].y = nan; }),
                       "blocks[0]: y is not");
        CHECK_CONTAINS(refusal([](Level& level) { level.blocks[0].w = -1; }),
                       "blocks[0]: its size");
        CHECK_CONTAINS(refusal([](Level& level) { level.rings[0].count = 0; }), "rings[0]: count");
        CHECK_CONTAINS(refusal([](Level& level) { level.rings[0].inner = 60; }), "rings[0]: inner");
        CHECK_CONTAINS(refusal([](Level& level) { level.rings[0].gap = 45; }), "rings[0]: gap");
        CHECK_CONTAINS(refusal([](Level& level) { level.rings[0].kind = "rde"; }),
                       "rings[0]: the kind \"rde\"");
        CHECK_CONTAINS(refusal([](Level& level) { level.arena.width = 0; }), "arena");
        CHECK_CONTAINS(refusal([](Level& level) { level.chosen.ballRadius = 300; }),
                       "does not fit");
        CHECK_CONTAINS(refusal([](Level& level) { level.chosen.ballSpeed = 0; }), "ball.speed");
        CHECK_CONTAINS(refusal([=](Level& level) { level.chosen.steering = nan; }), "steering");
        CHECK_CONTAINS(refusal([](Level& level) { level.blocks[0].group = "g"; }),
                       "blocks[0]: the group \"g\"");
        CHECK_CONTAINS(refusal([](Level& level) { level.groups["g"].parent = "g"; }),
                       "groups.g: its parents");
        CHECK_CONTAINS(refusal([](Level& level) { level.groups["g"].motion = Motion(); }),
                       "groups.g: a path needs");
        CHECK_CONTAINS(refusal([](Level& level) { level.groups["g"].motion = sliding({9, 0}, 0); }),
                       "groups.g: period");
        // Past a file's limits, but with a meaning.
        QCOMPARE(refusal([](Level& level) { level.lives = 1'000'000; }), "");
        QCOMPARE(refusal([](Level& level) { level.speedCap = infinity; }), "");
    }
};

RINGBRICK_SUITE(BodiesTest, NoApplication)
#include "bodies_test.moc"
