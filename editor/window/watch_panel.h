#pragma once

#include "engine/game/test_run.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace ringbrick {

class OptionsMenu;
class PlayerWidget;

/// Shows a recorded game while the editor goes on working. It takes the keyboard only when clicked.
/// Make one only in a window that has an OpenGL widget already.
class WatchPanel : public QWidget {
    Q_OBJECT

public:
    explicit WatchPanel(OptionsMenu& options, QWidget* parent = nullptr);

    void watch(TestRun run);
    void seek(std::int64_t tick);

signals:
    /// It has closed, and the keyboard that it had can go back.
    void finished();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    void restart();
    void refresh();

    PlayerWidget* m_player;
    QAction* m_pause = nullptr;
    QSlider* m_position = nullptr;
    QLabel* m_clock = nullptr;
    TestRun m_run;
    bool m_wasPaused = false; ///< Before the knob was taken.
};

} // namespace ringbrick
