#include "engine/sound/mixer.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <set>

using namespace ringbrick;
using namespace ringbrick::test;

namespace {

std::vector<std::int16_t> mixed(Mixer& mixer, double seconds, int rate = 44'100)
{
    std::vector<std::int16_t> samples(2 * static_cast<std::size_t>(seconds * rate));
    mixer.fill(samples, rate);
    return samples;
}

int peak(const std::vector<std::int16_t>& samples, std::size_t side)
{
    int most = 0;
    for (std::size_t index = side; index < samples.size(); index += 2)
        most = std::max(most, std::abs(samples[index]));
    return most;
}

std::vector<Cue> cuesOf(Game& game, double seconds, bool follow)
{
    CueMaker maker;
    std::vector<Cue> all;
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        game.tick(follow ? followBall(game, 10) : Input{.steer = -1, .launch = true});
        std::ranges::copy(maker.cuesFor(game), std::back_inserter(all));
    }
    return all;
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsAudibleItsOwnAndFreeOfClicks()
    {
        std::set<std::vector<float>> sounds;
        for (int sound = 0; sound < soundCount; ++sound) {
            const std::vector<float> samples = synthesise(static_cast<Sound>(sound));
            const auto [low, high] = std::ranges::minmax(samples);
            QVERIFY(high > 0.15F);
            QVERIFY(high <= 1);
            QVERIFY(low >= -1);
            QVERIFY(std::abs(samples.front()) < 1e-3F);
            QVERIFY(std::abs(samples.back()) < 1e-3F);
            QVERIFY(sounds.insert(samples).second);
        }
    }

    void aToneKeepsItsPitchAtAnyRate()
    {
        for (const int rate : {22'050, 44'100, 96'000}) {
            Mixer mixer;
            mixer.play({Sound::GameOver, 1.5});
            const std::vector<std::int16_t> samples = mixed(mixer, 0.1, rate);
            int rises = 0;
            for (std::size_t index = 2; index < samples.size(); index += 2)
                rises += samples[index - 2] < 0 && samples[index] >= 0 ? 1 : 0;
            CHECK_NEAR(rises, 39.2 * 1.5, 1.5);
        }
    }

    void volumeAndPanScaleTheSound()
    {
        Mixer mixer;
        mixer.play({Sound::Paddle});
        const int full = peak(mixed(mixer, 1), 0);
        QCOMPARE(peak(mixed(mixer, 0.1), 0), 0);
        for (const double gain : {0.25, 0.0}) {
            mixer.setGain(gain);
            mixer.play({Sound::Paddle});
            CHECK_NEAR(peak(mixed(mixer, 1), 0), full * gain, 1);
        }
        mixer.setGain(1);
        mixer.play({.sound = Sound::Paddle, .pan = 0.5});
        const std::vector<std::int16_t> right = mixed(mixer, 1);
        QVERIFY(peak(right, 1) > 2 * peak(right, 0));
    }

    void aPlainLevelMakesTheUsualSounds()
    {
        Level level = rectLevel();
        level.blocks = {{0, 440, 800, 10, "charge"},
                        {0, 300, 800, 10, "red", 0, "points"},
                        {0, 100, 800, 10, "tough"}};
        level.chosen.paddleWidth = 800;
        Game won(level, testKinds());
        std::vector<Cue> cues = cuesOf(won, 60, true);
        level.blocks = {{0, 300, 800, 10, "steel"}, {0, 0, 50, 10, "red"}};
        level.chosen.paddleWidth = 10;
        Game lost(level, testKinds());
        std::ranges::copy(cuesOf(lost, 60, false), std::back_inserter(cues));
        for (int sound = 0; sound <= static_cast<int>(Sound::GameOver); ++sound)
            QVERIFY2(std::ranges::count(cues, static_cast<Sound>(sound), &Cue::sound) > 0,
                     qPrintable(QString::number(sound)));
    }

    void thePlotBehavioursAndItemsAreHeard()
    {
        const auto heardWith = [](Kind first, const std::string& drop, const auto& change) {
            Pack pack = packOf(rectLevel());
            first.name = "first";
            pack.kinds.push_back(first);
            Level& level = pack.levels[0];
            level.chosen.paddleWidth = 800;
            level.blocks = {{250, 460, 300, 20, "first", 0, drop}, {0, 0, 800, 10, "tough"}};
            change(pack, level);
            Game game(pack, level);
            std::set<Sound> heard;
            for (const Cue& cue : cuesOf(game, 2, true)) {
                if (cue.sound > Sound::GameOver)
                    heard.insert(cue.sound);
            }
            return heard;
        };
        const auto asItIs = [](Pack&, Level&) {};
        QCOMPARE(heardWith({}, "wide", asItIs), std::set<Sound>());
        QCOMPARE(heardWith({}, "narrow", asItIs), std::set{Sound::Harm});
        QCOMPARE(heardWith({}, "life", asItIs), std::set{Sound::ExtraLife});
        QCOMPARE(heardWith({.grows = true}, {}, asItIs), std::set{Sound::Growth});
        QCOMPARE(heardWith({.indestructible = true, .bumper = 2}, {}, asItIs),
                 std::set{Sound::Bumper});
        QCOMPARE(heardWith({}, {}, [](Pack& pack, Level&) { pack.extraLifeEvery = 50; }),
                 std::set{Sound::ExtraLife});
        QCOMPARE(heardWith({.portal = true}, {},
                           [](Pack&, Level& level) {
                               level.blocks.push_back({100, 200, 40, 20, "first"});
                           }),
                 std::set{Sound::Portal});
        for (const bool arrives : {true, false}) {
            const auto link = [&](Pack&, Level& level) {
                level.blocks[0].group = "key";
                level.blocks.push_back(blockIn("other", {0, 100, 50, 20, "steel"}));
                level.groups = {{"key", {}},
                                {"other", arrives ? Group{.after = "key"} : Group{.until = "key"}}};
            };
            QCOMPARE(heardWith({}, {}, link),
                     (std::set{Sound::Cleared, arrives ? Sound::Arrival : Sound::Vanishing}));
        }
    }

    void aStreakOfBricksClimbsUntilTheReturn()
    {
        Level level = rectLevel();
        level.chosen.paddleWidth = 800;
        for (const double y : {0, 30, 100, 140, 180})
            level.blocks.push_back({0, y, 800, 10, "red"});
        Game game = gameWithBall(level, {400, 125}, {0, 1});
        std::vector<double> pitches;
        for (const Cue& cue : cuesOf(game, 10, true)) {
            if (cue.sound == Sound::Break)
                pitches.push_back(cue.pitch);
        }
        QCOMPARE(pitches, (std::vector{1.0, 9.0 / 8, 5.0 / 4, 3.0 / 2, 1.0}));
    }
};

RINGBRICK_SUITE(SoundTest, NoApplication)
#include "sound_test.moc"
