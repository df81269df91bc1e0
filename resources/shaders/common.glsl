// Stands before every shader. Lengths are in board units. Shaders are ASCII, as some drivers refuse
// anything else, even in a comment.
#ifdef GL_ES
precision highp float;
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

// How much of a pixel a line covers, at that distance from its middle.
float line(float distance, float halfWidth)
{
    return clamp((halfWidth - abs(distance)) * perPixel + 0.5, 0.0, 1.0);
}
