#include "tests/bench/bench.h"

#include "engine/json/json_writer.h"
#include "tests/support/soak.h"

namespace ringbrick::bench {

namespace {

bool printSoak(const char* name, const test::SoakReport& report, Output output)
{
    JsonWriter json = JsonWriter::object().text("soak", name);
    for (const auto& [key, count] : {std::pair{"levels", report.levels},
                                     {"contacts", report.contacts},
                                     {"movingContacts", report.movingContacts},
                                     {"crushes", report.crushes},
                                     {"traps", report.traps}})
        json.number(key, static_cast<double>(count));
    json.number("deepestOverlap", report.deepestOverlap)
        .number("widestContactGap", report.widestContactGap);
    json.number("largestSpeedError", report.largestSpeedError).textIfAny("fault", report.fault);
    print(json, output);
    return report.fault.empty();
}

// The tests do not reach these seeds.
constexpr std::uint64_t firstSoakSeed = 1'000'000;
constexpr std::int64_t soakContacts = 10'000'000;

} // namespace

bool runSoak(Output output)
{
    return printSoak("rings", test::soak(firstSoakSeed, soakContacts), output);
}

bool runMotionSoak(Output output)
{
    return printSoak("groups", test::soakInMotion(firstSoakSeed, soakContacts), output);
}

bool runShapeSoak(Output output)
{
    constexpr auto exact = CollisionMethod::Exact;
    return printSoak("shapes",
                     test::soak(firstSoakSeed, soakContacts / 2, exact, test::randomShapedLevel),
                     output) &&
           printSoak("moving shapes",
                     test::soakInMotion(firstSoakSeed, soakContacts / 2, exact,
                                        test::randomMovingShapedLevel),
                     output);
}

bool runPlotSoak(Output output)
{
    constexpr int games = 10'000;
    test::GameSoakReport report = test::soakGames(firstSoakSeed, games);
    JsonWriter json = JsonWriter::object().text("soak", "plots");
    for (const auto& [key, count] : {std::pair{"games", report.games},
                                     {"won", report.events[EventType::Won]},
                                     {"ticks", report.ticks},
                                     {"appearances", report.appearances},
                                     {"vanishings", report.events[EventType::Vanished]},
                                     {"portalPassages", report.events[EventType::PortalIn]},
                                     {"itemsCaught", report.events[EventType::ItemCaught]},
                                     {"rewinds", report.rewinds}})
        json.number(key, static_cast<double>(count));
    print(json.textIfAny("fault", report.fault), output);
    return report.fault.empty();
}

} // namespace ringbrick::bench
