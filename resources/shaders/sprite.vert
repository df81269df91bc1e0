layout(location = 0) in vec4 centerAndShape; // See Sprite.
layout(location = 1) in vec4 halfAndAxis;
layout(location = 2) in vec4 colorIn;
layout(location = 3) in float detailIn;

out vec2 place; // From the centre.
out vec2 across;
flat out vec4 color;
flat out vec4 form; // The half size, the shape and its detail.

const float marginPixels = 2.0; // Room for the edge to fade in.

void main()
{
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
    color = colorIn;
    form = vec4(halfAndAxis.xy, centerAndShape.w, detailIn);
    bool isHoop = form.z == hoopShape;
    place = corner * (form.xy + marginPixels * pixel + (isHoop ? detailIn : 0.0));
    across = place / form.xy;
    vec4 center = vec4(centerAndShape.xyz, 1.0);
    if (form.z == ballShape || form.z == itemShape) {
        // A ball or a token looks round from any angle, so its quad faces the viewer.
        float zoom = length(vec2(camera[0][0], camera[0][1]));
        float tallness = length(vec2(camera[1][1], camera[2][1])) / zoom;
        gl_Position = camera * center + vec4(place * vec2(1.0, -tallness) * zoom, 0.0, 0.0);
    } else {
        center.xy += turned(place, halfAndAxis.zw) + (form.z == shadowShape ? shadowOffset() : vec2(0.0));
        gl_Position = camera * center;
    }
}
