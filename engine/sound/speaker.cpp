#include "engine/sound/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace ringbrick {
namespace {

constexpr int idleMilliseconds = 6'000;
constexpr int bufferMicroseconds = 45'000;

} // namespace

/// An endless stream of the mixer's sound, and the sink that pulls it.
class Speaker::Output : public QIODevice {
public:
    Output(Mixer& mixer, const QAudioFormat& format) : m_mixer(mixer), m_format(format) {}
    ~Output() override { delete m_sink; }

    void start(const QAudioDevice& device)
    {
        open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        m_sink = new QAudioSink(device, m_format);
        m_sink->setBufferSize(m_format.bytesForDuration(bufferMicroseconds));
        m_sink->start(this);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_format.bytesForDuration(bufferMicroseconds); }

protected:
    qint64 readData(char* data, qint64 room) override
    {
        m_samples.resize(room / m_format.bytesPerFrame() * 2);
        m_mixer.fill(m_samples, m_format.sampleRate());
        const auto bytes = std::as_bytes(std::span(m_samples));
        std::ranges::copy(bytes, reinterpret_cast<std::byte*>(data));
        return std::ssize(bytes);
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    Mixer& m_mixer;
    QAudioFormat m_format;
    QAudioSink* m_sink = nullptr;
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
    if (m_output)
        m_mixer->play(cue);
    m_idleTimer.start();
}

void Speaker::setVolume(double volume)
{
    m_gain = volume * volume;
    if (m_mixer)
        m_mixer->setGain(m_gain);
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
        m_mixer.emplace().setGain(m_gain);
    m_output = new Output(*m_mixer, format);
    m_output->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(m_output, [output = m_output, device] { output->start(device); });
}

void Speaker::close()
{
    m_thread.quit();
    m_thread.wait();
    m_output = nullptr;
}

} // namespace ringbrick
