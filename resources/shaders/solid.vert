layout(location = 0) in vec4 vertex; // Position and direction; see SolidVertex.
layout(location = 1) in vec4 faceIn;
layout(location = 2) in ivec3 owner; // See SolidOwner.

uniform highp sampler2D table; // See Solids.

out vec4 face;
out vec2 direction;
flat out vec3 color;
flat out vec4 state;

vec4 entry(int index)
{
    return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
}

void main()
{
    vec4 look = entry(owner.x);
    vec4 body = entry(owner.y);
    vec2 position = body.xy + turned(vertex.xy, body.zw);
    direction = turned(vertex.zw, body.zw);
    face = faceIn;
    color = look.rgb;
    state = vec4(0.0);
    bool isShown = look.a == 1.0;
    float z = height;
#if defined(SIDE)
    // The upper edge is tucked under the top, whose own edge then blends over it.
    position -= direction * face.y * min(2.0 * pixel, face.z);
    z *= face.y;
#elif defined(SHADOW)
    state.x = float(owner.z);
    position += shadowOffset() * (1.0 - state.x);
    z = state.x * max(height - 2.0 * min(face.z, face.w), 0.0);
#elif defined(OUTLINE)
    isShown = look.a > 0.0;
#else
    state = entry(owner.x + 1);
#endif
    gl_Position = isShown ? camera * vec4(position, z, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}
