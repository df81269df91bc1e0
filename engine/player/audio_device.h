#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace ringbrick {

/// Fills left and right samples in turn, at `rate` pairs a second. False when it is done.
using SampleSource = std::function<bool(std::span<std::int16_t> samples, int rate)>;

constexpr int audioBufferMicroseconds = 50'000;

/// Plays on the default device until the source is done or the device is lost; at once when there
/// is none. It takes a thread of its own.
void playOnDevice(const SampleSource& source);

} // namespace ringbrick
