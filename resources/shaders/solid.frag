in vec4 face;
in vec2 direction;
flat in vec3 color;
flat in vec4 state;

out vec4 result;

// Fades in over the first pixel, which is what smooths an edge.
float coverage(float depth)
{
    return clamp(depth / max(length(vec2(dFdx(depth), dFdy(depth))), 1e-9), 0.0, 1.0);
}

#if defined(SHADOW)

void main()
{
    bool isSlight = state.x > 0.0;
    vec2 soft = clamp((face.zw - abs(face.xy)) / (isSlight ? pixel : 0.25 * height + pixel), 0.0, 1.0);
    result = (isSlight ? vec4(0.5 * color, 1.0) : vec4(0.0, 0.0, 0.0, 0.45)) * soft.x * soft.y;
}

#elif defined(SIDE)

void main()
{
    float light = 0.46 + 0.16 * dot(direction, toLight.xy) + 0.2 * face.y;
    result = vec4(color * light, 1.0) * coverage(face.y) * coverage(1.0 - abs(face.x));
}

#elif defined(OUTLINE)

void main()
{
    vec2 depth = face.zw - abs(face.xy);
    float edge = line(min(depth.x, depth.y), 1.8 * pixel);
    result = mix(vec4(0.0, 0.0, 0.0, 0.5), vec4(0.35, 1.0, 0.62, 1.0), edge) * coverage(depth.x) * coverage(depth.y);
}

#else

uniform float time;
uniform float motion; // 0 stills every throb and flash.

// From −1 to 1 and back, once per unit.
float zigzag(float at)
{
    return abs(fract(at) - 0.5) * 4.0 - 1.0;
}

// Up to three jagged cracks across the brick, more as it is damaged.
float cracks(vec2 place, vec2 size)
{
    float reach = min(size.x, 4.0 * size.y);
    float jag = 0.2 * size.y * zigzag(0.8 * place.y / size.y + 0.2) + 0.07 * size.y * zigzag(2.1 * place.y / size.y);
    float nearest = abs(place.x + 0.6 * reach + 0.2 * place.y + jag);
    if (state.y > 0.3)
        nearest = min(nearest, abs(place.x - 0.62 * reach + 0.3 * place.y - jag));
    if (state.y > 0.55)
        nearest = min(nearest, abs(place.x - 0.1 * reach - 0.5 * place.y + jag));
    return line(nearest, max(0.06 * min(size.y, height), 0.55 * pixel));
}

void main()
{
    vec2 depth = face.zw - abs(face.xy);
    float room = min(face.z, face.w);
    float inside = min(depth.x, depth.y);
    // x runs the longer way.
    vec2 place = face.z > face.w ? face.xy : face.yx;
    vec2 size = vec2(max(face.z, face.w), room);

    // The bevel leans the normal towards whichever edges are near.
    float bevel = min(0.4 * room, 0.22 * height) + 0.5 * pixel;
    vec2 lean = clamp(1.0 - depth / bevel, 0.0, 1.0) * sign(face.xy);
    vec3 normal = normalize(vec3(turned(1.3 * lean + 0.16 * face.xy / max(face.zw, pixel), direction), 1.0));

    vec3 paint = color;
#if defined(MARKED)
    paint *= 1.0 - 0.25 * state.y;
    if (state.x < -1.5) {
        // The paddle: pale, with coloured ends.
        paint = mix(color, vec3(0.9, 0.93, 0.98), line(place.x, size.x - min(0.3 * size.x, 3.0 * room)));
    } else if (state.x < 0.0) {
        // Indestructible: hatched like tread plate.
        float pitch = max(0.8 * min(room, height), 5.0 * pixel);
        float stripe = line((fract((face.x + face.y) / pitch) - 0.5) * pitch, 0.22 * pitch);
        paint *= 1.0 - 0.22 * stripe * clamp((inside - bevel) / pixel, 0.0, 1.0);
    }
    if (state.y > 0.0)
        paint *= 1.0 - 0.72 * cracks(place, size);
    if (state.x > 1.0) {
        // A stud for each hit left, up to five.
        float studs = min(state.x, 5.0);
        float pitch = min(min(0.95 * room, height), 1.5 * size.x / studs);
        float nearest = clamp(floor(place.x / pitch + studs / 2.0), 0.0, studs - 1.0) - (studs - 1.0) / 2.0;
        paint = mix(paint, vec3(1.0), 0.75 * line(length(place - vec2(nearest * pitch, 0.0)), 0.27 * pitch));
    }
    if (state.w > 0.0) {
        // Explosive: a glowing diamond that throbs.
        float spark = (abs(face.x) + abs(face.y)) / (room * (0.85 + 0.12 * motion * zigzag(time)));
        paint = mix(paint, vec3(1.25, 1.15, 0.7), clamp((1.0 - spark) * room / pixel, 0.0, 1.0) * (1.0 - 0.5 * spark));
    } else if (state.w < 0.0) {
        // Regenerating: a pale inner frame that breathes.
        float width = max(0.05 * min(room, height), 0.7 * pixel);
        paint = mix(paint, vec3(1.0), (0.45 + 0.2 * motion * zigzag(0.5 * time)) * line(inside - 1.3 * bevel, width));
    }
#endif

    float gloss = max(dot(normal, halfway), 0.0);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    vec3 lit = paint * (0.42 + 0.8 * max(dot(normal, toLight), 0.0)) + 0.4 * gloss * gloss * gloss * gloss * gloss * gloss;
    float flash = motion * clamp(1.0 - (time - state.z) * 6.0, 0.0, 1.0);
    // A brick of a pixel or two would be all edge, and vanish.
    float alpha = max(coverage(depth.x) * coverage(depth.y), clamp(1.0 - room / (1.5 * pixel), 0.0, 1.0));
    result = vec4(min(mix(lit, vec3(1.0), 0.7 * flash), 1.0), 1.0) * alpha;
}

#endif
