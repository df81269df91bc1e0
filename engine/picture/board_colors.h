#pragma once

#include "engine/level/pack.h"
#include "engine/picture/qt_geometry.h"
#include "engine/scene/colors.h"
#include "engine/scene/themes.h"

/// The scene's colours, for QPainter and widgets.
namespace ringbrick::boardColors {

constexpr QColor surround = toQt(sceneColors::surround);
constexpr QColor floor = toQt(sceneColors::floor);
constexpr QColor wall = toQt(sceneColors::wall);
constexpr QColor exit = toQt(sceneColors::exit);
constexpr QColor paddle = toQt(sceneColors::paddle);
constexpr QColor ball = toQt(sceneColors::ball);
constexpr QColor accent = toQt(sceneColors::accent);
constexpr QColor success = toQt(sceneColors::success);
constexpr QColor text = toQt(sceneColors::text);
constexpr QColor quietText = toQt(sceneColors::quietText);

inline QColor floorOf(const PackInfo& pack, const LevelSettings& level)
{
    return toQt(floorColorOf(level, styleOf(level.face.over(pack.face))));
}

} // namespace ringbrick::boardColors
