#pragma once

#include <span>
#include <string_view>

namespace ringbrick::test {

/// Reads any bytes as one format, and plays a second of whatever loads.
struct FuzzTarget {
    std::string_view name; ///< Also of its folder of inputs in tests/data/fuzz.
    /// Returns whether it loaded. It aborts where that breaks a promise.
    bool (*run)(std::string_view bytes) = nullptr;
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace ringbrick::test
