in vec2 place;
in float toLamp;

uniform vec2 halfSize;
uniform float darkness;
uniform float ballRadius;

out vec4 result;

const vec3 gloom = vec3(0.012, 0.014, 0.025);
const vec2 lampReach = vec2(0.12, 0.36); // From the ball: all is lit, and nothing is.
const float exitMargin = 0.07; // Stays lit, so that a shield shows.

void main()
{
#if defined(ROUND)
    float toExit = halfSize.x - length(place);
#else
    float toExit = halfSize.y - place.y;
#endif
    result = vec4(gloom, 1.0) * darkness * smoothstep(lampReach.x, lampReach.y, toLamp - ballRadius)
        * smoothstep(0.0, exitMargin * halfSize.y, toExit);
}
