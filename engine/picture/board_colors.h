#pragma once

#include "engine/level/level.h"
#include "engine/picture/qt_geometry.h"

/// The board looks the same in the editor, in pictures and in play, whatever the desktop's theme,
/// so that brick colours are judged against one background.
namespace ringbrick::boardColors {

constexpr QColor surround(0x0e, 0x11, 0x18);
constexpr QColor floor(0x1a, 0x20, 0x2e);
constexpr QColor wall(0x56, 0x62, 0x7c);
constexpr QColor exit(0xd9, 0x5f, 0x69);
constexpr QColor paddle(0xdd, 0xe4, 0xf0);
constexpr QColor ball(0xff, 0xff, 0xff);
constexpr QColor accent(0x6c, 0xc4, 0xff);
constexpr QColor success(0x4c, 0xd0, 0x7d);
constexpr QColor text(0xe8, 0xec, 0xf4);
constexpr QColor quietText(0x93, 0x9e, 0xb4);

/// The level's background, dimmed as far as it takes for bricks and ball to stand out.
inline QColor floorOf(const LevelSettings& level)
{
    constexpr int brightest = 0x48;
    const QColor color = level.background ? toQt(*level.background) : floor;
    return color.value() <= brightest ? color : color.darker(100 * color.value() / brightest);
}

} // namespace ringbrick::boardColors
