uniform vec2 halfSize;

out vec2 place; // From the centre.

void main()
{
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
    place = corner * (halfSize + 3.0 * pixel);
    gl_Position = camera * vec4(place, 0.0, 1.0);
}
