#include "engine/level/groups.h"
#include "engine/physics/brick_shape.h"
#include "engine/physics/level_bodies.h"
#include "engine/physics/trace.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/pose_check.h"
#include "tests/support/random_levels.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

struct Flight {
    std::vector<Contact> contacts;
    std::vector<Vec2> velocities; ///< After each.
    Vec2 end;

    Flight(const Level& level, const TraceRequest& request)
    {
        end = trace(World(level, Boundary::Closed), request,
                    [this](const Contact& contact, Vec2 velocity) {
                        contacts.push_back(contact);
                        velocities.push_back(velocity);
                    })
                  .positionAt(request.seconds);
    }

    std::ptrdiff_t crushes() const { return std::ranges::count(contacts, true, &Contact::crush); }
    bool isTrapped() const { return std::ranges::any_of(contacts, &Contact::isTrapped); }
};

Level levelWithMover(const Motion& motion, const Block& block)
{
    Level level = rectLevel();
    level.groups["g"].motion = motion;
    level.blocks = {blockIn("g", block)};
    return level;
}

Vec2 offsetAt(const Motion& motion, double time)
{
    return Body(motion, {}).placementAt(time).of(Vec2{});
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void noOverlapAndNoMissAmongRandomNestedMotions()
    {
        const SoakReport report = soakInMotion(1, 60'000);
        QCOMPARE(QString::fromStdString(report.fault), QString());
        QVERIFY(report.movingContacts > 10'000);
        QVERIFY(report.crushes > 100);
        QVERIFY(!soakInMotion(1, 1'000, CollisionMethod::Stepped).fault.empty());
    }

    void posesAreAsTheManualWordsThem()
    {
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            const Level level = randomMovingLevel(random);
            const LevelBodies bodies(level);
            const std::vector<int> places = placesInGroups(level);
            const double time = random.between(0, 100);
            const Level later = startedAt(level, time);
            const LevelBodies laterBodies(later);
            const double tolerance = level.arena.shorterSide() * 1e-7;
            for (int index = 0; index < std::ssize(level.blocks); ++index) {
                const Block& block = level.blocks[index];
                const Vec2 center = bodies.blockAt(level, index, time).center;
                CHECK_NEAR(CheckedPose(level, block.group, places[index]).asDrawn(center, time),
                           block.center(), tolerance);
                CHECK_NEAR(laterBodies.blockAt(later, index, 0).center, center, tolerance);
                const Range range = bodies.ofBlock(index).rangeOf(Range::of(block.box().bounds()));
                QVERIFY(range.signedDistance(center) <= tolerance);
            }
        }
    }

    void aPathWaitsAtItsPoints()
    {
        // Two seconds each way, and a second at the far end.
        const Motion path{.period = 5, .points = {{}, {{100, 0}, 1}}};
        for (const auto& [time, x] :
             {std::pair{1.0, 50.0}, {2.0, 100.0}, {2.9, 100.0}, {4.0, 50.0}, {6.0, 50.0}})
            CHECK_NEAR(offsetAt(path, time), (Vec2{x, 0}), 1e-9);
    }

    void aSmoothPathThroughASquaresCornersIsACircle()
    {
        const Motion square{
            .points = {{}, {{100, 0}}, {{100, 100}}, {{0, 100}}}, .closed = true, .smooth = true};
        for (int corner = 0; corner < 4; ++corner)
            CHECK_NEAR(offsetAt(square, corner), square.points[corner].offset, 1e-9);
        for (const double time : {0.3, 0.5, 2.9})
            CHECK_NEAR(length(offsetAt(square, time) - Vec2{50, 50}), std::hypot(50, 50), 0.1);
    }

    void aMovingRowHasNoSeams()
    {
        for (const Motion& motion : {sliding({90, 0}, 1.3), sliding({60, 45}, 2),
                                     Motion{.type = MotionType::Orbit, .radii = {30, 20}}}) {
            // Its bricks are in two groups that move alike.
            Level level = rectLevel();
            level.groups = {{"even", {"", motion}}, {"odd", {"", motion}}};
            for (int index = 0; index < 14; ++index)
                level.blocks.push_back(
                    blockIn(index % 2 == 0 ? "even" : "odd", {50.0 * index, 200, 50, 20, "red"}));
            Random random(1);
            for (int shot = 0; shot < 500; ++shot) {
                const Flight flight(level, {{random.between(300, 450), 400},
                                            direction(random.between(-130, -50)) * 500,
                                            0.55});
                QCOMPARE(flight.contacts.size(), 1U);
                CHECK_NEAR(flight.contacts[0].normal, (Vec2{0, 1}), 1e-4);
            }
        }
    }

    void blocksThatMoveAlikeShareABody()
    {
        Level level = rectLevel();
        for (const auto& [name, phase] : {std::pair{"a", 0}, {"b", 360}, {"c", -270}}) {
            level.groups[name].motion =
                Motion{.phase = 1.0 * phase, .spread = 90, .points = {{}, {{9, 0}}}};
            level.blocks.push_back(blockIn(name, {0, 0, 9, 9, "red"}));
        }
        level.blocks.push_back(level.blocks[0]);
        const LevelBodies bodies(level);
        QCOMPARE(bodies.all().size(), 2U);
        QCOMPARE(bodies.indexOfBlock(0), bodies.indexOfBlock(1));
        QCOMPARE(bodies.indexOfBlock(2), bodies.indexOfBlock(3));
    }

    void aBallPinchedAgainstAWallPopsOutSideways()
    {
        const Level level = levelWithMover(sliding({0, -100}, 4), {360, 100, 80, 20, "steel"});
        const Flight flight(level, {{420, 50}, {0, 200}, 2.5});
        QCOMPARE(flight.crushes(), 1);
        QVERIFY(!flight.isTrapped());
        QVERIFY(flight.end.x > 440);
    }

    void aBallPinchedBetweenTwoBodiesPopsOutSideways()
    {
        Level level = levelWithMover(sliding({0, 90}, 4), {360, 190, 80, 20, "steel"});
        level.groups["h"].motion = sliding({0, -90}, 4);
        level.blocks.push_back(blockIn("h", {360, 390, 80, 20, "steel"}));
        const Flight flight(level, {{375, 300}, {0, 200}, 2.5});
        QCOMPARE(flight.crushes(), 1);
        QVERIFY(!flight.isTrapped());
        QVERIFY(std::abs(flight.end.x - 400) > 48);
    }

    void aBallWithNoWayOutIsTrapped()
    {
        const Level level = levelWithMover(sliding({0, -100}, 4), {0, 100, 800, 20, "steel"});
        const Flight flight(level, {{400, 50}, {0, 200}, 4});
        QVERIFY(flight.isTrapped());
        QVERIFY(flight.end.y < 9);
    }

    void aClosingCageLetsNoBallIn()
    {
        // A hollow square presses balls against the ceiling, a wall and a still block.
        int crushes = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random(seed);
            Level level = rectLevel();
            level.groups["g"].motion = sliding(
                {random.between(-330, 0), random.between(-230, -150)}, random.between(1, 4));
            for (const Block& side :
                 {Block{300, 200, 200, 4, "steel"}, Block{300, 396, 200, 4, "steel"},
                  Block{300, 200, 4, 200, "steel"}, Block{496, 200, 4, 200, "steel"}})
                level.blocks.push_back(blockIn("g", side));
            level.blocks.push_back(blockIn("g", {304, 204, 192, 192, "red"}));
            level.blocks.push_back({520, 0, 40, 120, "steel"});
            const Flight flight(
                level,
                {{random.between(20, 500), 100}, direction(random.between(0, 360)) * 300, 12});
            const World world(level, Boundary::Closed);
            for (const Contact& contact : flight.contacts)
                QVERIFY(BrickShape(world, 4, contact.time).signedDistance(contact.position) > 8);
            crushes += static_cast<int>(flight.crushes());
        }
        QVERIFY(crushes > 50);
    }

    void theSteppedMethodMeetsACarriedRingWhereItIs()
    {
        Level level = rectLevel();
        level.groups["g"].motion = sliding({200, 0}, 4);
        level.rings = {{.inner = 30,
                        .outer = 50,
                        .count = 1,
                        .kind = "red",
                        .center = Vec2{300, 300},
                        .group = "g"}};
        const Flight flight(level, {{500, 42}, {0, 100}, 3, 60, CollisionMethod::Stepped});
        QCOMPARE(flight.contacts.at(0).brick, 0);
        CHECK_NEAR(flight.contacts[0].position, (Vec2{500, 242}), 4);
    }
};

RINGBRICK_SUITE(MotionTest, NoApplication)
#include "motion_test.moc"
