#include "engine/player/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QPointer>

#include <cstdlib>
#include <mutex>
#include <utility>

namespace ringbrick {
namespace {

constexpr int idleMilliseconds = 6'000;
constexpr int bufferMicroseconds = 50'000;
constexpr int feedMilliseconds = 5;
constexpr int closingMilliseconds = 500;

bool anyThreadIsStuck = false;

} // namespace

struct Speaker::SharedMixer {
    template <class Method, class... Arguments>
    void call(Method method, Arguments&&... arguments)
    {
        const std::scoped_lock lock(mutex);
        (mixer.*method)(std::forward<Arguments>(arguments)...);
    }

    std::mutex mutex;
    Mixer mixer;
};

/// Keeps a sink's buffer full. It pushes, as Qt 6.4 never pulls into so short a buffer.
class Speaker::Output : public QObject {
public:
    Output(std::shared_ptr<SharedMixer> mixer, const QAudioFormat& format)
        : m_mixer(std::move(mixer)), m_format(format)
    {
    }

    void start(const QAudioDevice& device)
    {
        m_sink = new QAudioSink(device, m_format, this);
        m_sink->setBufferSize(m_format.bytesForDuration(bufferMicroseconds));
        m_stream = m_sink->start();
        startTimer(feedMilliseconds, Qt::PreciseTimer);
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        if (!m_stream || m_sink->state() == QAudio::StoppedState)
            return;
        const int frames = m_format.framesForBytes(static_cast<int>(m_sink->bytesFree()));
        m_samples.resize(2 * static_cast<std::size_t>(frames));
        m_mixer->call(&Mixer::fill, m_samples, m_format.sampleRate());
        if (frames > 0)
            m_stream->write(reinterpret_cast<const char*>(m_samples.data()),
                            m_format.bytesForFrames(frames));
    }

private:
    std::shared_ptr<SharedMixer> m_mixer;
    QAudioFormat m_format;
    QAudioSink* m_sink = nullptr;
    QPointer<QIODevice> m_stream; ///< The sink deletes it when the device goes.
    std::vector<std::int16_t> m_samples;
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
    if (!m_idleTimer.isActive())
        open();
    if (m_thread)
        m_mixer->call(&Mixer::play, cue);
    m_idleTimer.start();
}

void Speaker::setVolume(double volume)
{
    m_gain = volume * volume;
    if (m_mixer)
        m_mixer->call(&Mixer::setGain, m_gain);
}

void Speaker::open()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QAudioFormat format = device.preferredFormat();
    format.setSampleFormat(QAudioFormat::Int16);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    if (device.isNull() || !device.isFormatSupported(format))
        return;
    if (!m_mixer)
        m_mixer = std::make_shared<SharedMixer>();
    m_mixer->call(&Mixer::setGain, m_gain);
    m_thread = new QThread;
    auto* output = new Output(m_mixer, format);
    output->moveToThread(m_thread);
    connect(m_thread, &QThread::finished, output, &QObject::deleteLater);
    connect(m_thread, &QThread::started, output, [output, device] { output->start(device); });
    m_thread->start();
}

void Speaker::close()
{
    QThread* thread = std::exchange(m_thread, nullptr);
    if (!thread)
        return;
    thread->quit();
    // Qt 6.4 waits for ever for a sound server that dies as a stream opens. Such a thread is left
    // behind.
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
