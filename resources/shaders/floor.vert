uniform vec2 halfSize;

out vec2 place; // From the centre.

void main()
{
#if defined(ROUND)
    // A polygon of 24 corners about the circle, so that no pixel is shaded in vain.
    float angle = radians(15.0) * float(gl_VertexID);
    vec2 corner = vec2(cos(angle), sin(angle)) * 1.01;
#else
    vec2 corner = vec2((gl_VertexID + 1) / 2 % 2, gl_VertexID / 2) * 2.0 - 1.0;
#endif
    place = corner * (halfSize + 3.0 * pixel);
    gl_Position = camera * vec4(place, 0.0, 1.0);
}
