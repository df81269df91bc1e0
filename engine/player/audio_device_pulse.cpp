#include "engine/player/audio_device.h"

#include "engine/sound/synth.h"

#include <pulse/simple.h>

#include <array>
#include <memory>

// For PulseAudio and PipeWire. Qt Multimedia tries once to get a lost server back, after three
// seconds, and is then silent until the program ends.

namespace ringbrick {

void playOnDevice(const SampleSource& source)
{
    constexpr std::uint32_t asUsual = -1;
    const pa_sample_spec format{PA_SAMPLE_S16NE, synthRate, 2};
    const pa_buffer_attr buffer{
        asUsual, static_cast<std::uint32_t>(pa_usec_to_bytes(audioBufferMicroseconds, &format)),
        asUsual, asUsual, asUsual};
    const std::unique_ptr<pa_simple, decltype(&pa_simple_free)> stream(
        pa_simple_new(nullptr, "Ringbrick", PA_STREAM_PLAYBACK, nullptr, "Game", &format, nullptr,
                      &buffer, nullptr),
        pa_simple_free);
    std::array<std::int16_t, 2 * synthRate / 200> samples{};
    while (stream && source(samples, synthRate) &&
           pa_simple_write(stream.get(), samples.data(), sizeof samples, nullptr) == 0) {
    }
}

} // namespace ringbrick
