in vec4 face; // See SolidVertex.
in vec4 rim;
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

#if defined(SHAPED)

const float farFromEdge = 1e3;
const float tiny = 1e-20; // Never divide by 0.
const float mitreShare = 0.6; // Of the bevel: how far from a corner's mitre it begins to turn.

// From the line down a capsule's middle.
vec2 fromSpine()
{
    return vec2(face.x - clamp(face.x, face.w - face.z, face.z - face.w), face.y);
}

vec2 depths()
{
    return vec2(rim.w < 0.0 ? face.w - length(fromSpine()) : rim.x, farFromEdge);
}

// The way to the nearest edge, in the face's own directions.
vec2 outward(float bevel)
{
    // A side's normal is the way in which the depth behind it falls.
    vec2 across = dFdx(face.xy) * perPixel;
    vec2 down = dFdy(face.xy) * perPixel;
    float area = across.x * down.y - across.y * down.x;
    vec3 perAcross = dFdx(rim.xyz) * perPixel;
    vec3 perDown = dFdy(rim.xyz) * perPixel;
    if (rim.w < 0.0)
        return fromSpine() * inversesqrt(dot(fromSpine(), fromSpine()) + tiny);
    vec3 x = (perDown * across.y - perAcross * down.y) * area / (area * area + tiny);
    vec3 y = (perAcross * down.x - perDown * across.x) * area / (area * area + tiny);
    vec2 turnX = x.yz - x.x;
    vec2 turnY = y.yz - y.x;
    vec2 toMitres = (rim.yz - rim.x) * inversesqrt(turnX * turnX + turnY * turnY + tiny);
    vec2 shares = 0.5 * clamp(1.0 - toMitres / max(mitreShare * bevel, pixel), 0.0, 1.0);
    return vec2(x.x + dot(shares, turnX), y.x + dot(shares, turnY));
}

#else

// Behind the nearest edge each way.
vec2 depths()
{
    return face.zw - abs(face.xy);
}

#endif

#if defined(SHADOW)

void main()
{
    result = color * coverage(depths(), form.w);
}

#elif defined(SIDE)

const float sideLight = 0.46;
const float facingLight = 0.16;
const float upperLight = 0.2;
const float leastSlope = 1e-9; // Never divide by 0.

void main()
{
    vec2 depth = vec2(1.0 - abs(face.x), face.y);
    result = vec4(color.rgb * (sideLight + facingLight * light.x + upperLight * face.y), 1.0)
        * coverage(depth / max(fwidth(face.xy), leastSlope), 1.0);
}

#elif defined(OUTLINE)

const vec4 veil = vec4(0.0, 0.0, 0.0, 0.5);
const vec4 outlineColor = vec4(0.35, 1.0, 0.62, 1.0);
const float outlinePixels = 2.0;

void main()
{
    vec2 depth = depths();
    float edge = line(min(depth.x, depth.y), outlinePixels * pixel);
    result = mix(veil, outlineColor, edge) * coverage(depth, 2.0 * perPixel);
}

#else

uniform float time;
uniform float motion;

// Cracks: where each crosses the brick, how it slants, and from what damage on it shows.
const vec3 crackPlaces = vec3(-0.6, 0.62, 0.1);
const vec3 crackSlants = vec3(0.2, 0.3, -0.5);
const vec3 crackDamages = vec3(0.0, 0.2, 0.55);
const float crackReach = 4.0; // In half thicknesses.
const vec2 jagDepths = vec2(0.2, 0.07); // Of a coarse and a fine zigzag.
const vec2 jagRates = vec2(0.8, 2.1);
const float jagPhase = 0.2;
const float crackWidth = 0.1;
const float crackLeastPixels = 0.8;
const float crackOpacity = 0.8;
const float damageShade = 0.25;
const float darkBrick = 0.6; // The sum of its channels.
const float paleCrack = 0.8;
const float darkCrack = 0.02;

#if defined(NIGHT)
const vec3 paddleColor = vec3(0.9, 0.93, 0.98);
#else
const vec3 paddleColor = themePaddle;
#endif
const float paddleEndShare = 0.3;
const float paddleEndReach = 3.0; // In half thicknesses.

const float stripePitch = 0.8;
const float stripeLeastPixels = 5.0;
const float stripeWidth = 0.22;
const float stripeShade = 0.22;

const float mostStuds = 5.0;
const float studPitch = 0.95;
const float studRowLength = 1.5; // In half lengths.
const float studRadius = 0.27;
const float studOpacity = 0.75;

const vec3 sparkColor = vec3(1.25, 1.15, 0.7);
const float sparkSize = 0.85;
const float sparkThrob = 0.12;
const float sparkEdgeFade = 0.5;

const float frameInset = 1.3; // In bevels.
const float frameWidth = 0.05;
const float frameLeastPixels = 0.7;
const float frameOpacity = 0.45;
const float frameBreath = 0.2;
const float breathsPerSecond = 0.5;

const float roundMargin = 0.15; // Of the radius: marks keep off a round edge.
const float nearlySquare = 0.999; // Rounding must not turn a square's marks from pixel to pixel.

#include "finish.glsl"
#if defined(MARKED)
#include "traits.glsl"
#endif

#if defined(PICTURED)
uniform sampler2D pictures;
in vec2 onSheet;
#endif

#if defined(KEYED)
flat in float keyLight;

const vec3 keyGold = vec3(1.0, 0.86, 0.38);
const float keyRim = 0.14; // Of half the thickness.
#endif

// Up to three jagged cracks across the brick, more as it is damaged.
float cracks(vec2 place, vec2 size)
{
    float reach = min(size.x, crackReach * size.y);
    float across = place.y / size.y;
    float jag = size.y * dot(jagDepths, vec2(zigzag(jagRates.x * across + jagPhase), zigzag(jagRates.y * across)));
    vec3 away = abs(place.x - crackPlaces * reach + crackSlants * place.y + vec3(jag, -jag, jag));
    float nearest = away.x;
    if (state.y > crackDamages.y)
        nearest = min(nearest, away.y);
    if (state.y > crackDamages.z)
        nearest = min(nearest, away.z);
    return line(nearest, max(crackWidth * min(size.y, height), crackLeastPixels * pixel));
}

void main()
{
    vec2 depth = depths();
#if defined(SHAPED)
    vec4 marks = vec4(face.xy, face.zw + roundMargin * min(rim.w, 0.0));
#else
    vec4 marks = rim;
#endif
    float room = min(marks.z, marks.w);
    float inside = min(depth.x, depth.y);
    // x runs the longer way.
    vec2 place = marks.z > nearlySquare * marks.w ? marks.xy : marks.yx;
    vec2 size = vec2(max(marks.z, marks.w), room);

    float bevel = form.x;

    vec3 paint = bodyOf(color.rgb, place, inside);
#if defined(PICTURED)
    vec4 picture = texture(pictures, onSheet);
    paint = paint * (1.0 - picture.a) + picture.rgb;
#else
    const vec4 picture = vec4(0.0);
#endif
#if defined(MARKED)
    paint = surfaced(paint, place, size, inside, bevel, picture.a);
    bool hasSockets = has(overhealsTrait);
    float sparkShare = has(ownReachTrait) && traits.w == 0.0 ? 0.55 : 1.0;
#else
    const bool hasSockets = false;
    const float sparkShare = 1.0;
#endif
#if defined(MIXED)
    if (state.x == paddleHits) {
        // The paddle: pale, with coloured ends.
        float ends = min(paddleEndShare * size.x, paddleEndReach * room);
        paint = mix(color.rgb, paddleColor, line(place.x, size.x - ends));
    }
#endif
#if defined(MIXED) || defined(PLATED)
    if (state.x == platedHits) {
        // Indestructible: hatched like tread plate.
        float pitch = max(stripePitch * min(room, height), stripeLeastPixels * pixel);
        float stripe = line((fract((marks.x + marks.y) / pitch) - 0.5) * pitch, stripeWidth * pitch);
        paint = etched(paint, stripeShade * stripe * clamp((inside - bevel) * perPixel, 0.0, 1.0));
    }
#endif
#if defined(MIXED) || defined(STUDDED)
    if (state.y > crackDamages.x) {
        vec3 crack = vec3(dot(paint, vec3(1.0)) < darkBrick ? paleCrack : darkCrack);
        paint = mix(paint * (1.0 - damageShade * state.y), crack, crackOpacity * cracks(place, size));
    }
    if (state.x > 1.0 && !hasSockets) {
        // A stud for each hit left.
        float studs = min(state.x, mostStuds);
        float pitch = min(min(studPitch * room, height), studRowLength * size.x / studs);
        float nearest = clamp(floor(place.x / pitch + studs / 2.0), 0.0, studs - 1.0) - (studs - 1.0) / 2.0;
        float toStud = length(place - vec2(nearest * pitch, 0.0));
#if defined(PICTURED) || defined(MARKED) || defined(PAPER)
        paint *= 1.0 - studOpacity * line(toStud, studRadius * pitch + pixel);
#endif
        paint = mix(paint, vec3(1.0), studOpacity * line(toStud, studRadius * pitch));
    }
#endif
#if defined(MIXED) || defined(CHARGED)
    if (state.w > 0.0) {
        // Explosive: a glowing diamond that throbs.
        float spark = (abs(marks.x) + abs(marks.y)) / (room * sparkShare * (sparkSize + sparkThrob * motion * zigzag(time)));
        paint = mix(paint, sparkColor, clamp((1.0 - spark) * room * perPixel, 0.0, 1.0) * (1.0 - sparkEdgeFade * spark));
    }
#endif
#if defined(MIXED)
    if (state.w < 0.0) {
        // Regenerating: a pale inner frame that breathes.
        float width = max(frameWidth * min(room, height), frameLeastPixels * pixel);
        float opacity = frameOpacity + frameBreath * motion * zigzag(breathsPerSecond * time);
        paint = mix(paint, vec3(1.0), opacity * line(inside - frameInset * bevel, width));
    }
#endif
#if defined(MARKED)
    paint = badged(paint, place, size, inside, bevel);
#endif

    // The bevel leans the surface towards whichever edges are near, and the rest is a little domed.
#if defined(SHAPED)
    vec2 lean = clamp(1.0 - inside * form.y, 0.0, 1.0) * outward(bevel);
#else
    vec2 lean = clamp(1.0 - depth * form.y, 0.0, 1.0) * sign(face.xy);
#endif
    vec3 lit = finished(paint, lean, inside, bevel);
#if defined(MARKED)
    lit = rimmed(lit, place, size, inside);
#endif
#if defined(KEYED)
    // A gilt edge, with a dark line within it for the sake of yellow bricks.
    float gilt = max(keyRim * min(room, height), pixel) + pixel;
    lit *= 1.0 - 0.6 * keyLight * within(gilt + pixel - inside);
    lit = mix(lit, keyGold, keyLight * within(gilt - inside));
#endif
    result = vec4(min(mix(lit, vec3(1.0), color.a), 1.0), 1.0) * max(coverage(depth, perPixel), form.z);
}

#endif
