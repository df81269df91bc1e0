in vec4 face;
in vec2 direction;
flat in vec3 color;
flat in vec4 state;

uniform float time;

out vec4 result;

// Fades in over the first pixel, which is what smooths an edge.
float coverage(float depth)
{
    return clamp(depth / max(length(vec2(dFdx(depth), dFdy(depth))), 1e-9), 0.0, 1.0);
}

#if defined(SHADOW)

void main()
{
    vec2 depth = face.zw - abs(face.xy);
    vec2 soft = clamp(depth / (0.22 * height + pixel), 0.0, 1.0);
    result = vec4(0.0, 0.0, 0.0, 0.42 * soft.x * soft.y);
}

#elif defined(SIDE)

void main()
{
    float light = 0.5 + 0.16 * dot(direction, toLight.xy) + 0.14 * face.y;
    result = vec4(color * light, coverage(face.y) * coverage(1.0 - abs(face.x)));
}

#else

float line(float distance, float halfWidth)
{
    return clamp((halfWidth - abs(distance)) / pixel + 0.5, 0.0, 1.0);
}

void main()
{
    vec2 depth = face.zw - abs(face.xy);
    float room = min(face.z, face.w);
    float inside = min(depth.x, depth.y);

    // The bevel leans the normal towards whichever edges are near.
    float bevel = min(0.36 * room, 0.2 * height) + 0.5 * pixel;
    vec2 lean = clamp(1.0 - depth / bevel, 0.0, 1.0) * sign(face.xy);
    vec3 normal = normalize(vec3(turned(1.3 * lean + 0.12 * face.xy / max(face.zw, pixel), direction), 1.0));

    vec3 paint = color * (1.0 - 0.3 * state.y);
    if (state.x < 0.0) {
        // Indestructible: hatched like tread plate.
        float pitch = max(0.8 * min(room, height), 5.0 * pixel);
        float stripe = line((fract((face.x + face.y) / pitch) - 0.5) * pitch, 0.22 * pitch);
        paint *= 1.0 - 0.22 * stripe * clamp((inside - bevel) / pixel, 0.0, 1.0);
    } else if (state.x > 1.0) {
        // A stud for each hit left, up to five, along the longer way.
        vec2 place = face.z > face.w ? face.xy : face.yx;
        float studs = min(state.x, 5.0);
        float pitch = min(min(0.95 * room, height), 1.5 * max(face.z, face.w) / studs);
        float nearest = clamp(floor(place.x / pitch + studs / 2.0), 0.0, studs - 1.0) - (studs - 1.0) / 2.0;
        paint = mix(paint, vec3(1.0), 0.75 * line(length(place - vec2(nearest * pitch, 0.0)), 0.27 * pitch));
    }

    if (state.w > 0.0) {
        // Explosive: a glowing diamond that throbs.
        float spark = (abs(face.x) + abs(face.y)) / (room * (0.85 + 0.12 * sin(time * 7.0)));
        paint = mix(paint, vec3(1.25, 1.15, 0.7), clamp((1.0 - spark) * room / pixel, 0.0, 1.0) * (1.0 - 0.5 * spark));
    } else if (state.w < 0.0) {
        // Regenerating: a pale inner frame that breathes.
        paint = mix(paint, vec3(1.0), (0.45 + 0.2 * sin(time * 3.0)) * line(inside - 1.3 * bevel, 0.7 * pixel));
    }

    float gloss = max(dot(normal, halfway), 0.0);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    vec3 lit = paint * (0.42 + 0.76 * max(dot(normal, toLight), 0.0)) + 0.3 * gloss * gloss * gloss * gloss;
    float flash = clamp(1.0 - (time - state.z) * 6.0, 0.0, 1.0);
    // A brick of a pixel or two would be all edge, and vanish.
    float alpha = max(coverage(depth.x) * coverage(depth.y), clamp(1.0 - room / (1.5 * pixel), 0.0, 1.0));
    result = vec4(mix(lit, vec3(1.0), 0.7 * flash), alpha);
}

#endif
