in vec4 face;
flat in vec4 color;
flat in vec4 state;
flat in vec4 form;
in vec2 light;

out vec4 result;

// Fades in over the first pixel from each edge, which is what smooths it.
float coverage(vec2 depth, float perLength)
{
    vec2 share = clamp(depth * perLength, 0.0, 1.0);
    return share.x * share.y;
}

#if defined(SHADOW)

void main()
{
    result = color * coverage(face.zw - abs(face.xy), form.w);
}

#elif defined(SIDE)

void main()
{
    vec2 depth = vec2(1.0 - abs(face.x), face.y);
    result = vec4(color.rgb * (0.46 + 0.16 * light.x + 0.2 * face.y), 1.0) * coverage(depth / max(fwidth(face.xy), 1e-9), 1.0);
}

#elif defined(OUTLINE)

void main()
{
    vec2 depth = face.zw - abs(face.xy);
    float edge = line(min(depth.x, depth.y), 2.0 * pixel);
    result = mix(vec4(0.0, 0.0, 0.0, 0.5), vec4(0.35, 1.0, 0.62, 1.0), edge) * coverage(depth, 2.0 * perPixel);
}

#else

uniform float time;
uniform float motion;

// From −1 to 1 and back, once per unit.
float zigzag(float at)
{
    return abs(fract(at) - 0.5) * 4.0 - 1.0;
}

// Up to three jagged cracks across the brick, more as it is damaged.
float cracks(vec2 place, vec2 size)
{
    float reach = min(size.x, 4.0 * size.y);
    float across = place.y / size.y;
    float jag = size.y * (0.2 * zigzag(0.8 * across + 0.2) + 0.07 * zigzag(2.1 * across));
    float nearest = abs(place.x + 0.6 * reach + 0.2 * place.y + jag);
    if (state.y > 0.2)
        nearest = min(nearest, abs(place.x - 0.62 * reach + 0.3 * place.y - jag));
    if (state.y > 0.55)
        nearest = min(nearest, abs(place.x - 0.1 * reach - 0.5 * place.y + jag));
    return line(nearest, max(0.1 * min(size.y, height), 0.8 * pixel));
}

void main()
{
    vec2 depth = face.zw - abs(face.xy);
    float room = min(face.z, face.w);
    float inside = min(depth.x, depth.y);
    // x runs the longer way.
    vec2 place = face.z > face.w ? face.xy : face.yx;
    vec2 size = vec2(max(face.z, face.w), room);

    float bevel = form.x;

    vec3 paint = color.rgb;
#if defined(MIXED)
    if (state.x < -1.5) {
        // The paddle: pale, with coloured ends.
        paint = mix(paint, vec3(0.9, 0.93, 0.98), line(place.x, size.x - min(0.3 * size.x, 3.0 * room)));
    }
#endif
#if defined(MIXED) || defined(PLATED)
    if (state.x == -1.0) {
        // Indestructible: hatched like tread plate.
        float pitch = max(0.8 * min(room, height), 5.0 * pixel);
        float stripe = line((fract((face.x + face.y) / pitch) - 0.5) * pitch, 0.22 * pitch);
        paint *= 1.0 - 0.22 * stripe * clamp((inside - bevel) * perPixel, 0.0, 1.0);
    }
#endif
#if defined(MIXED) || defined(STUDDED)
    if (state.y > 0.0)
        // Dark cracks, but pale ones in a dark brick.
        paint = mix(paint * (1.0 - 0.25 * state.y), vec3(dot(paint, vec3(1.0)) < 0.6 ? 0.8 : 0.02), 0.8 * cracks(place, size));
    if (state.x > 1.0) {
        // A stud for each hit left, up to five.
        float studs = min(state.x, 5.0);
        float pitch = min(min(0.95 * room, height), 1.5 * size.x / studs);
        float nearest = clamp(floor(place.x / pitch + studs / 2.0), 0.0, studs - 1.0) - (studs - 1.0) / 2.0;
        paint = mix(paint, vec3(1.0), 0.75 * line(length(place - vec2(nearest * pitch, 0.0)), 0.27 * pitch));
    }
#endif
#if defined(MIXED) || defined(CHARGED)
    if (state.w > 0.0) {
        // Explosive: a glowing diamond that throbs.
        float spark = (abs(face.x) + abs(face.y)) / (room * (0.85 + 0.12 * motion * zigzag(time)));
        paint = mix(paint, vec3(1.25, 1.15, 0.7), clamp((1.0 - spark) * room * perPixel, 0.0, 1.0) * (1.0 - 0.5 * spark));
    }
#endif
#if defined(MIXED)
    if (state.w < 0.0) {
        // Regenerating: a pale inner frame that breathes.
        float width = max(0.05 * min(room, height), 0.7 * pixel);
        paint = mix(paint, vec3(1.0), (0.45 + 0.2 * motion * zigzag(0.5 * time)) * line(inside - 1.3 * bevel, width));
    }
#endif

    // The bevel leans the surface towards whichever edges are near, and the rest is a little domed.
    vec2 lean = 1.3 * clamp(1.0 - depth * form.y, 0.0, 1.0) * sign(face.xy) + 0.16 * face.xy / max(face.zw, pixel);
    float upright = inversesqrt(1.0 + dot(lean, lean));
    float facing = dot(lean, light);
    float gloss = max(0.54 * facing + 0.926, 0.0) * upright; // Halfway between light and viewer.
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    vec3 lit = paint * (0.42 + 0.8 * max(facing + toLight.z, 0.0) * upright) + 0.4 * gloss * gloss * gloss;
    result = vec4(min(mix(lit, vec3(1.0), color.a), 1.0), 1.0) * max(coverage(depth, perPixel), form.z);
}

#endif
