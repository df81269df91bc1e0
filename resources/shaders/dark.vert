// A grid over the board, whose corners know how far the nearest ball is. An instance is a row.
uniform highp sampler2D table; // See Solids.
uniform vec2 halfSize;
uniform int cells;
uniform int firstLamp;
uniform int lamps;

out vec2 place;
out float toLamp;

void main()
{
    vec2 corner = vec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID % 2);
    place = (2.0 * corner / float(cells) - 1.0) * halfSize;
    toLamp = 9.0;
    for (int lamp = firstLamp; lamp < firstLamp + lamps; ++lamp)
        toLamp = min(toLamp, distance(place, texelFetch(table, ivec2(lamp % tableWidth, lamp / tableWidth), 0).xy));
    gl_Position = camera * vec4(place, height, 1.0);
}
