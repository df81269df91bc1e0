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
    #if defined(ROUND)
    // The paddle's track, with a mark every five degrees.
    float track = line(toExit, 0.04);
    float mark = line((fract(degrees(atan(place.y, place.x)) / 5.0) - 0.5) * radians(5.0), 0.002) * line(toExit - 0.02, 0.01);
    paint = mix(paint, floorColor * (0.6 + 1.6 * mark), track) + 0.7 * floorColor * line(toExit - 0.04, 0.6 * pixel);
#endif
    float toLine = abs(toExit - exitInset);
    float glow = max(1.0 - toLine * 12.0, 0.0);
    paint = mix(paint, exitColor, min(exitStrength * (0.12 * glow * glow + 0.4 * line(toLine, 0.006)), 1.0));
    // A little noise hides the steps in so dark a gradient.
    paint += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    result = vec4(mix(surroundColor, paint, clamp(inside / pixel + 0.5, 0.0, 1.0)), 1.0);
}
