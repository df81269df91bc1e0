#include "tests/bench/bench.h"

#include "engine/json/json_writer.h"
#include "engine/physics/solver.h"
#include "tests/bench/scenes.h"

#include <cstdio>

namespace ringbrick::bench {
namespace {

constexpr int physicsRounds = 5;
constexpr double secondsPerRound = 0.2;

class SolverSimulation final : public Simulation {
public:
    SolverSimulation(const Scene& scene, CollisionMethod method)
        : m_solver(Solver::of(method)), m_world(scene.level, Boundary::Closed)
    {
        for (const Scene::Start& start : scene.balls)
            m_balls.push_back(Ball::launched(0, start.position, start.velocity));
        positions.resize(m_balls.size());
    }

    void advance(int frames) override
    {
        for (int frame = 0; frame < frames; ++frame) {
            const double until = ++m_frame / framesPerSecond;
            auto position = positions.begin();
            for (Ball& ball : m_balls) {
                while (m_solver.advance(m_world, ball, until))
                    ++contacts;
                *position++ = ball.positionAt(until);
            }
        }
    }

private:
    const Solver& m_solver;
    World m_world;
    std::vector<Ball> m_balls;
    double m_frame = 0;
};

/// Each a second of real time, with a figure for each round.
struct Rates {
    std::vector<double> seconds; ///< Simulated.
    std::vector<double> contacts;
};

/// Every round starts the scene afresh, and leaves out its first frame, in which Box2D builds its
/// tree of contacts.
void measure(Simulation& simulation, Rates& rates)
{
    simulation.advance(1);
    simulation.contacts = 0;
    double seconds = 0;
    int frames = 0;
    while (seconds < secondsPerRound) {
        const int batch = frames / 4 + 1;
        seconds += secondsFor([&] { simulation.advance(batch); });
        frames += batch;
    }
    rates.seconds.push_back(frames / framesPerSecond / seconds);
    rates.contacts.push_back(static_cast<double>(simulation.contacts) / seconds);
}

bool ballsAreInside(const Scene& scene, const Simulation& simulation)
{
    return std::ranges::all_of(simulation.positions,
                               [&](Vec2 position) { return scene.level.arena.contains(position); });
}

} // namespace

bool runPhysics(Output output)
{
    if (output == Output::Table)
        std::printf("%-20s %38s %34s\n%-20s %12s %12s %12s %8s %12s %12s\n", "",
                    "simulated seconds a second", "contacts a second", "scene", "exact", "stepped",
                    "Box2D", "ratio", "exact", "Box2D");
    bool sound = true;
    for (const Scene& scene : physicsScenes()) {
        std::array<Rates, 3> rates;
        for (int round = 0; round < physicsRounds; ++round) {
            const std::array<std::unique_ptr<Simulation>, 3> simulations = {
                std::make_unique<SolverSimulation>(scene, CollisionMethod::Exact),
                std::make_unique<SolverSimulation>(scene, CollisionMethod::Stepped),
                box2dSimulation(scene)};
            for (std::size_t index = 0; index < simulations.size(); ++index) {
                measure(*simulations[index], rates[index]);
                if (!ballsAreInside(scene, *simulations[index])) {
                    std::fprintf(stderr, "%s: a ball left the arena in column %zu\n",
                                 scene.name.c_str(), index + 1);
                    sound = false;
                }
            }
        }
        const double exact = rounded(median(rates[0].seconds));
        const double stepped = rounded(median(rates[1].seconds));
        const double box2d = rounded(median(rates[2].seconds));
        const double contacts = rounded(median(rates[0].contacts));
        const double box2dContacts = rounded(median(rates[2].contacts));
        if (output == Output::Table)
            std::printf("%-20s %12.0f %12.1f %12.2f %7.0fx %12.0f %12.0f\n", scene.name.c_str(),
                        exact, stepped, box2d, exact / box2d, contacts, box2dContacts);
        else
            std::puts(JsonWriter::object()
                          .text("scene", scene.name)
                          .number("ringbrick", exact)
                          .number("stepped", stepped)
                          .number("box2d", box2d)
                          .number("ringbrickContacts", contacts)
                          .number("box2dContacts", box2dContacts)
                          .oneLine()
                          .c_str());
    }
    return sound;
}

} // namespace ringbrick::bench
