#pragma once

#include "engine/sound/cues.h"

namespace ringbrick {

/// Adds up the sounds that are playing.
class Mixer {
public:
    Mixer();

    void play(const Cue& cue);
    /// From 0 to 1, as amplitude.
    void setGain(double gain);
    /// The next stretch of sound: left and right in turn, at `rate` pairs a second.
    void fill(std::span<std::int16_t> samples, int rate);

private:
    struct Voice {
        Cue cue;
        double position = 0;
    };

    std::array<std::vector<float>, soundCount> m_sounds;

    std::vector<Voice> m_voices;
    double m_gain = 1;
};

} // namespace ringbrick
