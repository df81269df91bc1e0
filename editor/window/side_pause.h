#pragma once

#include <QObject>
#include <QTimer>

namespace ringbrick {

class GameView;

/// Lets a person who plays with the mouse go to a dock without losing the ball. Install it as an
/// event filter of each dock.
///
/// A sweep that overshoots must not stop the game. So the game runs on until the pointer has stayed
/// for a moment, and then goes back to when it came. It resumes as the pointer returns, unless
/// something was done there.
class SidePause : public QObject {
    Q_OBJECT

public:
    explicit SidePause(GameView& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isPersonPlaying() const;
    void hold();

    GameView& m_view;
    QTimer m_stay;
    std::int64_t m_tickOfEntry = 0;
    bool m_resumesOnReturn = false;
};

} // namespace ringbrick
