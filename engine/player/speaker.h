#pragma once

#include "engine/sound/mixer.h"

#include <QThread>
#include <QTimer>

namespace ringbrick {

/// Plays cues on the default audio device, or nowhere when there is none. It feeds the device from
/// a thread of its own, so that a slow frame makes no gap, and lets go of it when nothing plays.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    void play(const Cue& cue);
    /// From 0 to 1, as heard.
    void setVolume(double volume);

    /// Call last in main(). Qt's own clean-up would abort if a thread still waits for a sound
    /// server that died.
    static void exitIfStuck(int status);

private:
    class Output;
    struct SharedMixer;

    void open();
    void close();

    double m_gain = 1;
    std::shared_ptr<SharedMixer> m_mixer; ///< Made when a device is first found.
    QThread* m_thread = nullptr;          ///< While a device is open.
    QTimer m_idleTimer;
};

} // namespace ringbrick
