#pragma once

#include "engine/level/level.h"

namespace ringbrick {

/// Those of a board without a theme, and of what is shown around and over any board. None follows
/// the desktop's colours.
namespace sceneColors {

constexpr Color surround{0x0e, 0x11, 0x18};
constexpr Color floor{0x1a, 0x20, 0x2e};
constexpr Color wall{0x56, 0x62, 0x7c};
constexpr Color exit{0xd9, 0x5f, 0x69};
constexpr Color paddle{0xdd, 0xe4, 0xf0};
constexpr Color ball{0xff, 0xff, 0xff};
constexpr Color accent{0x6c, 0xc4, 0xff};
constexpr Color success{0x4c, 0xd0, 0x7d};
constexpr Color text{0xe8, 0xec, 0xf4};
constexpr Color quietText{0x93, 0x9e, 0xb4};
constexpr Color shadow{0, 0, 0};
constexpr Color flash{0xff, 0xff, 0xff};

} // namespace sceneColors

/// `percent` as bright, of the same hue. What cannot get brighter gets paler.
Color lighter(Color color, int percent);
/// 100 / `percent` as bright.
Color darker(Color color, int percent);

/// `percent` of the way from one to the other.
Color mixed(Color from, Color to, int percent);
/// How bright it seems, from 0 to 255.
int lumaOf(Color color);

} // namespace ringbrick
