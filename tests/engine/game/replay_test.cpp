#include "engine/game/state_digest.h"
#include "engine/json/pack_json.h"
#include "engine/json/replay_json.h"
#include "tests/support/check.h"
#include "tests/support/files.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/random_levels.h"
#include "tests/support/suite.h"

#include <cstdlib>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

thread_local std::int64_t allocations = 0;

Level playableLevel(std::uint64_t seed)
{
    Random random(seed);
    Level level = randomLevel(random);
    level.chosen.ballSpeed = level.arena.shorterSide();
    level.dropChance = 0.6;
    level.collision = seed % 3 == 0 ? CollisionMethod::Stepped : CollisionMethod::Exact;
    return level;
}

std::string storedReplay()
{
    return contentOf(sourcePath("tests/data/version_1.replay"));
}

} // namespace

void* operator new(std::size_t size)
{
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

// A sanitizer has its own, which would not match the functions below.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    return operator new(size);
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aLaterItemChangesTheHashOnlyWhileInForce()
    {
        std::vector<int> ticksLeft(13, 5);
        const std::uint64_t ofRelease1 = StateDigest(1).addItems(ticksLeft).value();
        ticksLeft.resize(15);
        QCOMPARE(StateDigest(1).addItems(ticksLeft).value(), ofRelease1);
        ticksLeft[13] = 7;
        const std::uint64_t withFourteenth = StateDigest(1).addItems(ticksLeft).value();
        QVERIFY(withFourteenth != ofRelease1);
        std::swap(ticksLeft[13], ticksLeft[14]);
        QVERIFY(StateDigest(1).addItems(ticksLeft).value() != withFourteenth);
    }

    void aGameComesOutTheSameFromItsFile()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Replay replay{packOf(playableLevel(seed)), {.seed = ~seed, .endless = seed % 2 == 0}};
            Game game = replay.start();
            while (game.time() < 15 && !game.isOver()) {
                const Input input =
                    game.ticks() % 100 < 90 ? followBall(game, 0.1) : Input{.steer = -1};
                replay.record(input);
                game.tick(input);
            }
            replay.result = GameResult::of(game);
            Warnings warnings;
            const Replay read = readReplay(writeReplay(replay), warnings);
            QVERIFY(warnings.empty());
            QVERIFY(read == replay);
            QVERIFY(GameResult::of(read.run()) == replay.result);
        }
    }

    void aCopyPlaysOnAlikeAndApart()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Game game(playableLevel(seed), testKinds(), {.endless = true});
            const auto playOn = [](Game& played) {
                for (int tick = 0; tick < 777; ++tick)
                    played.tick(followBall(played));
            };
            playOn(game);
            Game copy = game;
            const auto hashAtCopy = game.stateHash();
            playOn(game);
            QVERIFY(copy.stateHash() == hashAtCopy);
            QVERIFY(game.stateHash() != hashAtCopy);
            playOn(copy);
            QCOMPARE(copy.stateHash(), game.stateHash());
        }
    }

    void aTickAllocatesNothingOnceWarm()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const auto atStart = allocations;
            Game game(playableLevel(seed), testKinds(), {.endless = true});
            game.tick({.launch = true});
            const auto warm = allocations;
            while (game.time() < 60)
                game.tick(followBall(game));
            QCOMPARE(allocations, warm);
            QVERIFY(warm > atStart);
        }
    }

    void aPlotAllocatesNothingEither()
    {
        Warnings warnings;
        const Pack pack =
            readPack(contentOf(sourcePath("tests/data/every_key_of_a_plot.bricks")), warnings);
        Game game(pack, pack.levels[0], {.endless = true});
        const auto warm = allocations;
        while (game.time() < 120) {
            if (game.ticks() % ticksPerSecond == 0)
                game.give(effectTable[game.ticks() / ticksPerSecond % effectTable.size()].item);
            game.tick(followBall(game, static_cast<double>(game.ticks() % 61) - 30));
        }
        QCOMPARE(allocations, warm);
        QVERIFY(game.plot().isWon());
    }

    void versionOneOpensWhole()
    {
        Warnings warnings;
        const Replay replay = readReplay(storedReplay(), warnings);
        QVERIFY(warnings.empty());
        QVERIFY(writeReplay(replay) == storedReplay());
        QCOMPARE(replay.options.seed, 18'446'744'073'709'551'557U);
    }

    void aBadReplayNamesThePlace()
    {
        const auto errorWith = [](const char* from, const char* to) {
            Warnings warnings;
            return errorOf([&] {
                readReplay(
                    QByteArray::fromStdString(storedReplay()).replace(from, to).toStdString(),
                    warnings);
            });
        };
        CHECK_CONTAINS(errorWith("\"steer\": 1", "\"steer\": 2"),
                       "].steer: 2 is above the limit of 1");
        CHECK_CONTAINS(errorWith("\"count\": 12", "\"count\": 0"), "pack.levels[0].rings[0].count");
        CHECK_CONTAINS(errorWith("\"seed\": \"1", "\"seed\": \"91"),
                       "seed: expected a whole number");
        CHECK_CONTAINS(errorWith("\"inputs\": [", "\"inputs\": [{\"ticks\": 10368000},"),
                       "inputs: the replay is longer than the limit");
    }
};

RINGBRICK_SUITE(ReplayTest, NoApplication)
#include "replay_test.moc"
