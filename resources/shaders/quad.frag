in vec2 place;

uniform vec2 halfSize;

out vec4 result;

#if defined(FLOOR)

uniform bool isRound;
uniform vec3 floorColor;
uniform vec3 exitColor;
uniform vec3 surroundColor;
uniform float shieldInset; // From the open edge; below 0 without a shield.

void main()
{
    vec2 depths = halfSize - abs(place);
    float toExit = isRound ? halfSize.x - length(place) : halfSize.y - place.y;
    float inside = isRound ? toExit : min(depths.x, depths.y);
    vec3 paint = floorColor * (1.3 - 0.3 * dot(place, place));
    float toLine = abs(toExit - max(shieldInset, 0.0));
    float strength = shieldInset < 0.0 ? 1.0 : 2.2;
    float glow = max(1.0 - toLine * 14.0, 0.0);
    paint = mix(paint, exitColor, strength * (0.1 * glow * glow + 0.35 * clamp(2.0 - toLine / pixel, 0.0, 1.0)));
    result = vec4(mix(surroundColor, paint, clamp(inside / fwidth(inside) + 0.5, 0.0, 1.0)), 1.0);
}

#elif defined(BALL_SHADOW)

void main()
{
    result = vec4(0.0, 0.0, 0.0, 0.45 * smoothstep(1.1, 0.5, length(place) / halfSize.x));
}

#elif defined(ITEM)

uniform sampler2D icons;
uniform vec2 iconSpan; // Its start and width in the strip.

void main()
{
    vec2 inIcon = clamp(place / halfSize * 0.5 + 0.5, 0.0, 1.0);
    result = texture(icons, vec2(iconSpan.x + inIcon.x * iconSpan.y, inIcon.y), -0.5);
}

#else

uniform vec3 tint;

void main()
{
    vec2 across = place / halfSize.x;
    float distance = length(across);
    vec3 normal = vec3(across, sqrt(max(1.0 - distance * distance, 0.0)));
    vec3 lit = mix(vec3(0.55, 0.63, 0.78), vec3(1.06), max(dot(normal, toLight), 0.0));
    result = vec4(lit * tint, clamp((1.0 - distance) / fwidth(distance) + 0.5, 0.0, 1.0));
}

#endif
