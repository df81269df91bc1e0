in vec2 place;
flat in vec4 color;
flat in vec4 form;

uniform sampler2D icons;

out vec4 result;

float within(float depth)
{
    return clamp(depth / pixel + 0.5, 0.0, 1.0);
}

void main()
{
    vec2 across = place / form.xy;
    float distance = length(across);
    int shape = int(form.z); // See SpriteShape.
    vec4 paint = vec4(color.rgb, 1.0);
    float cover;
    if (shape == 0) { // Ball
        vec3 normal = vec3(across, sqrt(max(1.0 - distance * distance, 0.0)));
        paint.rgb *= mix(vec3(0.55, 0.63, 0.78), vec3(1.06), max(dot(normal, toLight), 0.0));
        cover = within((1.0 - distance) * form.x);
    } else if (shape == 1) { // Item
        vec2 inIcon = clamp(across * 0.5 + 0.5, 0.0, 1.0);
        float texelsPerPixel = float(textureSize(icons, 0).y) * pixel / (2.0 * form.x);
        vec4 icon = textureLod(icons, vec2((form.w + inIcon.x) / ICONS, inIcon.y), log2(texelsPerPixel) - 0.5);
        paint.rgb = icon.rgb;
        cover = icon.a;
    } else if (shape == 2) { // Glow
        cover = max(1.0 - distance * distance, 0.0);
        cover *= cover * cover;
        paint.a = 0.25;
    } else if (shape == 3) { // Shadow
        cover = 1.0 - smoothstep(0.45, 1.0, distance);
    } else if (shape == 4) { // Shard
        cover = within(min(place.x + 0.6 * form.x, 0.4 * (form.x - place.x) - 0.92 * abs(place.y)));
        paint.rgb *= 0.78 + 0.27 * within(place.y);
    } else if (shape == 5) { // Hoop
        cover = line((distance - 1.0) * form.x, form.w);
    } else { // Bar
        cover = line(length(vec2(max(abs(place.x) - form.x + form.y, 0.0), place.y)), form.y);
    }
    result = paint * cover * color.a;
}
