#include "engine/analysis/problems.h"
#include "engine/analysis/simulation.h"
#include "engine/physics/brick_shape.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

/// As "sealed! 3, overlap 0 1", with a "!" for an error.
QString verdict(const Level& level)
{
    QStringList all;
    for (const Problem& problem : findProblems(level, testKinds())) {
        QString text = QString::fromStdString(std::string(problem.flaw.code)) +
                       (problem.flaw.severity == Severity::Error ? "!" : "");
        for (const int brick : problem.bricks)
            text += ' ' + QString::number(brick);
        all.append(text);
    }
    return all.join(", ");
}

Level with(std::vector<Block> blocks, std::vector<Ring> rings = {}, Level level = rectLevel())
{
    level.blocks = std::move(blocks);
    level.rings = std::move(rings);
    return level;
}

/// Brick 0 in a steel box whose floor has an opening `width` wide, all turned by `degrees`.
Level boxed(double width, double degrees, double wall = 20)
{
    const double part = 100 - width / 2;
    Level level = with({{-20, -40, 40, 20, "red"},
                        {-100, -100 - wall, 200, wall, "steel"},
                        {-100 - wall, -100, wall, 200, "steel"},
                        {100, -100, wall, 200, "steel"},
                        {-100, 100, part, wall, "steel"},
                        {width / 2, 100, part, wall, "steel"}});
    for (Block& block : level.blocks) {
        const Vec2 center = Vec2{400, 250} + rotated(block.center(), direction(degrees));
        block = {
            center.x - block.w / 2, center.y - block.h / 2, block.w, block.h, block.kind, degrees};
    }
    return level;
}

/// Steel but for one opening, which is `width` wide at the inner edge.
Ring gated(double inner, double width, double spin, double phase = 0)
{
    return {.inner = inner,
            .outer = inner + 25,
            .count = 1,
            .kind = "steel",
            .phase = phase,
            .spin = spin,
            .gap = 2 * std::asin(width / 2 / inner) / radiansPerDegree};
}

Block core()
{
    return {-15, -10, 30, 20, "red"};
}

Level scaled(Level level, double factor)
{
    level.chosen.ballRadius = level.ballRadius() * factor;
    level.arena = {level.arena.shape, level.arena.width * factor, level.arena.height * factor,
                   level.arena.radius * factor};
    for (Block& block : level.blocks)
        block = {block.x * factor, block.y * factor, block.w * factor,
                 block.h * factor, block.kind,       block.angle};
    for (Ring& ring : level.rings) {
        ring.inner *= factor;
        ring.outer *= factor;
    }
    return level;
}

/// Few breakable bricks among much steel, with openings close to the ball's size.
Level cage(Random& random)
{
    Level level = random.below(2) == 0 ? rectLevel() : roundLevel();
    const Vec2 center = level.arena.isRound() ? Vec2{} : Vec2{400, random.between(170, 260)};
    const double ball = 2 * level.ballRadius();
    if (random.below(3) == 0) {
        const Vec2 cell{ball * random.between(0.85, 2.5), ball * random.between(0.85, 1.6)};
        const double side = random.below(2) == 0 ? 0 : random.between(0, 0.5) * ball;
        for (int index = 0; index < 49; ++index) {
            const auto [row, column] = std::div(index, 7);
            const int draw = random.below(20);
            if (draw < 16)
                level.blocks.push_back(
                    {center.x + (column - 3.5) * cell.x, center.y + (row - 3.5) * cell.y,
                     cell.x - side, cell.y,
                     std::array{"steel", "red",
                                "charge"}[(draw > 11 ? 1 : 0) + (draw > 14 ? 1 : 0)]});
        }
        return level;
    }
    level.blocks = {{center.x - 10, center.y - 10, 20, 20, "red"}};
    double inner = 45;
    for (int rings = 1 + random.below(3); rings > 0; --rings) {
        Ring ring = gated(inner, ball * random.between(0.7, 1.6), 40 * (random.below(3) - 1),
                          random.between(0, 60));
        ring.center = center;
        level.rings.push_back(ring);
        inner += 25 + random.below(3) * ball * 0.6;
    }
    if (random.below(2) == 0)
        level.blocks.push_back(
            {center.x + inner + random.between(-10, 15), center.y, 30, 30, "steel", 45});
    return level;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void anOpeningMustBeWiderThanTheBall()
    {
        for (const double degrees : {0.0, 17.0, 45.0, 90.0, 133.3}) {
            for (const double wall : {0.5, 20.0}) {
                for (const double factor : {0.0025, 1.0, 300.0}) {
                    QCOMPARE(verdict(scaled(boxed(16 * 1.05, degrees, wall), factor)), "");
                    QCOMPARE(verdict(scaled(boxed(16 * 1.001, degrees, wall), factor)), "");
                    QCOMPARE(verdict(scaled(boxed(16 * 0.95, degrees, wall), factor)), "sealed! 0");
                }
            }
        }
    }

    void aWallIsOneSideOfAnOpening()
    {
        for (const double share : {0.95, 1.05})
            QCOMPARE(verdict(with({{300, 50, 50, 20, "red"},
                                   {16 * share, 200, 800 - 16 * share, 20, "steel"}})),
                     share < 1 ? "sealed! 0" : "");
    }

    void cornersThatTouchOrNearlyDoAreShut()
    {
        Level diamond = with({{400, 200, 50, 20, "red"},
                              {350, 200, 50, 20, "steel"},
                              {450, 200, 50, 20, "steel"},
                              {400, 180, 50, 20, "steel"},
                              {400, 220, 50, 20, "steel"}});
        QCOMPARE(verdict(diamond), "sealed! 0");
        diamond.blocks[4].kind = "tough";
        QCOMPARE(verdict(diamond), "");
        for (const double share : {0.95, 1.05}) {
            const double step = 16 * share / std::numbers::sqrt2;
            QCOMPARE(verdict(with({{300, 50, 50, 20, "red"},
                                   {0, 200, 400, 20, "steel"},
                                   {400 + step, 220 + step, 400 - step, 20, "steel"}})),
                     share < 1 ? "sealed! 0" : "");
        }
    }

    void aBrickNeedOnlyBeTouched()
    {
        // At the back of a slot 10 wide, into which the ball dips by 1.76.
        for (const double depth : {1.2, 2.4})
            QCOMPARE(verdict(with({{395, 100, 10, 20 - depth, "red"},
                                   {0, 100, 395, 20, "steel"},
                                   {405, 100, 395, 20, "steel"}})),
                     depth < 1.76 ? "" : "sealed! 0");
    }

    void aRingCarriesItsGateRound()
    {
        for (const double spin : {0, 30, -720}) {
            for (const double factor : {0.0025, 1.0}) {
                QCOMPARE(verdict(scaled(with({core()}, {gated(100, 20 * 1.05, spin)}, roundLevel()),
                                        factor)),
                         spin == -720 ? "gate-too-fast! 0" : "");
                QCOMPARE(verdict(scaled(with({core()}, {gated(100, 20 * 0.95, spin)}, roundLevel()),
                                        factor)),
                         "sealed! 0");
            }
        }
        // The gate starts against a block, and only turning brings it clear.
        const Block plug{125, -40, 20, 80, "steel"};
        QCOMPARE(verdict(with({core(), plug}, {gated(100, 40, 0)}, roundLevel())), "sealed! 0");
        QCOMPARE(verdict(with({core(), plug}, {gated(100, 40, 30)}, roundLevel())), "pinch 1 2");
    }

    void aBreakableSlotIsAGate()
    {
        for (const int count : {24, 36}) {
            Ring ring{.inner = 100, .outer = 125, .count = count, .kind = "steel", .spin = 20};
            ring.setBrick(3, SlotBrick{"tough"});
            QCOMPARE(verdict(with({core()}, {ring}, roundLevel())), count == 24 ? "" : "sealed! 0");
        }
    }

    void gatesThatTurnTogetherMustLineUp()
    {
        const auto twoRings = [](double spin, double phase, double inner) {
            return verdict(
                with({core()}, {gated(100, 40, 30), gated(inner, 40, spin, phase)}, roundLevel()));
        };
        QCOMPARE(twoRings(30, 0, 125), "");
        QCOMPARE(twoRings(30, 180, 125), "sealed! 0");
        QCOMPARE(twoRings(30, 180, 150), "");
        QCOMPARE(twoRings(-30, 180, 125), "pinch 1 2");
    }

    void explosionsReachThroughSteel()
    {
        Level level = with({{300, 170, 50, 20, "charge"},
                            {350, 170, 50, 20, "red"},
                            {500, 170, 50, 20, "red"},
                            {0, 190, 800, 10, "steel"},
                            {300, 200, 50, 20, "charge"}});
        QCOMPARE(verdict(level), "sealed! 2");
        level.blocks[4].y = 210;
        QCOMPARE(verdict(level), "sealed! 0 1 2");

        // A charge that a ring carries past a sealed brick, and the other way round.
        const Ring shell{.inner = 100, .outer = 104, .count = 1, .kind = "steel"};
        Ring carrier{.inner = 106, .outer = 136, .count = 8, .kind = "charge", .spin = 10};
        for (int slot = 1; slot < 8; ++slot)
            carrier.setBrick(slot, std::nullopt);
        QVERIFY(!verdict(with({{-98, -5, 10, 10, "red"}}, {shell, carrier}, roundLevel()))
                     .contains("sealed"));
        carrier.spin = 0;
        QCOMPARE(verdict(with({{-98, -5, 10, 10, "red"}}, {shell, carrier}, roundLevel())),
                 "sealed! 0");
        const Ring within{.inner = 80, .outer = 98, .count = 3, .kind = "red", .spin = 10};
        QCOMPARE(verdict(with({{106, -15, 30, 30, "charge"}}, {shell, within}, roundLevel())), "");
    }

    void outsideIsAnErrorOnlyOutOfReach()
    {
        QCOMPARE(verdict(with({{0, 0, 50, 20, "red"}, {750, 0, 50, 20, "red"}})), "");
        QCOMPARE(
            verdict(with(
                {{780, 100, 50, 20, "red"}, {820, 200, 50, 20, "red"}, {900, 0, 9, 9, "steel"}})),
            "outside! 1, outside 0 2");
        QCOMPARE(verdict(with({{-5, 0, 50, 20, "red"}, {0, 100, 800, 20, "steel"}})),
                 "sealed! 0, outside! 0");
        QCOMPARE(verdict(with({core(), {450, 0, 20, 20, "red"}}, {}, roundLevel())), "outside! 1");
        Ring ring{.inner = 60,
                  .outer = 80,
                  .count = 4,
                  .kind = "red",
                  .center = Vec2{60, 300},
                  .phase = -45};
        QCOMPARE(verdict(with({}, {ring})), "outside 2");
        ring.spin = 5;
        QCOMPARE(verdict(with({}, {ring})), "outside 0 1 2 3, pinch 0 1 2 3");
    }

    void thePaddleAndTheServeNeedRoom()
    {
        QCOMPARE(verdict(with({{0, 544, 50, 20, "red"}, {0, 576, 50, 20, "steel"}})), "");
        QCOMPARE(verdict(with({{0, 0, 50, 20, "red"}, {0, 540, 50, 20, "steel"}})),
                 "blocks-paddle! 1");
        QCOMPARE(verdict(with({{0, 550, 50, 20, "red"}, {390, 530, 50, 20, "red"}})),
                 "blocks-paddle! 0 1");
        Ring ring{.inner = 20, .outer = 50, .count = 2, .kind = "red", .center = Vec2{0, -340}};
        QCOMPARE(verdict(with({}, {ring}, roundLevel())), "blocks-paddle! 1");
        ring.spin = 5;
        QCOMPARE(verdict(with({}, {ring}, roundLevel())), "blocks-paddle! 0 1");
    }

    void aLevelNeedsABreakableBrick()
    {
        QCOMPARE(verdict(rectLevel()), "nothing-to-break");
        QCOMPARE(verdict(with({{0, 0, 50, 20, "steel"}})), "nothing-to-break");
    }

    void overlapsAreFoundButNotFlushBricks()
    {
        QCOMPARE(verdict(with({{0, 0, 33.333, 20, "red"},
                               {33.33, 0, 50, 20, "red"},
                               {100, 50, 50, 20, "red"},
                               {140, 60, 50, 20, "red"}})),
                 "overlap 2 3");
        Ring quarter{.inner = 100, .outer = 130, .count = 4, .kind = "red"};
        for (const int slot : {1, 2, 3})
            quarter.setBrick(slot, std::nullopt);
        const auto inRound = [](std::vector<Block> blocks, std::vector<Ring> rings) {
            return verdict(with(std::move(blocks), std::move(rings), roundLevel()));
        };
        QCOMPARE(
            inRound({{70, 70, 20, 20, "red"}, {-125, -5, 20, 10, "red"}, {100, -20, 30, 20, "red"}},
                    {quarter}),
            "overlap 0 3");
        QCOMPARE(inRound({}, {quarter, {130, 150, 3, "red"}, {90, 110, 2, "red", {}, 0, 0, 20}}),
                 "overlap 0 7");
        quarter.spin = 1;
        QCOMPARE(inRound({{-125, -5, 20, 10, "red"}}, {quarter}), "overlap 0 1, pinch 0 1");
    }

    void gearsThatMeshDoNotOverlap()
    {
        const Ring left{.inner = 60,
                        .outer = 100,
                        .count = 12,
                        .kind = "red",
                        .center = Vec2{-95, 0},
                        .phase = 15,
                        .spin = 20,
                        .gap = 22};
        Ring right = left;
        right.center = Vec2{95, 0};
        right.phase = 0;
        right.spin = -20;
        QVERIFY(!verdict(with({}, {left, right}, roundLevel())).contains("overlap"));
        right.spin = -21;
        CHECK_CONTAINS(verdict(with({}, {left, right}, roundLevel())), "overlap");
    }

    void aPinchNeedsAnEndThatPassesClose()
    {
        for (const double share : {0.95, 1.05}) {
            const Block post{125 + 20 * share, -10, 20, 20, "steel"};
            QCOMPARE(verdict(with({core(), post}, {gated(100, 60, 30)}, roundLevel())),
                     share < 1 ? "pinch 1 2" : "");
        }
        const Ring smooth{.inner = 100, .outer = 125, .count = 8, .kind = "steel", .spin = 30};
        QCOMPARE(verdict(with({{130, -10, 20, 20, "red"}}, {smooth}, roundLevel())), "");
    }

    void theMessageSaysHowManyAndWhere()
    {
        QCOMPARE(findProblems(boxed(0, 0), testKinds()).at(0).message(),
                 "Sealed off: 1 brick at (400, 220)");
    }

    void aSlotsExtentsHoldAllOfIt()
    {
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            const World world(randomLevel(random), Boundary::Open);
            if (world.brickCount() == 0)
                continue;
            const BrickShape shape(world, world.brickCount() - 1, 0.3);
            const Vec2 eye =
                shape.center() + direction(round * 50) * shape.reach() * random.between(0, 3);
            const double slack = shape.reach() * 1e-9;
            for (int sample = 0; sample < 200; ++sample) {
                const Vec2 probe =
                    shape.center() + direction(sample * 7) * shape.reach() * random.between(0, 2);
                const Vec2 point = shape.nearestPoint(probe);
                QVERIFY(shape.bounds().grown(slack).contains(point));
                QVERIFY(length(point - eye) <= shape.farthestDistance(eye) + slack);
                CHECK_NEAR(std::max(shape.signedDistance(probe), 0.0), length(point - probe),
                           slack);
            }
        }
    }

    void noBrickThatABotBreaksIsCalledSealed()
    {
        const int levels = qEnvironmentVariableIsSet("RINGBRICK_LEVELS")
                               ? qEnvironmentVariableIntValue("RINGBRICK_LEVELS")
                               : 240;
        int accused = 0;
        int cleared = 0;
        int shovedThrough = 0; // The stepped method can do that.
        for (int seed = 0; seed < levels; ++seed) {
            Random random(seed);
            Level level = seed % 4 == 0 ? randomLevel(random) : cage(random);
            level.chosen.ballSpeed = level.arena.shorterSide() * 2;
            level.collision = seed % 5 == 0 ? CollisionMethod::Stepped : CollisionMethod::Exact;
            level.lives = 50;
            std::vector<int> sealed;
            for (const Problem& problem : findProblems(level, testKinds())) {
                if (problem.flaw.severity == Severity::Error &&
                    problem.flaw.code != "blocks-paddle" && problem.flaw.code != "behind-paddle")
                    sealed.insert(sealed.end(), problem.bricks.begin(), problem.bricks.end());
            }
            const Game end = replayOf(packOf(level), {skills.back(), 1}, seed).run();
            accused += sealed.empty() ? 0 : 1;
            cleared += end.phase() == Phase::Won ? 1 : 0;
            const bool isWrong = std::ranges::any_of(
                sealed, [&](int brick) { return end.bricks()[brick].brokenBefore; });
            QVERIFY2(!isWrong || level.collision == CollisionMethod::Stepped,
                     qPrintable(QString("seed %1").arg(seed)));
            shovedThrough += isWrong ? 1 : 0;
        }
        qInfo("%d levels: %d accused, %d cleared, %d stepped ones wrongly accused", levels, accused,
              cleared, shovedThrough);
        QVERIFY(shovedThrough <= levels / 1'000);
        QVERIFY(accused > levels / 6);
        QVERIFY(cleared > levels / 6);
    }
};

RINGBRICK_SUITE(ProblemsTest, NoApplication)
#include "problems_test.moc"
