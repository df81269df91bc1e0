#pragma once

#include "engine/sound/cues.h"

namespace ringbrick {

/// Adds up the sounds that are playing. A copy is cheap, and plays on alike.
class Mixer {
public:
    Mixer();

    void play(const Cue& cue);
    /// From 0 to 1, as amplitude.
    void setGain(double gain);
    /// The next stretch of sound: left and right in turn, at `rate` pairs a second.
    void fill(std::span<std::int16_t> samples, int rate);
    /// Moves on as fill() would, without the sound.
    void skip(double seconds);
    /// Until all is silent.
    double secondsLeft() const;

private:
    struct Voice {
        Cue cue;
        double position = 0;
    };

    const std::vector<float>& soundOf(const Voice& voice) const;
    bool isDone(const Voice& voice) const;

    std::shared_ptr<std::array<std::vector<float>, soundCount>> m_sounds;

    std::vector<Voice> m_voices;
    double m_gain = 1;
};

} // namespace ringbrick
