#include "tests/bench/bench.h"

#include "engine/analysis/simulation.h"
#include "engine/physics/brick_shape.h"
#include "tests/bench/simulation.h"
#include "tests/support/levels.h"

namespace ringbrick::bench {
namespace {

constexpr int motionRounds = 5;

double depthInBricks(const World& world, Vec2 point, double time)
{
    double depth = 0;
    searchBricks(world, point, world.ballRadius(), time, [&](int brick) {
        depth = std::max(depth, 1 - BrickShape(world, brick, time).signedDistance(point) /
                                        world.ballRadius());
    });
    return depth;
}

/// How often in a minute a ball flew straight on, and a quarter of its radius into a brick.
int missedHits(const Scene& scene, Simulation& simulation)
{
    constexpr int looksInFrame = 8;
    const World world(scene.level, Boundary::Closed);
    struct Track {
        Vec2 position;
        Vec2 step;
        bool isMissing = false;
    };
    std::vector<Track> tracks(scene.balls.size());
    int missed = 0;
    for (int frame = 0; frame < 60 * framesPerSecond; ++frame) {
        simulation.advance(1);
        for (auto position = simulation.positions.begin(); Track & track : tracks) {
            const Vec2 step = *position - track.position;
            const bool isStraight = length(step - track.step) < 1e-3 * length(step);
            bool isMissing = false;
            for (int look = 0; isStraight && look < looksInFrame; ++look) {
                const double share = static_cast<double>(look) / looksInFrame;
                isMissing = isMissing || depthInBricks(world, track.position + step * share,
                                                       (frame + share) / framesPerSecond) > 0.25;
            }
            missed += isMissing && !track.isMissing ? 1 : 0;
            track = {*position++, step, isMissing};
        }
    }
    return missed;
}

/// A scene, and the like with ten times the bricks.
using Tenfold = std::array<Scene, 2>;

bool measureAgainstBox2d(const Tenfold& scenes, Output output)
{
    const auto ours = [](const Scene& scene) {
        return solverSimulation(scene, CollisionMethod::Exact);
    };
    std::array<Rates, 3> rates;
    for (int round = 0; round < motionRounds; ++round) {
        measure(*ours(scenes[0]), rates[0]);
        measure(*box2dSimulation(scenes[0]), rates[1]);
        measure(*ours(scenes[1]), rates[2]);
    }
    const auto [exact, box2d, tenfold] =
        std::array{median(rates[0].seconds), median(rates[1].seconds), median(rates[2].seconds)};
    const std::unique_ptr<Simulation> peer = box2dSimulation(scenes[0]);
    const int missedByPeer = missedHits(scenes[0], *peer);
    const int missed = missedHits(scenes[0], *ours(scenes[0]));
    JsonWriter json = JsonWriter::object().text("scene", scenes[0].name);
    json.number("ringbrick", rounded(exact))
        .number("box2d", rounded(box2d))
        .number("ratio", rounded(exact / box2d));
    json.number("ringbrickMissed", missed)
        .number("box2dMissed", missedByPeer)
        .number("box2dContactsInMinute", static_cast<double>(peer->contacts));
    print(json.number("costOfTenfold", rounded(exact / tenfold)), output);
    return missed == 0;
}

/// 112 bricks in eight rows, which stand still, slide against each other, or make waves.
Level rowsThatMove(const std::optional<Motion>& motion)
{
    Level level = test::rectLevel();
    for (int row = 0; row < 8; ++row) {
        const std::string name = std::to_string(row);
        if (level.groups[name].motion = motion; motion && motion->spread == 0)
            level.groups[name].motion->phase = 45 * row;
        for (int column = 0; column < 14; ++column)
            level.blocks.push_back(
                test::blockIn(name, {50.0 * column, 60.0 + 20 * row, 50, 20, "red"}));
    }
    return level;
}

void measureBotsInMotion(Output output)
{
    const std::array levels = {
        rowsThatMove({}), rowsThatMove(test::sliding({100, 0}, 4)),
        rowsThatMove(Motion{.spread = 25, .points = {{}, {{0, 40}}}, .ease = true})};
    for (const Skill& skill : skills) {
        std::array<double, 3> rates{};
        for (int round = 0; round < motionRounds; ++round) {
            for (std::size_t index = 0; index < levels.size(); ++index) {
                BotReport report;
                const double seconds = secondsFor([&] {
                    report = simulate(levels[index], test::testKinds(), {skill, 1, 100}, {1});
                });
                rates[index] = std::max(rates[index], report.simulatedSeconds() / seconds);
            }
        }
        JsonWriter json = JsonWriter::object()
                              .text("skill", skill.name)
                              .number("stillSecondsPerSecond", rounded(rates[0]));
        print(json.number("slidingOverStill", rounded(rates[1] / rates[0]))
                  .number("waveOverStill", rounded(rates[2] / rates[0])),
              output);
    }
}

} // namespace

bool runMotion(Output output)
{
    bool sound = true;
    for (const int balls : {1, 100}) {
        sound = measureAgainstBox2d({groupsScene(100, balls), groupsScene(1'000, balls)}, output) &&
                sound;
        sound =
            measureAgainstBox2d({waveScene(500, balls), waveScene(5'000, balls)}, output) && sound;
    }
    sound = measureAgainstBox2d({groupsScene(100, 100, 8), groupsScene(1'000, 100, 8)}, output) &&
            sound;
    measureBotsInMotion(output);
    return sound;
}

} // namespace ringbrick::bench
