#include "engine/physics/probe.h"

#include "engine/geometry/angle.h"

#include <cassert>

namespace ringbrick {

namespace {

/// In radii: gaps this close are equal, and the first brick takes the hit.
constexpr double tieGap = 1e-12;
/// Normals this alike belong to one surface.
constexpr double sameSurfaceCosine = 1 - 1e-6;

} // namespace

// A ball that slides along a flush row closes on the next brick's corner by a hair. The brick that
// it is sliding on shows that to be a seam.
const Probe::Touch* Probe::met() const
{
    const bool isSeam = m_closing.gap >= m_grazed.gap - m_arrived &&
                        dot(m_closing.normal, m_grazed.normal) > sameSurfaceCosine;
    return m_closing.brick < 0 || isSeam ? nullptr : &m_closing;
}

bool Probe::staysOff(const Bounds& area) const
{
    const Vec2 way = m_ball.velocity * m_step;
    const Vec2 half = area.size() / 2;
    const Vec2 toMiddle = area.center() - m_ball.position - way / 2;
    const double margin = m_ball.radius + 2 * m_arrived + m_bend * square(m_step) / 2;
    const Vec2 reach{std::abs(way.x), std::abs(way.y)};
    return std::abs(toMiddle.x) > half.x + margin + reach.x / 2 ||
           std::abs(toMiddle.y) > half.y + margin + reach.y / 2 ||
           std::abs(cross(way, toMiddle)) >
               (half.x + margin) * reach.y + (half.y + margin) * reach.x;
}

bool Probe::noteGap(int brick, double gap, Vec2 normal)
{
    if (gap > m_arrived)
        return false;
    if (gap < -touchDepth * m_ball.radius) {
        m_step = std::min(m_step, m_ball.radius / m_topSpeed);
        return true;
    }
    Touch& touch = dot(m_ball.velocity, normal) < -m_sliding ? m_closing : m_grazed;
    if (gap < touch.gap + (brick < touch.brick ? tieGap : -tieGap) * m_ball.radius)
        touch = {brick, gap, normal};
    return false;
}

void Probe::keepOpen(double gap, double opening, double bend)
{
    gap = std::max(gap, m_arrived);
    if (gap + (opening - bend * m_step / 2) * m_step < 0)
        m_step = std::min(m_step, safeStep(gap, opening, bend)[0]);
}

double Probe::meet(int brick, const Separation& apart)
{
    const double gap = apart.distance - m_ball.radius;
    if (!noteGap(brick, gap, apart.normal))
        keepOpen(gap, dot(m_ball.velocity, apart.normal), m_bend);
    return gap;
}

// A path that cuts a corner by d radii closes on it at no more than √(2d) of its speed.
double Probe::meetOutline(int brick, Separation apart)
{
    const double gap = apart.distance - m_ball.radius;
    const double closing = dot(m_ball.velocity, apart.normal);
    if (square(closing) < 2 * seamDepth * dot(m_ball.velocity, m_ball.velocity)) {
        // It must still show the corner of a box beside it to be a seam.
        if (std::abs(gap) <= m_arrived && closing >= -m_sliding)
            noteGap(brick, gap, apart.normal);
        apart.distance += seamDepth * m_ball.radius;
    }
    return meet(brick, apart);
}

// From inside, the gap R − ρ is no less than (R² − ρ²) / 2R, which is a parabola in time.
void Probe::stayToOneSide(Vec2 fromCenter, double radius, bool outside)
{
    if (outside)
        keepOpen(length(fromCenter) - radius, dot(m_ball.velocity, normalized(fromCenter)), m_bend);
    else
        keepOpen((square(radius) - dot(fromCenter, fromCenter)) / (2 * radius),
                 -dot(fromCenter, m_ball.velocity) / radius,
                 m_bend + dot(m_ball.velocity, m_ball.velocity) / radius);
}

// A ring's bricks are not convex, so the search stops wherever the ball's centre crosses an edge of
// the band in which it could touch one. There it is over a brick, and meets an arc, or over an
// opening, which it can only leave by an edge of the band or by meeting one of two straight ends.
double Probe::meet(const RingShape& ring, std::span<const std::uint8_t> solid, int firstBrick)
{
    const Vec2 fromCenter = m_ball.position - ring.center;
    const double distance = length(fromCenter);
    const double rim = ring.outer + m_ball.radius;
    const double hole = ring.inner - m_ball.radius;
    const bool isAtRim = hole <= 0 || distance - rim > hole - distance;
    const double gap = isAtRim ? distance - rim : hole - distance;
    const auto stayOutOfBand = [&] { stayToOneSide(fromCenter, isAtRim ? rim : hole, isAtRim); };
    if (gap > m_arrived) {
        stayOutOfBand();
        return gap;
    }
    const RingShape::Place place = ring.placeOf(m_ball.position, 0);
    if (solid[place.slot] != 0 && std::abs(place.offset) <= ring.halfWidth()) {
        if (!noteGap(firstBrick + place.slot, gap, normalized(fromCenter) * (isAtRim ? 1 : -1)))
            stayOutOfBand();
        return gap;
    }
    stayToOneSide(fromCenter, rim, distance >= rim);
    if (hole > 0)
        stayToOneSide(fromCenter, hole, distance > hole);
    meetEnds(ring, solid, firstBrick, place);
    return gap;
}

void Probe::meetEnds(const RingShape& ring, std::span<const std::uint8_t> solid, int firstBrick,
                     RingShape::Place place)
{
    assert(ring.count > 0);
    for (const int sense : {-1, 1}) {
        for (int away = sense * place.offset < 0 ? 0 : 1; away <= ring.count; ++away) {
            const int slot = (place.slot + sense * away + ring.count) % ring.count;
            if (solid[slot] == 0)
                continue;
            const Vec2 spoke = direction(ring.slotAngle(slot, 0) - sense * ring.halfWidth());
            const Box end{ring.center + spoke * ((ring.inner + ring.outer) / 2),
                          {(ring.outer - ring.inner) / 2, 0},
                          spoke};
            meet(firstBrick + slot, end.separationOf(m_ball.position));
            break;
        }
    }
}

} // namespace ringbrick
