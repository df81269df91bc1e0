// Each theme's tops. bodyOf() is the paint under a picture and the marks, etched() cuts a pattern
// into it, and finished() adds the edge and the light. `lean` is the bevel's, and `inside` the depth
// behind the edge.

uniform vec3 floorColor;

const float bevelSlope = 1.3;
const float domeSlope = 0.16;
const vec2 halfway = vec2(0.54, 0.926); // Between light and viewer: sideways and upward.
const float ambientLight = 0.42;
const float diffuseLight = 0.8;
const float glossLight = 0.4;

vec3 bevelled(vec3 paint, vec2 lean)
{
    lean = bevelSlope * lean + domeSlope * face.xy / max(face.zw, pixel);
    float upright = inversesqrt(1.0 + dot(lean, lean));
    float facing = dot(lean, light);
    float gloss = max(halfway.x * facing + halfway.y, 0.0) * upright;
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    return paint * (ambientLight + diffuseLight * max(facing + toLight.z, 0.0) * upright)
        + glossLight * gloss * gloss * gloss;
}

// From -1 at the edge that is lowest on the screen to 1 at the highest, however the top is turned.
float upwards()
{
    vec2 up = turned(light, vec2(0.8, 0.6));
    return dot(face.xy, up) / max(dot(face.zw, abs(up)), pixel);
}

vec3 bodyOf(vec3 paint, vec2 place, float inside)
{
#if defined(NEON)
    float glow = max(1.0 - inside * form.y * 0.4, 0.0);
    return paint * (0.2 + 0.6 * glow * glow);
#elif defined(BLUEPRINT)
    return mix(paint, floorColor, 0.35);
#elif defined(PAPER)
    // Strokes of a crayon.
    float stroke = zigzag(110.0 * place.y - 45.0 * place.x + 0.4 * zigzag(17.0 * place.x));
    return mix(paint, floorColor, 0.16 + 0.07 * stroke);
#elif defined(EMBER)
    // Sooty above, and lit by the fire below.
    float low = clamp(0.5 - 0.5 * upwards(), 0.0, 1.0);
    float pits = zigzag(31.0 * place.x + 0.5 * zigzag(23.0 * place.y)) * zigzag(37.0 * place.y + 9.0 * place.x);
    return paint * (0.42 + 0.6 * low + 0.09 * pits);
#else
    return paint;
#endif
}

vec3 etched(vec3 paint, float depth)
{
#if defined(NEON)
    return mix(paint, color.rgb, min(2.2 * depth, 1.0));
#elif defined(NIGHT)
    return paint * (1.0 - depth);
#else
    return paint * (1.0 - 1.4 * depth);
#endif
}

vec3 finished(vec3 paint, vec2 lean, float inside, float bevel)
{
#if defined(NEON)
    // A lit tube runs round the edge.
    vec3 tube = color.rgb / max(max(color.r, color.g), max(color.b, 0.3));
    float width = 0.2 * bevel;
    paint = mix(paint, 0.1 + 0.9 * tube, within(2.0 * width + 1.2 * pixel - inside));
    return paint + 0.4 * line(inside - width - 0.8 * pixel, 0.4 * width);
#elif defined(RETRO)
    // Flat colour, a hard bevel, a black gap, and the lines of a picture tube.
    float side = clamp(40.0 * dot(lean, light), -1.0, 1.0) * within(0.9 * bevel - inside);
    paint = paint * (1.0 + 0.5 * min(side, 0.0)) + 0.55 * max(side, 0.0) * (1.0 - paint);
    float scan = fract(gl_FragCoord.y / 3.0) < 0.3 ? 0.82 : 1.04;
    return paint * scan * within(inside - 0.3 * bevel);
#elif defined(BLUEPRINT)
    return mix(paint, mix(color.rgb, themeInk, 0.85), within(0.2 * bevel + pixel - inside));
#elif defined(PAPER)
    // Outlined with a pen, by an unsteady hand.
    float width = bevel * (0.3 + 0.09 * zigzag(13.0 * face.x + 19.0 * face.y)) + 0.7 * pixel;
    return mix(paint, themeInk, 0.92 * within(width - inside));
#elif defined(OCEAN)
    // Sea glass: a sheen on the upper half, and light caught in the lower edge.
    float up = upwards();
    float edge = max(1.0 - inside * form.y * 0.8, 0.0);
    float sheen = smoothstep(0.0, 0.2, up) * (0.14 + 0.26 * min(up, 1.0)) * within(inside - 0.55 * bevel);
    paint *= 0.86 + 0.3 * max(-up, 0.0);
    return mix(paint, vec3(0.85, 1.0, 0.98), sheen + 0.6 * edge * edge);
#elif defined(EMBER)
    // The edges glow, the lower ones most.
    float edge = max(1.0 - inside * form.y, 0.0);
    return mix(paint, vec3(1.0, 0.5, 0.1), edge * clamp(0.55 - 1.1 * dot(lean, light), 0.0, 1.0));
#else
    return bevelled(paint, lean);
#endif
}
