// How a brick shows its Traits. They use different parts of it, so that any can go together: the
// surface, badges on that, and the rim. In `place` and `size`, x runs the longer way.

flat in vec4 traits; // See Solids.
flat in vec3 portalColor;

const vec3 leafColor = vec3(0.62, 1.0, 0.45);
const vec3 voidColor = vec3(0.02, 0.01, 0.06);

bool has(int trait)
{
    return (int(traits.x) & trait) != 0;
}

// With a dark edge, so that it shows on any paint.
vec3 stamped(vec3 paint, vec3 ink, float depth)
{
    return mix(paint * (1.0 - 0.7 * within(depth + 1.1 * pixel)), ink, within(depth));
}

vec3 surfaced(vec3 paint, vec2 place, vec2 size, float inside, float bevel, float pictured)
{
    float unit = max(min(size.y, height), 5.0 * pixel);
    if (has(softTrait)) {
        // Masonry, which looks as if it could be knocked through.
        float course = 0.72 * unit;
        float row = floor(place.y / course + 0.5);
        float toJoint = min(toRepeat(place.y + 0.5 * course, course), toRepeat(place.x + row * course, 2.0 * course));
        paint = etched(paint, 0.45 * line(toJoint, max(0.05 * unit, 0.6 * pixel)));
    }
    if (has(scattersTrait)) {
        // Facets that face every way.
        vec3 along = vec3(place.y, 0.866 * place.x + 0.5 * place.y, 0.866 * place.x - 0.5 * place.y) / unit;
        float facing = fract(dot(floor(along), vec3(0.37, 0.61, 0.19)));
        vec3 toEdges = abs(fract(along + 0.5) - 0.5) * unit;
        float edge = line(min(toEdges.x, min(toEdges.y, toEdges.z)), 0.55 * pixel);
        vec3 facet = mix(0.5 * paint, mix(paint, vec3(1.0), 0.5), facing);
        paint = mix(mix(facet, mix(color.rgb, vec3(1.0), 0.6), edge), paint, 0.5 * pictured);
    }
    if (has(portalTrait)) {
        // A whirl, whose colour and number of arms are its pair's.
        vec2 stretched = place / size;
        float radius = length(stretched);
        float arms = 2.0 + mod(traits.y, 3.0);
        float phase = arms * atan(stretched.y, stretched.x + 1e-6) / radians(360.0) + 1.3 * radius - 0.8 * motion * time;
        float whirl = smoothstep(-0.3, 0.7, zigzag(phase)) * smoothstep(0.05, 0.5, radius);
        paint = mix(paint, mix(voidColor, portalColor, whirl), within(inside - bevel) * (1.0 - 0.65 * pictured));
    }
    if (has(optionalTrait))
        paint = mix(paint, floorColor, 0.5 - 0.25 * pictured);
    return paint;
}

vec3 badged(vec3 paint, vec2 place, vec2 size, float inside, float bevel)
{
    if (has(ownReachTrait)) {
        // Shock waves about the spark, more for a longer reach.
        float pitch = clamp((size.x - 0.85 * size.y) / 3.6, 0.2 * size.y, 0.55 * size.y);
        float beyond = abs(place.x) + abs(place.y) - 0.85 * size.y;
        float wave = clamp(floor(beyond / pitch + 0.5), 1.0, max(traits.w, 1.0));
        float depth = max(0.13 * pitch, 0.6 * pixel) - 0.707 * abs(beyond - wave * pitch);
        if (traits.w > 0.0)
            paint = stamped(paint, vec3(1.0, 0.85, 0.4), min(depth, inside - 0.6 * bevel));
    }
    if (has(overhealsTrait)) {
        // A socket for each hit that it can have. Studs beyond those that it starts with are green.
        float sockets = min(traits.y, mostStuds);
        float pitch = min(min(studPitch * size.y, height), studRowLength * size.x / sockets);
        float index = clamp(floor(place.x / pitch + sockets / 2.0), 0.0, sockets - 1.0);
        float depth = 0.33 * pitch - length(place - vec2((index - (sockets - 1.0) / 2.0) * pitch, 0.0));
        float hits = index * traits.y / sockets + 0.01;
        paint = stamped(paint, hits < traits.z ? vec3(1.0) : leafColor, depth);
        if (hits > state.x)
            paint = mix(paint, 0.2 * color.rgb, within(depth - max(0.09 * pitch, 0.9 * pixel)));
    }
    if (has(growsTrait)) {
        // A clover, or one at each end where the middle is taken.
        bool isTaken = state.x > 1.0 || state.w > 0.0 || has(overhealsTrait);
        float radius = min(size.y, 1.6 * height) * (isTaken ? 0.5 : 0.74);
        vec2 away = abs(vec2(abs(place.x) - (isTaken ? size.x - 1.35 * radius : 0.0), place.y));
        away = vec2(max(away.x, away.y), min(away.x, away.y));
        paint = stamped(paint, leafColor, 0.4 * radius - length(away + vec2(-0.54, 0.0) * radius));
    }
    return paint;
}

vec3 rimmed(vec3 lit, vec2 place, vec2 size, float inside)
{
    float unit = min(size.y, height);
    if (has(bumperTrait)) {
        // A fat rubber band, striped like a kerb.
        float band = max(0.36 * unit, 2.0 * pixel);
        float pitch = max(1.3 * unit, 8.0 * pixel);
        vec3 rubber = mix(vec3(1.0), vec3(0.95, 0.16, 0.22), line(toRepeat(abs(place.x) + abs(place.y), pitch), 0.22 * pitch));
        lit = stamped(lit, rubber * (0.72 + 0.28 * min(2.0 * inside / band, 1.0)), band - inside);
    }
    if (has(optionalTrait)) {
        // Dashes, as round something that may be left out.
        float pitch = max(0.8 * unit, 6.0 * pixel);
        float dash = line(toRepeat(abs(place.x) + abs(place.y), pitch), 0.28 * pitch);
        vec3 edge = mix(floorColor, mix(color.rgb, themeInk, 0.6), dash);
        lit = mix(lit, edge, within(max(0.14 * unit, 1.2 * pixel) + 0.8 * pixel - inside));
    }
    return lit;
}
