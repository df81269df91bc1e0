#include "engine/analysis/bot.h"
#include "engine/game/play_session.h"
#include "engine/game/run_path.h"
#include "engine/json/replay_json.h"
#include "engine/physics/brick_shape.h"
#include "tests/support/check.h"
#include "tests/support/distance_check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/plotted_levels.h"
#include "tests/support/random_packs.h"
#include "tests/support/suite.h"

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

Game revised(Game game, const Level& level)
{
    game.takeLevelOf(Game(packWithBehaviours(level), level, game.options()));
    return game;
}

Vec2 placeOfBall(const Game& game)
{
    return firstBall(game).positionAt(game.time());
}

/// Sends a further ball up from there, and plays until it has met a brick.
void shoot(Game& game, Vec2 from)
{
    game.addBall(from, {0, -1});
    while (countOf(game, EventType::Hit) + countOf(game, EventType::Break) == 0 ||
           game.ticks() == 0)
        game.tick({});
    game.tick({});
}

bool neverAlike(const Pack& /*first*/, const Pack& /*second*/)
{
    return false;
}

void reviseLevel(PlaySession& session, const std::function<void(Level&)>& edit)
{
    Pack pack = session.pack();
    edit(pack.levels[0]);
    session.revise(pack, neverAlike);
}

void stepFor(PlaySession& session, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        session.step();
}

PlaySession servedSession()
{
    Level level = rectLevel();
    for (int index = 0; index < 16; ++index)
        level.blocks.push_back({50.0 * index, 100, 50, 20, "tough"});
    PlaySession session(packOf(level), {});
    session.setPilot([](const Game& game) { return followBall(game, 10); });
    return session;
}

void editAtRandom(Pack& pack, Random& random)
{
    Level& level = pack.levels[0];
    Kind& kind = pack.kinds[random.below(static_cast<int>(pack.kinds.size()))];
    switch (random.below(7)) {
    case 0:
        level.chosen.ballRadius = level.arena.shorterSide() * random.between(0.005, 0.03);
        break;
    case 1:
        level.chosen.paddleWidth = level.arena.shorterSide() * random.between(0.1, 0.6);
        level.chosen.paddleHeight = level.arena.shorterSide() * random.between(0.01, 0.05);
        break;
    case 2:
        for (Ring& ring : level.rings) {
            ring.spin = random.between(-90, 90);
            ring.resample(4 + random.below(20));
            ring.gap = 0;
        }
        break;
    case 3:
        for (auto& [name, group] : level.groups) {
            if (group.motion)
                group.motion->phase = random.between(0, 360);
        }
        break;
    case 4:
        if (!level.blocks.empty())
            level.blocks.erase(level.blocks.begin());
        break;
    case 5:
        kind.grows = !kind.grows && !kind.isWall();
        kind.hits = 1 + random.below(3);
        break;
    default:
        for (auto& [name, group] : level.groups)
            std::swap(group.after, group.until);
    }
}

} // namespace

class RevisionTest : public QObject {
    Q_OBJECT

private slots:
    void playCarriesOverAndTheNewNumbersHold()
    {
        Level level = rectLevel();
        level.blocks = {brickAt({100, 200}, ""), brickAt({300, 200}, "", "tough")};
        Game game(packWithBehaviours(level), level);
        shoot(game, {100, 300});
        shoot(game, {300, 300});
        game.tick({.target = 200});
        game.give(Item::Wide);

        level.chosen.ballSpeed = 123;
        level.chosen.paddleWidth = 60;
        level.lives = 5;
        const Game after = revised(game, level);
        QCOMPARE(after.ticks(), game.ticks());
        QCOMPARE(after.score(), 50);
        QCOMPARE(after.lives(), 5);
        QCOMPARE(after.breakableLeft(), 1);
        QVERIFY(!after.world().isSolid(0));
        QCOMPARE(after.bricks()[1].hitsLeft, 2);
        QCOMPARE(after.balls().size(), 2U);
        QCOMPARE(placeOfBall(after), placeOfBall(game));
        CHECK_NEAR(length(firstBall(after).velocity), 123, 1e-9);
        QCOMPARE(after.paddle().position(), 200);
        QCOMPARE(after.ticksLeftOf(Item::Wide), game.ticksLeftOf(Item::Wide));
        CHECK_NEAR(2 * after.paddle().box().half.x, 60 * game.modifiers().widthShare, 1e-9);
    }

    void bricksKeepTheirDamageThroughEditsOfTheList()
    {
        Level level = rectLevel();
        level.blocks = {brickAt({500, 200}, ""), brickAt({100, 200}, ""),
                        brickAt({300, 200}, "", "tough")};
        Game game(packWithBehaviours(level), level);
        shoot(game, {100, 300});
        shoot(game, {300, 300});

        Level moved = level;
        for (Block& block : moved.blocks)
            block.x += 200; // Two land where others were.
        QVERIFY(!revised(game, moved).world().isSolid(1));
        QVERIFY(revised(game, moved).world().isSolid(2));

        level.blocks.erase(level.blocks.begin());
        QVERIFY(!revised(game, level).world().isSolid(0));
        QCOMPARE(revised(game, level).bricks()[1].hitsLeft, 2);
        level.blocks[1].kind = "red";
        QCOMPARE(revised(game, level).bricks()[1].hitsLeft, 1);
        level.blocks[1].kind = "steel";
        QCOMPARE(revised(game, level).phase(), Phase::Won);
    }

    void aRingKeepsItsHoleWhenItsCountChanges()
    {
        Level level = roundLevel();
        level.rings = {{100, 130, 4, "red"}};
        Game game(packWithBehaviours(level), level);
        shoot(game, {40, 0}); // Into the last slot.
        level.rings[0].resample(8);
        const Game after = revised(game, level);
        for (int slot = 0; slot < 8; ++slot)
            QCOMPARE(after.world().isSolid(slot), slot < 6);
    }

    void aBallIsNeverLeftInABrick()
    {
        Level level = rectLevel();
        level.blocks = {{300, 200, 200, 20, "steel"}};
        const Game game = gameWithBall(level, {400, 230}, {0, -1});
        level.chosen.ballRadius = 20;
        const Game larger = revised(game, level);
        QVERIFY(distanceToBlock(level.blocks[0], placeOfBall(larger)) > 19.99);
        CHECK_NEAR(placeOfBall(larger), (Vec2{400, 240}), 5);

        level.blocks[0] = {100, 20, 600, 420, "steel"};
        const Game buried = revised(game, level);
        QCOMPARE(buried.phase(), Phase::Serving);
        QCOMPARE(buried.lives(), game.lives());
    }

    void aWaveStaysWhenItsTriggerHasGrownBack()
    {
        Level level = rectLevel();
        level.groups = {{"first", {}}, {"second", {.after = "first"}}};
        level.blocks = {brickAt({100, 200}, "first", "weed"), brickAt({300, 200}, "second")};
        level.chosen.paddleWidth = 800;
        Game game(packWithBehaviours(level), level);
        shoot(game, {100, 230});
        shoot(game, {100, 230});
        QVERIFY(playUntil(game, EventType::Regrown, 3));
        const Game after = revised(game, level);
        QVERIFY(after.world().isSolid(0));
        QVERIFY(after.world().isSolid(1));
        QCOMPARE(after.breakableLeft(), 2);
    }

    void anUnchangedLevelChangesNothingThatShows()
    {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            const Pack pack = randomPlottedPack(random);
            const Game fresh(pack, pack.levels[0]);
            Game game = fresh;
            Bot bot(usualSkill, seed);
            while (game.ticks() < 4'000 && !game.isOver()) {
                game.tick(bot(game));
                if (game.ticks() % 200 != 0 || game.isOver())
                    continue;
                Game after = game;
                after.takeLevelOf(fresh);
                const QByteArray where =
                    QByteArray::number(qulonglong{seed}) + " at " + QByteArray::number(game.time());
                QVERIFY2(after.breakableLeft() == game.breakableLeft(), where);
                QVERIFY2(!after.isOver() && after.lives() == game.lives(), where);
                for (int group = 0; group < game.plot().groupCount(); ++group)
                    QVERIFY2(after.plot().statusOf(group) == game.plot().statusOf(group), where);
                for (int brick = 0; brick < game.world().brickCount(); ++brick) {
                    QVERIFY2(after.world().isSolid(brick) == game.world().isSolid(brick), where);
                    QVERIFY2(after.bricks()[brick].hitsLeft == game.bricks()[brick].hitsLeft,
                             where);
                }
                after = game;
                after.takeLookOf(fresh);
                QCOMPARE(after.stateHash(), game.stateHash());
            }
        }
    }

    void randomEditsLeaveBallsFreeAndTheRunPlaysAgainAlike()
    {
        int checkedBalls = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            PlaySession session(randomPlottedPack(random), {.seed = seed, .endless = true});
            for (int edit = 0; edit < 12; ++edit) {
                session.setPilot(Bot(usualSkill, seed));
                stepFor(session, random.below(400));
                if (random.below(4) == 0)
                    session.rewind(random.below(500));
                Pack pack = session.pack();
                editAtRandom(pack, random);
                if (pack == session.pack())
                    continue;
                session.revise(pack, neverAlike);
                QVERIFY(session.pack() == pack);
                const Game& game = session.game();
                for (const PlayBall& ball : game.balls()) {
                    checkedBalls += 1;
                    for (int brick = 0; brick < game.world().brickCount() && !ball.heldAt; ++brick)
                        QVERIFY(!game.world().isSolid(brick) ||
                                BrickShape(game.world(), brick, game.time())
                                        .signedDistance(ball.flight.positionAt(game.time())) >
                                    0.999 * game.world().ballRadius());
                }
            }
            stepFor(session, 100);
            PlaySession watched(session.run());
            stepFor(watched, 500);
            watched.rewind(300);
            while (!watched.hasEnded())
                watched.step();
            QCOMPARE(watched.game().stateHash(), session.game().stateHash());
        }
        QVERIFY(checkedBalls > 200);
    }

    void aChangeOutlastsARewind()
    {
        PlaySession session = servedSession();
        stepFor(session, 600);
        reviseLevel(session, [](Level& level) { level.chosen.ballSpeed = 200; });
        stepFor(session, 100);
        session.rewind(300);
        QCOMPARE(session.game().settings().ballSpeed(), 200);
        stepFor(session, 1);
        QCOMPARE(session.run().revisions.at(0).tick, 400);
        QVERIFY(!session.run().replay());
        QCOMPARE(pathOf(session.run()).flights.at(0).back(), placeOfBall(session.game()));

        session.rewind(1'000);
        stepFor(session, 300);
        const Replay replay = session.run().replay().value();
        QCOMPARE(replay.pack.levels[0].ballSpeed(), 200);
        QCOMPARE(GameResult::of(replay.run()), GameResult::of(session.game()));
    }

    void whatIsTypedOnTheWayLeavesNoTrace()
    {
        PlaySession session = servedSession();
        stepFor(session, 300);
        const Pack designed = session.pack();
        const std::uint64_t hash = session.game().stateHash();
        reviseLevel(session, [](Level& level) { level.blocks[0] = {0, 0, 800, 500, "steel"}; });
        QVERIFY(session.game().balls().empty());
        QCOMPARE(session.run().replay().value().result.stateHash, hash);
        session.revise(designed, neverAlike);
        QCOMPARE(session.game().stateHash(), hash);
        QCOMPARE(session.edition(), 0);
    }

    void aChangeOfLooksLeavesAReplayThatVerifies()
    {
        PlaySession session = servedSession();
        stepFor(session, 300);
        Pack pack = session.pack();
        pack.kinds[1].color = {1, 2, 3};
        session.revise(pack, [](const Pack&, const Pack&) { return true; });
        QCOMPARE(session.game().bricks().kindOf(0).color, (Color{1, 2, 3}));
        stepFor(session, 600);
        Warnings warnings;
        const Replay replay = readReplay(writeReplay(session.run().replay().value()), warnings);
        QCOMPARE(replay.pack.kinds[1].color, (Color{1, 2, 3}));
        QCOMPARE(GameResult::of(replay.run()), GameResult::of(session.game()));
    }
};

RINGBRICK_SUITE(RevisionTest, QCoreApplication)
#include "revision_test.moc"
