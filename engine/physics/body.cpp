#include "engine/physics/body.h"

#include "engine/geometry/angle.h"
#include "engine/level/course.h"
#include <algorithm>
#include <cassert>

namespace ringbrick {

namespace {

/// Of the arc that `spoke` draws as it turns from one angle to another.
Bounds arcBounds(Vec2 spoke, double from, double to)
{
    Bounds bounds = Bounds::between(rotated(spoke, direction(from)), rotated(spoke, direction(to)));
    for (const double degrees : {0, 90, 180, 270}) {
        const Vec2 extreme = direction(degrees) * length(spoke);
        if (wrapped360(degrees - angleOf(spoke) - from) <= to - from)
            bounds = bounds.united({extreme, extreme});
    }
    return bounds;
}

Range turnedRange(const Range& range, Vec2 pivot, double from, double to)
{
    Bounds arcs;
    double farthest = 0;
    for (const Vec2 corner : Box{range.box.center() - pivot, range.box.size() / 2}.corners()) {
        arcs = arcs.united(arcBounds(corner, from, to));
        farthest = std::max(farthest, length(corner));
    }
    Range turned =
        Range::ofDisc(pivot, std::min(farthest, length(range.center - pivot) + range.radius));
    if (to - from < 360)
        turned.box = turned.box.intersected({pivot + arcs.min, pivot + arcs.max});
    return turned;
}

} // namespace

/// One motion of a chain.
struct Body::Link {
    MotionType type = MotionType::Path;
    double phase = 0;
    double rate = 0; ///< Degrees a second.
    Vec2 pivot;
    double angle = 0;
    Vec2 radii;
    Vec2 tilt;
    std::shared_ptr<const Course> course;
    Body carrier;

    bool turns() const { return type == MotionType::Spin || type == MotionType::Swing; }
    bool isLike(const Link& other) const;
    void carry(BodyState& state, double time) const;
    /// `sense` is 1 for where the motion takes things, and −1 for where its inverse does.
    Range swept(const Range& range, double sense) const;
    /// Takes `range` from the carrier's frame into its own.
    void distort(Distortion& distortion, Range& range) const;
};

bool Body::Link::isLike(const Link& other) const
{
    return type == other.type && phase == other.phase && rate == other.rate &&
           pivot == other.pivot && angle == other.angle && radii == other.radii &&
           tilt == other.tilt && (course == other.course || *course == *other.course);
}

void Body::Link::carry(BodyState& state, double time) const
{
    const double degrees = phase + rate * time;
    const double radiansPerSecond = rate * radiansPerDegree;
    const auto shift = [&state](Vec2 offset, Vec2 velocity) {
        state.placement.origin = state.placement.origin + offset;
        state.anchor = state.anchor + offset;
        state.anchorVelocity = state.anchorVelocity + velocity;
    };
    const auto turn = [&](Vec2 axis, double turnRate) {
        const Vec2 spoke = rotated(state.anchor - pivot, axis);
        state.placement = {pivot + rotated(state.placement.origin - pivot, axis),
                           rotated(state.placement.axis, axis)};
        state.anchor = pivot + spoke;
        state.anchorVelocity =
            rotated(state.anchorVelocity, axis) + perpendicular(spoke) * turnRate;
        state.turnRate += turnRate;
    };
    if (type == MotionType::Path) {
        const double periods = degrees / 360;
        const Course::Spot spot = course->at(periods - std::floor(periods));
        shift(spot.offset, spot.velocity * (rate * (1.0 / 360)));
        state.smoothFor = std::min(state.smoothFor, spot.smoothFor * 360 / rate);
        return;
    }
    const Vec2 wave = direction(degrees);
    if (type == MotionType::Spin)
        turn(wave, radiansPerSecond);
    else if (type == MotionType::Swing)
        turn(direction(angle * wave.y), angle * radiansPerDegree * radiansPerSecond * wave.x);
    else
        shift(rotated({radii.x * (wave.x - 1), radii.y * wave.y}, tilt),
              rotated({-radii.x * wave.y, radii.y * wave.x}, tilt) * radiansPerSecond);
}

Range Body::Link::swept(const Range& range, double sense) const
{
    if (type == MotionType::Swing)
        return turnedRange(range, pivot, -std::abs(angle), std::abs(angle));
    if (type == MotionType::Spin)
        return turnedRange(range, pivot, sense * phase, sense * phase + (rate == 0 ? 0 : 720));
    const Vec2 middle = rotated({-radii.x, 0}, tilt);
    const Range offsets =
        course ? Range::of(course->bounds())
               : Range{Bounds::around(middle, {length({radii.x * tilt.x, radii.y * tilt.y}),
                                               length({radii.x * tilt.y, radii.y * tilt.x})}),
                       middle, std::max(std::abs(radii.x), std::abs(radii.y))};
    const Bounds moves = Bounds::between(offsets.box.min * sense, offsets.box.max * sense);
    const Range byBox = Range::of({range.box.min + moves.min, range.box.max + moves.max});
    const double radius = range.radius + offsets.radius;
    return byBox.radius < radius ? byBox
                                 : Range{byBox.box, range.center + offsets.center * sense, radius};
}

// A frame that slides adds its own speed and acceleration. One that turns adds the Coriolis, the
// centrifugal and the Euler term.
void Body::Link::distort(Distortion& distortion, Range& range) const
{
    const double radiansPerSecond = std::abs(rate) * radiansPerDegree;
    if (turns()) {
        const bool swings = type == MotionType::Swing;
        const double turnRate =
            radiansPerSecond * (swings ? std::abs(angle) * radiansPerDegree : 1);
        const double farthest = length(range.center - pivot) + range.radius;
        distortion.bendPerSpeed += 2 * turnRate;
        distortion.fixedBend +=
            turnRate *
            (2 * distortion.addedSpeed + (turnRate + (swings ? radiansPerSecond : 0)) * farthest);
        distortion.addedSpeed += turnRate * farthest;
    } else if (course) {
        distortion.addedSpeed += course->topSpeed() * rate / 360;
        distortion.fixedBend += course->topAcceleration() * square(rate / 360);
    } else {
        const double speed = std::max(std::abs(radii.x), std::abs(radii.y)) * radiansPerSecond;
        distortion.addedSpeed += speed;
        distortion.fixedBend += speed * radiansPerSecond;
    }
    range = swept(range, -1);
}

RingShape Placement::of(RingShape drawn) const
{
    drawn.center = of(drawn.center);
    drawn.phase += angleOf(axis);
    return drawn;
}

double Range::signedDistance(Vec2 point) const
{
    return std::max(Box{box.center(), box.size() / 2}.separationOf(point).distance,
                    length(point - center) - radius);
}

bool Range::comesWithin(double distance, const Range& other) const
{
    return box.grown(distance).touches(other.box) &&
           signedDistance(other.center) <= other.radius + distance &&
           other.signedDistance(center) <= radius + distance;
}

Body::Body(const Motion& motion, const Body& carrier)
    : m_link(std::make_shared<Link>(Link{
          motion.type, wrapped360(motion.phase), motion.rate(), motion.pivot, motion.angle,
          motion.radii, direction(motion.tilt),
          motion.type == MotionType::Path ? std::make_shared<Course>(motion) : nullptr, carrier}))
{
}

Body Body::turning(Vec2 pivot, double spin, const Body& carrier)
{
    return spin == 0 ? carrier
                     : Body({.type = MotionType::Spin, .pivot = pivot, .spin = spin}, carrier);
}

Body Body::ahead(double degrees) const
{
    assert(!isStill());
    Link link = *m_link;
    link.phase = wrapped360(link.phase + degrees);
    Body body;
    body.m_link = std::make_shared<Link>(std::move(link));
    return body;
}

bool Body::everTurns() const
{
    return m_link && (m_link->turns() || m_link->carrier.everTurns());
}

bool Body::movesWith(const Body& other) const
{
    return m_link == other.m_link || (m_link && other.m_link && m_link->isLike(*other.m_link) &&
                                      m_link->carrier.movesWith(other.m_link->carrier));
}

std::vector<double> Body::periods() const
{
    std::vector<double> all;
    for (const Link* link = m_link.get(); link; link = link->carrier.m_link.get()) {
        if (link->rate != 0)
            all.push_back(360 / std::abs(link->rate));
    }
    return all;
}

int Body::depth() const
{
    return m_link ? 1 + m_link->carrier.depth() : 0;
}

BodyState Body::stateAt(double time) const
{
    // About its own pivot, a lone spin's velocities have no rounding from the turn.
    BodyState state{.anchor = m_link ? m_link->pivot : Vec2()};
    for (const Link* link = m_link.get(); link; link = link->carrier.m_link.get())
        link->carry(state, time);
    return state;
}

// Up this chain to where the two join, and down the viewer's.
Range Body::rangeOf(const Range& drawn, const Body& viewer) const
{
    if (movesWith(viewer))
        return drawn;
    if (depth() >= viewer.depth())
        return m_link->carrier.rangeOf(m_link->swept(drawn, 1), viewer);
    return viewer.m_link->swept(rangeOf(drawn, viewer.m_link->carrier), -1);
}

Distortion Body::distortionIn(const Range& range) const
{
    std::vector<const Link*> chain;
    for (const Link* link = m_link.get(); link; link = link->carrier.m_link.get())
        chain.push_back(link);
    Distortion distortion;
    Range seen = range;
    std::ranges::reverse(chain);
    for (const Link* link : chain)
        link->distort(distortion, seen);
    return distortion;
}

} // namespace ringbrick
