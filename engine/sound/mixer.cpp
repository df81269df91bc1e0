#include "engine/sound/mixer.h"

namespace ringbrick {
namespace {

constexpr std::size_t mostVoices = 24;
/// In samples: the same sound again within this time would only make a buzz.
constexpr double leastSpacing = 0.03 * synthRate;

} // namespace

Mixer::Mixer() : m_sounds(std::make_shared<decltype(m_sounds)::element_type>())
{
    for (int sound = 0; sound < soundCount; ++sound)
        (*m_sounds)[sound] = synthesise(static_cast<Sound>(sound));
}

void Mixer::play(const Cue& cue)
{
    if (std::ranges::any_of(m_voices, [&](const Voice& voice) {
            return voice.cue.sound == cue.sound && voice.position < leastSpacing;
        }))
        return;
    if (m_voices.size() == mostVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({cue});
}

void Mixer::setGain(double gain)
{
    m_gain = gain;
}

void Mixer::fill(std::span<std::int16_t> samples, int rate)
{
    for (std::size_t pair = 0; pair + 1 < samples.size(); pair += 2) {
        std::array<double, 2> sum{};
        for (Voice& voice : m_voices) {
            if (isDone(voice))
                continue;
            const auto index = static_cast<std::size_t>(voice.position);
            const double value =
                std::lerp(double{soundOf(voice)[index]}, double{soundOf(voice)[index + 1]},
                          voice.position - static_cast<double>(index));
            sum[0] += value * (1 - voice.cue.pan);
            sum[1] += value * (1 + voice.cue.pan);
            voice.position += voice.cue.pitch * synthRate / rate;
        }
        // However many play at once, they bend towards full scale and never clip.
        for (const std::size_t side : {0, 1})
            samples[pair + side] =
                static_cast<std::int16_t>(std::tanh(sum[side]) * m_gain * 32'767);
    }
    skip(0);
}

void Mixer::skip(double seconds)
{
    for (Voice& voice : m_voices)
        voice.position += voice.cue.pitch * synthRate * seconds;
    std::erase_if(m_voices, [this](const Voice& voice) { return isDone(voice); });
}

double Mixer::secondsLeft() const
{
    double samples = 0;
    for (const Voice& voice : m_voices)
        samples = std::max(samples, (static_cast<double>(soundOf(voice).size()) - voice.position) /
                                        voice.cue.pitch);
    return samples / synthRate;
}

const std::vector<float>& Mixer::soundOf(const Voice& voice) const
{
    return (*m_sounds)[static_cast<std::size_t>(voice.cue.sound)];
}

bool Mixer::isDone(const Voice& voice) const
{
    return voice.position + 1 >= static_cast<double>(soundOf(voice).size());
}

} // namespace ringbrick
