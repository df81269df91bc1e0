uniform vec2 halfSize;

out vec2 place; // From the centre.

const float marginPixels = 3.0; // Room for the edge to fade in.
#if defined(NIGHT)
const float margin = 0.0;
#else
const float margin = 0.25; // Room for the rim.
#endif

void main()
{
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
    place = corner * (halfSize + margin + marginPixels * pixel);
    gl_Position = camera * vec4(place, 0.0, 1.0);
}
