#pragma once

#include <QScreen>
#include <QWidget>

namespace ringbrick {

/// Gives a window that size, or as much of it as its screen has room for.
inline void resizeWithinScreen(QWidget& window, QSize wanted)
{
    constexpr QSize roomForFrame(2, 30); // Its real size is not known until the window is shown.
    window.resize(wanted.boundedTo(window.screen()->availableSize() - roomForFrame));
}

/// Does so for every dialog as it opens, Qt's own too.
void fitDialogsToScreen();

} // namespace ringbrick
