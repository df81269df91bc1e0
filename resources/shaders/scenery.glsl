// Each theme's floor, and what lies just outside it. It is drawn once, not for each frame, so it may
// take its time. `light` is the lamp's, and `inside` the depth behind the arena's edge.

vec2 chance(vec2 cell)
{
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.xx + mixed.yz) * mixed.zy);
}

// Smooth, from 0 to 1, and changing about once per unit.
vec2 drift(vec2 at)
{
    vec2 cell = floor(at);
    vec2 share = smoothstep(0.0, 1.0, at - cell);
    return mix(mix(chance(cell), chance(cell + vec2(1.0, 0.0)), share.x),
               mix(chance(cell + vec2(0.0, 1.0)), chance(cell + 1.0), share.x), share.y);
}

// How far from a border between cells about scattered points.
float toBorder(vec2 at)
{
    vec2 nearest = vec2(9.0);
    for (int index = 0; index < 9; ++index) {
        vec2 cell = floor(at) + vec2(index % 3 - 1, index / 3 - 1);
        float away = distance(at, cell + 0.1 + 0.8 * chance(cell));
        nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return nearest.y - nearest.x;
}

// Squares, or circles and spokes in a round arena.
float toRuling(float pitch)
{
#if defined(ROUND)
    float radius = length(place);
    float toSpoke = toRepeat(atan(place.y, place.x), radians(120.0 * pitch)) * radius;
    return min(toRepeat(radius, pitch), radius < 0.25 ? pitch : toSpoke);
#else
    return min(toRepeat(place.x, pitch), toRepeat(place.y, pitch));
#endif
}

// From 0 at the far end or the middle, to 1 where the ball is lost.
float towardsExit()
{
#if defined(ROUND)
    return length(place);
#else
    return 0.5 + 0.5 * place.y / halfSize.y;
#endif
}

#if defined(NEON)

vec3 scenery(float light, float inside)
{
    float near = towardsExit() * towardsExit();
    float away = toRuling(0.125);
    float tubes = 0.3 * line(away, hairline * pixel) + 0.12 * exp(-away * 130.0);
    return floorColor * (0.65 + 0.9 * near) + patternInk * tubes * (0.22 + 0.8 * near)
        + wallColor * 0.2 * exp(-max(inside, 0.0) * 16.0);
}

#elif defined(RETRO)

vec3 scenery(float light, float inside)
{
    const float pitch = 0.075;
    vec2 cell = floor(place / pitch);
    vec2 luck = chance(cell + 70.0);
    vec2 away = abs(place - (cell + 0.2 + 0.6 * chance(cell)) * pitch);
    // Small and dim, so that none is taken for the ball.
    float star = within((luck.x > 0.9 ? 0.0042 : 0.0024) - max(away.x, away.y)) * step(0.66, luck.x);
    vec3 tint = luck.y < 0.3 ? vec3(0.4, 0.6, 1.0) : luck.y < 0.5 ? vec3(1.0, 0.45, 0.5) : patternInk;
    return floorColor + 0.55 * star * tint;
}

#elif defined(BLUEPRINT)

vec3 scenery(float light, float inside)
{
    float fine = line(min(toRepeat(place.x, 0.05), toRepeat(place.y, 0.05)), 0.5 * pixel);
    float lines = max(0.07 * fine, 0.2 * line(toRuling(0.25), hairline * pixel));
    return mix(floorColor * (0.72 + 0.2 * light + 0.07 * drift(place * 5.0).x), patternInk, lines);
}

#elif defined(PAPER)

vec3 scenery(float light, float inside)
{
    float fibres = drift(place * vec2(60.0, 190.0)).x + drift(place * vec2(170.0, 50.0)).y + drift(place * 4.0).x;
    vec3 paint = floorColor * (0.9 + 0.045 * light + 0.022 * fibres - 0.07 * exp(-max(inside, 0.0) * 14.0));
    paint = mix(paint, patternInk, 0.22 * line(toRepeat(place.y, 0.075), hairline * pixel));
    return mix(paint, vec3(0.85, 0.3, 0.28), 0.35 * line(place.x + 0.78 * halfSize.x, hairline * pixel));
}

#elif defined(OCEAN)

vec3 scenery(float light, float inside)
{
    float shallow = 1.0 - towardsExit();
    vec2 rippled = place * vec2(5.0, 7.0) + 0.9 * drift(place * 6.0);
    float caustics = exp(-toBorder(rippled) * 9.0) + 0.5 * exp(-toBorder(rippled * 1.9 + 7.0) * 8.0);
    float rays = drift(vec2((place.x - 0.4) / (place.y + 2.6) * 22.0, 0.0)).x;
    return floorColor * (0.5 + 0.75 * shallow)
        + patternInk * (0.075 * caustics * (0.2 + shallow) + 0.07 * rays * rays * shallow);
}

#elif defined(EMBER)

vec3 scenery(float light, float inside)
{
    float away = toBorder(place * 4.6 + 0.22 * drift(place * 19.0));
    float near = towardsExit() * towardsExit();
    float heat = (0.12 + 0.75 * near) * (0.25 + drift(place * 3.0 + 9.0).x);
    float rock = 0.55 + 0.3 * smoothstep(0.0, 0.25, away) + 0.22 * drift(place * 45.0).x;
    return floorColor * rock + patternInk * (heat * (0.42 * exp(-away * 38.0) + 0.13 * exp(-away * 8.0)) + 0.08 * near * near);
}

#endif

// Gone within the margin of floor.vert.
vec3 rim(float outside)
{
    float near = 1.0 - clamp(outside / 0.24, 0.0, 1.0);
    near *= near * near;
#if defined(NEON)
    return surroundColor + 0.3 * near * near * wallColor;
#elif defined(EMBER) || defined(OCEAN)
    return surroundColor + 0.1 * near * patternInk;
#else
    return surroundColor * (1.0 - 0.45 * near);
#endif
}
