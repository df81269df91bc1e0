#include "tests/bench/bench.h"

#include "engine/json/json_writer.h"
#include "tests/support/soak.h"

#include <iostream>

namespace ringbrick::bench {

bool runSoak(Output output)
{
    // Seeds that the tests do not reach.
    const test::SoakReport report = test::soak(1'000'000, 10'000'000);
    JsonWriter json = JsonWriter::object();
    for (const auto& [key, count] : {std::pair{"levels", report.levels},
                                     {"contacts", report.contacts},
                                     {"movingContacts", report.movingContacts},
                                     {"crushes", report.crushes}})
        json.number(key, static_cast<double>(count));
    json.number("deepestOverlap", report.deepestOverlap)
        .number("widestContactGap", report.widestContactGap);
    json.number("largestSpeedError", report.largestSpeedError).textIfAny("fault", report.fault);
    std::cout << (output == Output::Table ? json.takeLines() : json.oneLine()) << '\n';
    return report.fault.empty();
}

} // namespace ringbrick::bench
