#pragma once

#include "engine/formats/pack_files.h"
#include "engine/picture/qt_geometry.h"
#include "engine/player/game_view.h"
#include "engine/player/player_widget.h"
#include "tests/support/playing.h"
#include "tests/support/windows.h"

#include <QLabel>
#include <QTest>

namespace ringbrick::test {

/// The widget that both the playtest and the stand-alone player use, shown and playing.
struct Player : PlayerWidget {
    explicit Player(const Pack& pack, bool isTest = false)
    {
        if (isTest)
            addTestBar();
        resize(900, 700);
        start(PlaySession(pack, {}), {.opening = "First", .wonTitle = "Won"});
        showAndFocus(*this);
        setFocus();
    }

    void press(Qt::Key key) const { QTest::keyClick(windowHandle(), key); }
    QString shown(const char* name) const
    {
        const auto* label = findChild<QLabel*>(name);
        return label && label->isVisible() ? label->text() : QString();
    }
};

/// It plays itself: locks open a gate and bring a wave of eight that explode, and then the goal
/// takes two hits. The locks drop an item that lasts, and the wave earns a life.
inline Pack unfoldingPack()
{
    return loadPack(RINGBRICK_SOURCE_DIR "/tests/data/unfolding.bricks").pack;
}

/// Plays on, tick by tick, until `type` has happened and then for `ticksAfter`.
inline bool stepPast(GameView& view, EventType type, int ticksAfter)
{
    view.session().launch();
    for (int tick = 0; countOf(*view.game(), type) == 0; ++tick) {
        if (tick == 2'000)
            return false;
        view.step();
    }
    for (int tick = 0; tick < ticksAfter; ++tick)
        view.step();
    return true;
}

/// Of the pixels in the part of the level from `from` to `to`.
inline int countPixels(GameView& view, Vec2 from, Vec2 to, bool (*matches)(const QColor&))
{
    const QImage frame = view.grabFramebuffer();
    const QRect area = QRectF(toQt(view.camera().toScreen(from)) * view.devicePixelRatio(),
                              toQt(view.camera().toScreen(to)) * view.devicePixelRatio())
                           .toRect();
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += matches(frame.pixelColor(x, y)) ? 1 : 0;
    }
    return count;
}

inline QColor colorAt(GameView& view, Vec2 point)
{
    return view.grabFramebuffer().pixelColor(
        (toQt(view.camera().toScreen(point)) * view.devicePixelRatio()).toPoint());
}

inline bool isRed(const QColor& color)
{
    return color.red() > 170 && color.green() < 110 && color.blue() < 110;
}

} // namespace ringbrick::test
