#include "engine/player/audio_device.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QEventLoop>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>

namespace ringbrick {

// It pushes, as Qt 6.4 never pulls into so short a buffer.
void playOnDevice(const SampleSource& source)
{
    constexpr int feedMilliseconds = 5;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QAudioFormat format = device.preferredFormat();
    format.setSampleFormat(QAudioFormat::Int16);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    if (device.isNull() || !device.isFormatSupported(format))
        return;
    QAudioSink sink(device, format);
    sink.setBufferSize(format.bytesForDuration(audioBufferMicroseconds));
    const QPointer<QIODevice> stream = sink.start(); // The sink deletes it when the device goes.
    std::vector<std::int16_t> samples;
    QEventLoop loop;
    QTimer feeder;
    QObject::connect(&feeder, &QTimer::timeout, &loop, [&] {
        const int frames = format.framesForBytes(static_cast<int>(sink.bytesFree()));
        samples.resize(2 * static_cast<std::size_t>(frames));
        if (!stream || sink.state() == QAudio::StoppedState ||
            !source(samples, format.sampleRate()))
            loop.quit();
        else if (frames > 0)
            stream->write(reinterpret_cast<const char*>(samples.data()),
                          format.bytesForFrames(frames));
    });
    feeder.setTimerType(Qt::PreciseTimer);
    feeder.start(feedMilliseconds);
    loop.exec();
}

} // namespace ringbrick
