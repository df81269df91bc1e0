#include "engine/player/speaker.h"

#include "engine/player/audio_device.h"

#include <cstdlib>
#include <mutex>
#include <utility>

namespace ringbrick {

namespace {

constexpr int idleMilliseconds = 6'000;
constexpr int retryMilliseconds = 1'000;
constexpr int closingMilliseconds = 500;
/// While the device opens, or hangs.
constexpr std::size_t mostWaitingCues = 16;

bool anyThreadIsStuck = false;

} // namespace

/// From the speaker to its thread.
struct Speaker::Channel {
    std::mutex mutex;
    std::vector<Cue> cues;
    double gain = 1;
    bool isOpen = true;

    void play()
    {
        std::optional<Mixer> mixer; // Its sounds are made only once there is a device.
        playOnDevice([&](std::span<std::int16_t> samples, int rate) {
            if (!mixer)
                mixer.emplace();
            const std::scoped_lock lock(mutex);
            for (const Cue& cue : std::exchange(cues, {}))
                mixer->play(cue);
            mixer->setGain(gain);
            mixer->fill(samples, rate);
            return isOpen;
        });
    }
};

Speaker::Speaker()
{
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(idleMilliseconds);
    connect(&m_idleTimer, &QTimer::timeout, this, &Speaker::close);
}

Speaker::~Speaker()
{
    close();
}

void Speaker::play(const Cue& cue)
{
    if (m_gain == 0)
        return;
    if ((!m_thread || m_thread->isFinished()) && m_nextTry.hasExpired())
        open();
    m_idleTimer.start();
    if (!m_thread)
        return;
    const std::scoped_lock lock(m_channel->mutex);
    if (m_channel->cues.size() < mostWaitingCues)
        m_channel->cues.push_back(cue);
}

void Speaker::setVolume(double volume)
{
    m_gain = volume * volume;
    if (!m_thread)
        return;
    const std::scoped_lock lock(m_channel->mutex);
    m_channel->gain = m_gain;
}

void Speaker::open()
{
    close();
    m_nextTry.setRemainingTime(retryMilliseconds);
    m_channel = std::make_shared<Channel>();
    m_channel->gain = m_gain;
    m_thread = QThread::create([channel = m_channel] { channel->play(); });
    m_thread->start();
}

void Speaker::close()
{
    QThread* thread = std::exchange(m_thread, nullptr);
    if (!thread)
        return;
    {
        const std::scoped_lock lock(m_channel->mutex);
        m_channel->isOpen = false;
    }
    // A thread that waits for a server which hangs is left behind.
    if (thread->wait(closingMilliseconds))
        delete thread;
    else
        anyThreadIsStuck = true;
}

void Speaker::exitIfStuck(int status)
{
    if (anyThreadIsStuck)
        std::_Exit(status);
}

} // namespace ringbrick
