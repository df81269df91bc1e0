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

} // namespace ringbrick::bench
