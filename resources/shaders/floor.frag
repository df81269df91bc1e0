in vec2 place;

uniform vec2 halfSize;
uniform vec3 floorColor;
uniform vec3 surroundColor;
uniform vec3 exitColor;
uniform float exitInset; // Of the glowing line, from the open edge.
uniform float exitStrength;

out vec4 result;

const float linesPerUnit = 8.0;
const float hairline = 0.6; // Half its width, in pixels.
const float patternLight = 0.16;

// A lamp hangs a little up and to the left of the middle.
const vec2 lampPlace = vec2(-0.1, -0.2);
const float lampLight = 1.4;
const float lampFalloff = 0.55;
const float leastLight = 0.6;

// The paddle's track in a round arena, with its tick marks.
const float trackWidth = 0.04;
const float trackLight = 0.6;
const float trackEdgeLight = 0.7;
const float tickDegrees = 5.0;
const vec2 tickHalfSize = vec2(0.002, 0.01);
const float tickLight = 1.6;
const float trackTint = 0.15;
const float tickTint = 0.6;

const float exitHalfWidth = 0.006;
const float exitOpacity = 0.4;
const float exitGlowReach = 1.0 / 12.0;
const float exitGlowOpacity = 0.12;

// Steps that never repeat, which scatter noise evenly over the pixels.
const vec2 noiseSteps = vec2(0.7549, 0.5698);
const float colorLevels = 255.0;

#include "scenery.glsl"

#if defined(BACKDROP)
uniform sampler2D backdrop;
uniform vec2 backdropShare;

// As backdropTone() in themes.cpp.
vec3 toned(vec3 tone)
{
    tone = isLightTheme ? 1.0 - tone : tone;
    float level = max(0.5 * (dot(tone, vec3(0.3, 0.59, 0.11)) + max(tone.r, max(tone.g, tone.b))), backdropKnee);
    tone *= (backdropKnee + backdropSlope * (level - backdropKnee)) / level;
    return isLightTheme ? 1.0 - tone : tone;
}
#endif

void main()
{
#if defined(ROUND)
    float toExit = halfSize.x - length(place);
    float inside = toExit;
    float pattern = line((fract(toExit * linesPerUnit + 0.5) - 0.5) / linesPerUnit, hairline * pixel);
#else
    float toExit = halfSize.y - place.y;
    float inside = min(halfSize.x - abs(place.x), halfSize.y - abs(place.y));
    vec2 toGrid = abs(fract(place * linesPerUnit + 0.5) - 0.5) / linesPerUnit;
    float pattern = line(min(toGrid.x, toGrid.y), hairline * pixel);
#endif
    vec2 fromLamp = place - lampPlace;
    float light = max(lampLight - lampFalloff * dot(fromLamp, fromLamp), leastLight);
#if defined(NIGHT)
    vec3 paint = floorColor * light * (1.0 + patternLight * pattern);
    vec3 surround = surroundColor;
#else
    vec3 paint = scenery(light, inside);
    vec3 surround = rim(-inside);
#endif
#if defined(BACKDROP)
    vec4 picture = texture(backdrop, 0.5 + 0.5 * backdropShare * place / halfSize);
    paint = mix(paint, toned(picture.rgb / max(picture.a, 1e-3)), picture.a);
#endif
#if defined(ROUND)
    float toTick = (fract(degrees(atan(place.y, place.x)) / tickDegrees) - 0.5) * radians(tickDegrees);
    float tick = line(toTick, tickHalfSize.x) * line(toExit - trackWidth / 2.0, tickHalfSize.y);
#if defined(NIGHT)
    paint = mix(paint, floorColor * (trackLight + tickLight * tick), line(toExit, trackWidth));
    paint += trackEdgeLight * floorColor * line(toExit - trackWidth, hairline * pixel);
#else
    paint = mix(paint, mix(floorColor, wallColor, trackTint + tickTint * tick), line(toExit, trackWidth));
    paint = mix(paint, wallColor, tickTint * line(toExit - trackWidth, hairline * pixel));
#endif
#endif
    float toLine = abs(toExit - exitInset);
    float glow = max(1.0 - toLine / exitGlowReach, 0.0);
    float exitShare = exitGlowOpacity * glow * glow + exitOpacity * line(toLine, exitHalfWidth);
    paint = mix(paint, exitColor, min(exitStrength * exitShare, 1.0));
    // A little noise hides the steps in so dark a gradient.
    paint += (fract(dot(gl_FragCoord.xy, noiseSteps)) - 0.5) / colorLevels;
    result = vec4(mix(surround, paint, clamp(inside / pixel + 0.5, 0.0, 1.0)), 1.0);
}
