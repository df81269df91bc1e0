#include "engine/sound/synth.h"

#include "engine/game/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ringbrick {
namespace {

/// A struck tone that dies away.
struct Note {
    double pitch = 0; ///< In hertz. For noise, where it is cut off.
    double seconds = 0;
    double gain = 0;
    double start = 0;
    double glide = 1;     ///< The last pitch over the first.
    double bite = 0;      ///< How far a second tone bends the first at the strike.
    double biteRatio = 2; ///< That tone's pitch over the first's; not whole for metal and glass.
    bool isNoise = false;
};

Note noise(double cutOff, double seconds, double gain, double glide)
{
    return {.pitch = cutOff, .seconds = seconds, .gain = gain, .glide = glide, .isNoise = true};
}

/// One note after another, the last ringing on.
std::vector<Note> tune(std::initializer_list<double> pitches, double beat, double lastSeconds)
{
    std::vector<Note> notes;
    for (const double pitch : pitches)
        notes.push_back({pitch, 2.5 * beat, 0.3, beat * static_cast<double>(notes.size()), 1, 1.1});
    notes.back().seconds = lastSeconds;
    return notes;
}

std::vector<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Launch:
        return {{330, 0.12, 0.3, 0, 2, 0.5}};
    case Sound::Paddle:
        return {{262, 0.16, 0.55, 0, 0.9, 1.4, 1}, noise(1'500, 0.03, 0.3, 1)};
    case Sound::Wall:
        return {{392, 0.07, 0.24, 0, 0.95, 0.8}};
    case Sound::Hit:
        return {{440, 0.1, 0.36, 0, 0.92, 1.6, 3}, noise(3'000, 0.04, 0.25, 0.6)};
    case Sound::Clank:
        return {{740, 0.22, 0.24, 0, 1, 2.2, 2.76}, {1'970, 0.1, 0.08}};
    case Sound::Break:
        return {{523.25, 0.26, 0.38, 0, 1, 1.3, 4}, noise(6'000, 0.09, 0.22, 0.4)};
    case Sound::Explosion:
        return {noise(1'400, 0.6, 1.3, 0.08), {110, 0.4, 0.42, 0, 0.35}};
    case Sound::Item:
        return tune({783.99, 987.77, 1'318.5}, 0.05, 0.25);
    case Sound::Loss:
        return {{330, 0.6, 0.45, 0, 0.25, 1.8, 1}};
    case Sound::Win:
        return tune({523.25, 659.26, 783.99, 1'046.5, 783.99, 1'046.5, 1'318.5}, 0.1, 0.9);
    case Sound::GameOver:
        return tune({392, 311.13, 261.63, 196}, 0.22, 1);
    case Sound::Cleared:
        return tune({659.26, 880, 1'108.7, 1'318.5}, 0.07, 0.5);
    // These two come with Cleared, so they keep below it.
    case Sound::Arrival:
        return {{98, 0.5, 0.4, 0, 2.25, 2, 1},
                {220, 0.45, 0.35, 0.2, 1, 1.8, 1},
                noise(300, 0.4, 0.6, 6)};
    case Sound::Vanishing:
        return {noise(5'000, 0.55, 0.35, 0.06), {587.33, 0.5, 0.22, 0, 0.4, 1, 1.41}};
    case Sound::Growth:
        return {{196, 0.11, 0.35, 0, 2.4}, {262, 0.13, 0.3, 0.07, 2.4}};
    case Sound::Portal:
        return {{1'200, 0.13, 0.26, 0, 0.2, 1.5, 0.5}, {300, 0.24, 0.3, 0.07, 6, 1.5, 0.5}};
    case Sound::Bumper:
        return {{175, 0.22, 0.5, 0, 3.5, 2.5, 1.5}, noise(2'500, 0.03, 0.3, 1)};
    case Sound::ExtraLife:
        return tune({783.99, 1'046.5, 1'318.5, 1'568, 1'318.5, 2'093}, 0.07, 0.5);
    case Sound::Harm:
        return {{233.08, 0.16, 0.38, 0, 0.97, 3, 1}, {164.81, 0.32, 0.42, 0.11, 0.9, 3, 1}};
    }
    return {};
}

void addNote(std::vector<float>& samples, const Note& note)
{
    constexpr double attackSamples = 0.002 * synthRate; // Or the start would click.
    const auto first = static_cast<std::size_t>(note.start * synthRate);
    const auto count = static_cast<std::size_t>(note.seconds * synthRate);
    samples.resize(std::max(samples.size(), first + count));
    Random random(1);
    double phase = 0;
    double rumble = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double share = static_cast<double>(index) / static_cast<double>(count);
        const double fade = std::pow(1 - share, 3);
        const double step =
            2 * std::numbers::pi * note.pitch * std::pow(note.glide, share) / synthRate;
        phase += step;
        rumble += (random.between(-1, 1) - rumble) * std::min(step, 1.0);
        const double wave =
            note.isNoise ? rumble
                         : std::sin(phase + note.bite * fade * std::sin(phase * note.biteRatio));
        samples[first + index] += static_cast<float>(
            wave * note.gain * fade * std::min(static_cast<double>(index) / attackSamples, 1.0));
    }
}

} // namespace

std::vector<float> synthesise(Sound sound)
{
    std::vector<float> samples;
    for (const Note& note : notesOf(sound))
        addNote(samples, note);
    return samples;
}

} // namespace ringbrick
