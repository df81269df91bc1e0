in vec2 place;

uniform vec2 halfSize;

out vec4 result;

#if defined(FLOOR)

uniform bool isRound;
uniform vec3 floorColor;
uniform vec3 exitColor;
uniform vec3 surroundColor;

void main()
{
    vec2 depths = halfSize - abs(place);
    float toExit = isRound ? halfSize.x - length(place) : halfSize.y - place.y;
    float inside = isRound ? toExit : min(depths.x, depths.y);
    vec3 paint = floorColor * (1.3 - 0.3 * dot(place, place));
    float glow = max(1.0 - toExit * 14.0, 0.0);
    paint = mix(paint, exitColor, 0.1 * glow * glow + 0.45 * clamp(2.0 - toExit / pixel, 0.0, 1.0));
    result = vec4(mix(surroundColor, paint, clamp(inside / fwidth(inside) + 0.5, 0.0, 1.0)), 1.0);
}

#elif defined(BALL_SHADOW)

void main()
{
    result = vec4(0.0, 0.0, 0.0, 0.45 * smoothstep(1.1, 0.5, length(place) / halfSize.x));
}

#else

void main()
{
    vec2 across = place / halfSize.x;
    float distance = length(across);
    vec3 normal = vec3(across, sqrt(max(1.0 - distance * distance, 0.0)));
    vec3 lit = mix(vec3(0.55, 0.63, 0.78), vec3(1.06), max(dot(normal, toLight), 0.0));
    result = vec4(lit, clamp((1.0 - distance) / fwidth(distance) + 0.5, 0.0, 1.0));
}

#endif
