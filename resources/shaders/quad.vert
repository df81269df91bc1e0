uniform vec3 center;
uniform vec2 halfSize;

out vec2 place; // From the centre.

void main()
{
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
    place = corner * (halfSize + 3.0 * pixel);
#if defined(BALL) || defined(ITEM)
    // A sphere looks round from any angle, so its quad faces the viewer.
    float zoom = length(vec2(camera[0][0], camera[0][1]));
    float tallness = length(vec2(camera[1][1], camera[2][1])) / zoom;
    gl_Position = camera * vec4(center, 1.0) + vec4(place * vec2(1.0, -tallness) * zoom, 0.0, 0.0);
#elif defined(BALL_SHADOW)
    gl_Position = camera * vec4(center.xy + place + shadowOffset(), center.z, 1.0);
#else
    gl_Position = camera * vec4(center.xy + place, center.z, 1.0);
#endif
}
