in vec2 place;

uniform vec2 halfSize;
uniform vec3 floorColor;
uniform vec3 surroundColor;
uniform vec3 exitColor;
uniform float exitInset; // Of the glowing line, from the open edge.
uniform float exitStrength;

out vec4 result;

void main()
{
#if defined(ROUND)
    float toExit = halfSize.x - length(place);
    float inside = toExit;
    float pattern = line((fract(toExit * 8.0 + 0.5) - 0.5) / 8.0, 0.6 * pixel);
#else
    float toExit = halfSize.y - place.y;
    float inside = min(halfSize.x - abs(place.x), halfSize.y - abs(place.y));
    vec2 toGrid = abs(fract(place * 8.0 + 0.5) - 0.5) / 8.0;
    float pattern = line(min(toGrid.x, toGrid.y), 0.6 * pixel);
#endif
    vec2 fromLamp = place + vec2(0.1, 0.2);
    vec3 paint = floorColor * max(1.4 - 0.55 * dot(fromLamp, fromLamp), 0.6) * (1.0 + 0.16 * pattern);
    float toLine = abs(toExit - exitInset);
    float glow = max(1.0 - toLine * 12.0, 0.0);
    paint = mix(paint, exitColor, exitStrength * (0.12 * glow * glow + 0.35 * line(toLine, 0.004)));
    // A little noise hides the steps in so dark a gradient.
    paint += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    result = vec4(mix(surroundColor, paint, clamp(inside / pixel + 0.5, 0.0, 1.0)), 1.0);
}
