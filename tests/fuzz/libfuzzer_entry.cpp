// The program fuzz-NAME runs the target NAME.

#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

namespace {

const ringbrick::test::FuzzTarget* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): libFuzzer calls these.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments)
{
    const std::string_view program = (*arguments)[0];
    for (const auto& target : ringbrick::test::fuzzTargets()) {
        if (program.substr(program.rfind('-') + 1) == target.name)
            chosen = &target;
    }
    if (!chosen)
        std::abort();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    chosen->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
