in vec2 place;
in vec2 across; // The place over the half size.
flat in vec4 color;
flat in vec4 form;

out vec4 result;

#if defined(GLOW)

void main()
{
    bool isShadow = form.z == 3.0; // See SpriteShape.
    float near = max(1.0 - dot(across, across), 0.0);
    float cover = isShadow ? min(1.6 * near, 1.0) : near * near * near;
    result = vec4(color.rgb, isShadow ? 1.0 : 0.25) * cover * color.a;
}

#elif defined(ITEM)

uniform sampler2D icons; // Squares, side by side.

void main()
{
    vec2 size = vec2(textureSize(icons, 0));
    vec2 inIcon = clamp(across * 0.5 + 0.5, 0.0, 1.0);
    vec4 icon = texture(icons, vec2((form.w + inIcon.x) * size.y / size.x, inIcon.y), -0.5);
    result = vec4(icon.rgb, 1.0) * icon.a;
}

#else

float within(float depth)
{
    return clamp(depth * perPixel + 0.5, 0.0, 1.0);
}

void main()
{
    float distance = length(across);
    int shape = int(form.z); // See SpriteShape.
    vec3 paint = color.rgb;
    float cover;
    if (shape == 0) { // Ball
        vec3 normal = vec3(across, sqrt(max(1.0 - distance * distance, 0.0)));
        paint *= mix(vec3(0.55, 0.63, 0.78), vec3(1.06), max(dot(normal, toLight), 0.0));
        cover = within((1.0 - distance) * form.x);
    } else if (shape == 4) { // Shard
        cover = within(min(place.x + 0.6 * form.x, 0.4 * (form.x - place.x) - 0.92 * abs(place.y)));
        paint *= 0.78 + 0.27 * within(place.y);
    } else if (shape == 5) { // Hoop
        cover = line((distance - 1.0) * form.x, form.w);
    } else { // Bar
        cover = line(length(vec2(max(abs(place.x) - form.x + form.y, 0.0), place.y)), form.y);
    }
    result = vec4(paint, 1.0) * cover * color.a;
}

#endif
