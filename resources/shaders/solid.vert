layout(location = 0) in vec4 vertex; // Position and direction; see SolidVertex.
layout(location = 1) in vec4 faceIn;
layout(location = 2) in ivec4 owner; // See SolidOwner.
layout(location = 3) in vec4 rimIn;
layout(location = 4) in vec4 spot;

uniform highp sampler2D table; // See Solids.
uniform float time;
uniform float motion; // 0 stills every throb and flash.
uniform vec2 cameraFoot;

// All that is the same over a face is worked out here, not for each pixel.
out vec4 face;
flat out vec4 color; // With a side's or a shadow's opacity, or how white a top flashes.
flat out vec4 state;
flat out vec4 form;  // The bevel, 1 / the bevel, the least opacity, and 1 / a shadow's blur.
out vec2 light;      // Towards the light, in the face's own directions.
out vec4 rim;
#if defined(PICTURED)
out vec2 onSheet;
#endif
#if defined(MARKED)
flat out vec4 traits;
flat out vec3 portalColor;
#endif
#if defined(KEYED)
flat out float keyLight;
#endif

const float bevelOfRoom = 0.4;
const float bevelOfHeight = 0.22;
const float tinyPixels = 1.5; // Half a brick's thickness, below which its edges stop fading.
const float tuckPixels = 2.0;
const float shadowBlur = 0.25; // In heights.
#if defined(PAPER) || defined(BLUEPRINT)
const float shadowOpacity = 0.25;
#else
const float shadowOpacity = 0.45;
#endif
const float pictureInsetPixels = 0.8; // So that nothing beside it on the sheet bleeds in.
const float keyBreathsPerSecond = 0.4;
const float slightShade = 0.5;
const float flashWhiteness = 0.7;
const float flashSeconds = 1.0 / 6.0;

vec4 entry(int index)
{
    return texelFetch(table, ivec2(index % tableWidth, index / tableWidth), 0);
}

void main()
{
    vec4 look = entry(owner.x);
    vec4 body = entry(owner.y);
#if defined(LIVELY)
    vec4 swell = entry(owner.x + swellEntry);
    vec2 onBody = vertex.xy + (vertex.xy - swell.xy) * (swell.z - 1.0);
#else
    const vec4 swell = vec4(0.0, 0.0, 1.0, 0.0);
    vec2 onBody = vertex.xy;
#endif
    vec2 position = body.xy + turned(onBody, body.zw);
    vec2 direction = turned(vertex.zw, body.zw);
#if defined(SHAPED)
    float room = abs(rimIn.w);
#else
    float room = min(faceIn.z, max(faceIn.w, pixel));
#endif
    float bevel = min(bevelOfRoom * room, bevelOfHeight * height) + 0.5 * pixel;
    bool isSlight = owner.z == 1;
    // A brick of a pixel or two would be all edge, and vanish.
    form = vec4(bevel, 1.0 / bevel, clamp(1.0 - room / (tinyPixels * pixel), 0.0, 1.0),
                1.0 / (isSlight ? pixel : shadowBlur * height + pixel));
    face = faceIn;
    rim = rimIn;
    light = turned(toLight.xy, vec2(direction.x, -direction.y));
    color = look;
    state = vec4(0.0);
    bool isShown = look.a >= turning;
    float z = height * min(swell.z, 1.0);
#if defined(SIDE)
    // The upper edge is tucked under the top, whose own edge then blends over it.
    position -= turned(direction, vec2(1.0, rimIn.x)) * face.y * min(tuckPixels * pixel, face.z);
    // A curved side ends where it turns away from the camera.
    if (face.w > 0.0)
        face.x = dot(vec2(-direction.y, direction.x), normalize(cameraFoot - position));
    z *= face.y;
    isShown = isShown && (owner.w < 0 || swell.z != 1.0 || entry(max(owner.w, 0)).a < seen);
#elif defined(SHADOW)
    color = isSlight ? vec4(slightShade * look.rgb, 1.0) : vec4(0.0, 0.0, 0.0, shadowOpacity);
    position += isSlight ? vec2(0.0) : shadowOffset() * min(swell.z, 1.0);
    z = isSlight ? max(height - 2.0 * room, 0.0) : 0.0;
#elif defined(OUTLINE)
    isShown = look.a > 0.0;
#else
    state = entry(owner.x + stateEntry);
    color.a = flashWhiteness * motion * clamp(1.0 - (time - state.z) / flashSeconds, 0.0, 1.0);
    color.a = max(color.a, swell.w);
#endif
#if defined(PICTURED)
    vec4 cell = entry(owner.x + pictureEntry);
    onSheet = cell.xy + cell.zw * spot.xy / (spot.zw + pictureInsetPixels * pixel);
#endif
#if defined(MARKED)
    traits = entry(owner.x + traitsEntry);
    portalColor = traits.y < 0.0 ? vec3(0.2) : portalColors[int(max(traits.y, 0.0)) % portalColorCount];
#endif
#if defined(KEYED)
    keyLight = entry(owner.x + keyEntry).x * (0.85 + 0.15 * motion * zigzag(keyBreathsPerSecond * time));
#endif
    gl_Position = isShown ? camera * vec4(position, z, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}
