#include "tests/bench/simulation.h"

#include "engine/physics/solver.h"
#include "tests/bench/bench.h"

namespace ringbrick::bench {
namespace {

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

} // namespace

std::unique_ptr<Simulation> solverSimulation(const Scene& scene, CollisionMethod method)
{
    return std::make_unique<SolverSimulation>(scene, method);
}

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

} // namespace ringbrick::bench
