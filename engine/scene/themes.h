#pragma once

#include "engine/level/level.h"
#include "engine/scene/colors.h"

namespace ringbrick {

/// A brick's colour, taken part of the way to another.
struct Blend {
    Color toward;
    int percent = 0;

    Color of(Color color) const { return mixed(color, toward, percent); }
    bool operator==(const Blend&) const = default;
};

/// How a theme's bricks are drawn flat. In play, resources/shaders/finish.glsl does that.
struct FlatFinish {
    Blend top;
    Blend bottom;
    Blend edge;
    double edgeWidth = 1;  ///< Pixels.
    bool isBanded = false; ///< Top and bottom are stripes, not the ends of a gradient.
};

/// On a flat floor. In play, resources/shaders/scenery.glsl draws it.
enum class FloorPattern { None, Grid, Stars, Drafting, Ruled, Waves, Cracks };

/// All that a theme decides.
struct ThemeStyle {
    const char* shaderName; ///< Defined in its shaders.
    Color surround;
    Color floor;
    Color patternInk;
    Color wall;
    Color exit;
    Color paddle;
    Color paddleEnds;
    Color ball;
    Color aura; ///< A ball's trail, and the shield.
    Color ink;  ///< For lines that must show on the floor.
    FloorPattern pattern = FloorPattern::None;
    FlatFinish finish;
    // In play the walls take on some of the floor's colour.
    float wallShare = 1;
    float floorShareInWall = 0;
    bool isLight = false; ///< Dark things stand on a pale floor.
};

/// Night's for a face without a theme.
const ThemeStyle& styleOf(const Face& face);

/// The level's background, dimmed or paled as far as it takes for bricks and ball to stand out.
Color floorColorOf(const LevelSettings& level, const ThemeStyle& style);

// A backdrop's tones up to the knee stay as they are, and brighter ones rise by only the slope. A
// light theme does the same from white downwards.
constexpr float backdropKnee = 0.2F;
constexpr float backdropSlope = 0.3F;
Color backdropTone(Color color, const ThemeStyle& style);

} // namespace ringbrick
