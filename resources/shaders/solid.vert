layout(location = 0) in vec4 vertex;    // Position and direction; see SolidVertex.
layout(location = 1) in vec4 faceIn;
layout(location = 2) in vec4 instance;  // Offset and scale; see SolidInstance.
layout(location = 3) in vec2 axis;
layout(location = 4) in vec3 colorIn;
layout(location = 5) in vec4 stateIn;

uniform vec4 placement; // The batch's origin and axis.

out vec4 face;
out vec2 direction;
flat out vec3 color;
flat out vec4 state;

void main()
{
    vec2 scale = instance.zw;
    vec2 position = placement.xy + turned(instance.xy + turned(vertex.xy * scale, axis), placement.zw);
    direction = turned(turned(vertex.zw, axis), placement.zw);
    color = colorIn;
    state = stateIn;
#if defined(SIDE)
    face = faceIn;
    // The upper edge is tucked under the top, whose own edge then blends over it.
    position -= direction * face.y * min(2.0 * pixel, min(scale.x, scale.y));
    gl_Position = camera * vec4(position, face.y * height * sign(scale.x), 1.0);
#elif defined(SHADOW)
    face = faceIn * scale.xyxy;
    gl_Position = camera * vec4(position + shadowOffset(), 0.0, 1.0);
#else
    face = faceIn * scale.xyxy;
    gl_Position = camera * vec4(position, height, 1.0);
#endif
}
