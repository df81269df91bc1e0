in vec2 place;
in vec2 across; // The place over the half size.
flat in vec4 color;
flat in vec4 form;

out vec4 result;

#if defined(GLOW)

const float shadowHardness = 1.6;
// The rest of its light is added to what is behind, which a pale floor would not show.
const float glowCover = isLightTheme ? 1.0 : 0.25;

void main()
{
    bool isShadow = form.z == shadowShape;
    float near = max(1.0 - dot(across, across), 0.0);
    float cover = isShadow ? min(shadowHardness * near, 1.0) : near * near * near;
    result = vec4(color.rgb, isShadow ? 1.0 : glowCover) * cover * color.a;
}

#elif defined(ITEM)

uniform sampler2D icons; // See IconGrid.
uniform float iconsAcross;

const float sharpening = -0.5; // In levels of detail.

void main()
{
    float row = floor((form.w + 0.5) / iconsAcross);
    vec2 inIcon = clamp(across * 0.5 + 0.5, 0.0, 1.0);
    vec4 icon = texture(icons, (vec2(form.w - row * iconsAcross, row) + inIcon) / iconsAcross, sharpening);
    result = vec4(icon.rgb * color.rgb, 1.0) * icon.a * color.a;
}

#else

const vec3 ballShade = vec3(0.55, 0.63, 0.78);
const vec3 ballLight = vec3(1.06);

// A shard is a triangle with a lit and a shaded half.
const float shardBase = 0.6; // How far behind its centre.
const vec2 shardSide = vec2(0.4, 0.92); // The normal of its sides.
const float shardShade = 0.78;
const float shardLight = 0.27;

void main()
{
    float distance = length(across);
    float shape = form.z;
    vec3 paint = color.rgb;
    float cover;
    if (shape == ballShape) {
        vec3 normal = vec3(across, sqrt(max(1.0 - distance * distance, 0.0)));
        paint *= mix(ballShade, ballLight, max(dot(normal, toLight), 0.0));
        cover = within((1.0 - distance) * form.x);
    } else if (shape == shardShape) {
        cover = within(min(place.x + shardBase * form.x, dot(shardSide, vec2(form.x - place.x, -abs(place.y)))));
        paint *= shardShade + shardLight * within(place.y);
    } else if (shape == hoopShape) {
        cover = line((distance - 1.0) * form.x, form.w);
    } else { // Bar
        cover = line(length(vec2(max(abs(place.x) - form.x + form.y, 0.0), place.y)), form.y);
    }
    result = vec4(paint, 1.0) * cover * color.a;
}

#endif
