#pragma once

#include "engine/sound/mixer.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QTimer>

namespace ringbrick {

/// Plays cues on the default audio device, or nowhere when there is none. It feeds the device from
/// a thread of its own, so that a slow frame makes no gap, and lets go of it when nothing plays.
/// A device that is lost is tried again as cues come.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    void play(const Cue& cue);
    /// From 0 to 1, as heard.
    void setVolume(double volume);

    /// Call last in main(). Qt's own clean-up would abort if a thread still waits for a sound
    /// server that hangs.
    static void exitIfStuck(int status);

private:
    struct Channel;

    void open();
    void close();

    double m_gain = 1;
    // While a device is open, or being tried.
    std::shared_ptr<Channel> m_channel;
    QThread* m_thread = nullptr;

    QDeadlineTimer m_nextTry;
    QTimer m_idleTimer;
};

} // namespace ringbrick
