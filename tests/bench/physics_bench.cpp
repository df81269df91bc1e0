#include "tests/bench/bench.h"

#include "engine/json/json_writer.h"
#include "tests/bench/simulation.h"

#include <cstdio>

namespace ringbrick::bench {
namespace {

constexpr int physicsRounds = 5;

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
                solverSimulation(scene, CollisionMethod::Exact),
                solverSimulation(scene, CollisionMethod::Stepped), box2dSimulation(scene)};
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
