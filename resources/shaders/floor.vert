uniform vec2 halfSize;

out vec2 place; // From the centre.

const float marginPixels = 3.0; // Room for the edge to fade in.

void main()
{
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
    place = corner * (halfSize + marginPixels * pixel);
    gl_Position = camera * vec4(place, 0.0, 1.0);
}
