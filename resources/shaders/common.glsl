// Stands before every shader. Lengths are in board units. Shaders are ASCII, as some drivers refuse
// anything else, even in a comment.
#ifdef GL_ES
precision highp float;
precision highp int;
#endif

uniform mat4 camera;
uniform float pixel;  // The length of one real pixel at the board's centre.
uniform float perPixel; // 1 / pixel
uniform float height; // Of every solid.

const vec3 toLight = vec3(-0.42, -0.56, 0.714);

vec2 turned(vec2 vector, vec2 axis)
{
    return vec2(vector.x * axis.x - vector.y * axis.y, vector.x * axis.y + vector.y * axis.x);
}

vec2 shadowOffset()
{
    const float shadowLength = 0.55; // In heights.
    return -toLight.xy * height * shadowLength;
}

// From -1 to 1 and back, once per unit.
float zigzag(float at)
{
    return abs(fract(at) - 0.5) * 4.0 - 1.0;
}

// How much of a pixel a shape covers, at that depth behind its edge.
float within(float depth)
{
    return clamp(depth * perPixel + 0.5, 0.0, 1.0);
}

// From the nearest multiple of the pitch.
float toRepeat(float at, float pitch)
{
    return abs(fract(at / pitch + 0.5) - 0.5) * pitch;
}

// How much of a pixel a line covers, at that distance from its middle.
float line(float distance, float halfWidth)
{
    return clamp((halfWidth - abs(distance)) * perPixel + 0.5, 0.0, 1.0);
}
