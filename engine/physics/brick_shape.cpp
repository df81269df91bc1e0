#include "engine/physics/brick_shape.h"

namespace ringbrick {

BrickShape::BrickShape(const World& world, int brick, double time)
{
    const BrickRef source = world.order()[brick];
    if (const ConvexShape* outline = world.outlineOf(brick)) {
        const Placement placement = world.body(world.bodyOf(brick)).placementAt(time);
        m_form = Placed{outline, placement};
        m_center = placement.of(outline->center());
        m_reach = outline->farthestDistance(outline->center());
        m_thickness = outline->thickness();
    } else if (source.isBlock()) {
        const Box box = world.blockAt(source.index, time);
        m_form = PlainBox{box};
        m_center = box.center;
        m_reach = length(box.half);
        m_thickness = 2 * std::min(box.half.x, box.half.y);
    } else {
        const RingShape ring = world.ringAt(source.index, time);
        const double halfArc = ring.halfWidth() * radiansPerDegree * ring.outer;
        m_form = Sector{ring, ring.slotAngle(source.slot, time)};
        m_center = ring.slotCenter(source.slot, time);
        m_reach = (ring.outer - ring.inner) / 2 + halfArc;
        m_thickness = std::min(ring.outer - ring.inner, 2 * halfArc);
    }
}

bool BrickShape::curlsRound() const
{
    const auto* sector = std::get_if<Sector>(&m_form);
    return sector && sector->ring.halfWidth() > 90;
}

const Box* BrickShape::box() const
{
    const auto* plain = std::get_if<PlainBox>(&m_form);
    return plain ? &plain->box : nullptr;
}

Vec2 BrickShape::nearestPoint(Vec2 point) const
{
    return std::visit([&](const auto& form) { return form.nearestPoint(point); }, m_form);
}

double BrickShape::signedDistance(Vec2 point) const
{
    return std::visit([&](const auto& form) { return form.signedDistance(point); }, m_form);
}

double BrickShape::farthestDistance(Vec2 point) const
{
    return std::visit([&](const auto& form) { return form.farthestDistance(point); }, m_form);
}

Bounds BrickShape::bounds() const
{
    return std::visit([](const auto& form) { return form.bounds(); }, m_form);
}

ConvexShape BrickShape::outline() const
{
    if (box())
        return ConvexShape(*box());
    const auto& [shape, placement] = std::get<Placed>(m_form);
    std::vector<Vec2> corners(shape->corners().begin(), shape->corners().end());
    for (Vec2& corner : corners)
        corner = placement.of(corner);
    return ConvexShape(std::move(corners), shape->radius());
}

std::optional<double> BrickShape::gapTo(const BrickShape& other) const
{
    if (std::holds_alternative<Sector>(m_form) || std::holds_alternative<Sector>(other.m_form))
        return std::nullopt;
    return box() && other.box() ? gapBetween(*box(), *other.box())
                                : gapBetween(outline(), other.outline());
}

int BrickShape::cost() const
{
    const auto* placed = std::get_if<Placed>(&m_form);
    return placed ? 1 + static_cast<int>(placed->shape->corners().size()) / 2 : 1;
}

int BrickShape::costOfGapTo(const BrickShape& other) const
{
    std::size_t corners = 0;
    for (const BrickShape* each : {this, &other}) {
        if (const auto* placed = std::get_if<Placed>(&each->m_form))
            corners += placed->shape->corners().size() + 2;
    }
    return static_cast<int>(corners + corners * corners / 8);
}

// Going back and forth between the nearest points closes in on the gap from above.
double BrickShape::distanceTo(const BrickShape& other) const
{
    if (const auto gap = box() && other.box() ? std::nullopt : gapTo(other))
        return std::max(*gap, 0.0);
    constexpr int rounds = 8;
    Vec2 theirs = other.nearestPoint(m_center);
    for (int round = 0; round < rounds; ++round)
        theirs = other.nearestPoint(nearestPoint(theirs));
    return length(theirs - nearestPoint(theirs));
}

double BrickShape::PlainBox::signedDistance(Vec2 point) const
{
    const Vec2 local = box.toLocal(point);
    const Vec2 beyond{std::abs(local.x) - box.half.x, std::abs(local.y) - box.half.y};
    return length({std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)}) +
           std::min(std::max(beyond.x, beyond.y), 0.0);
}

double BrickShape::PlainBox::farthestDistance(Vec2 point) const
{
    const Vec2 local = box.toLocal(point);
    return length(Vec2{std::abs(local.x), std::abs(local.y)} + box.half);
}

double BrickShape::Sector::signedDistance(Vec2 point) const
{
    const double radius = length(point - ring.center);
    const double toSide =
        ring.halfWidth() - std::abs(wrapped180(angleOf(point - ring.center) - middle));
    if (toSide < 0)
        return length(nearestPoint(point) - point);
    return std::max(
        {ring.inner - radius, radius - ring.outer, -radius * direction(std::min(toSide, 90.0)).y});
}

double BrickShape::Sector::farthestDistance(Vec2 point) const
{
    const Vec2 away = ring.center - point;
    const Vec2 spoke = spokeTowards(angleOf(away));
    return std::max(length(away + spoke * ring.inner), length(away + spoke * ring.outer));
}

Bounds BrickShape::Sector::bounds() const
{
    Bounds all;
    for (const double degrees : {0, 90, 180, 270}) {
        const Vec2 spoke = spokeTowards(degrees);
        all = all.united(
            Bounds::between(ring.center + spoke * ring.inner, ring.center + spoke * ring.outer));
    }
    return all;
}

Vec2 BrickShape::Sector::spokeTowards(double degrees) const
{
    return direction(middle +
                     std::clamp(wrapped180(degrees - middle), -ring.halfWidth(), ring.halfWidth()));
}

Vec2 BrickShape::Placed::nearestPoint(Vec2 point) const
{
    const Separation apart = shape->separationOf(placement.asDrawn(point));
    return point - rotated(apart.normal, placement.axis) * std::max(apart.distance, 0.0);
}

double BrickShape::Placed::signedDistance(Vec2 point) const
{
    return shape->separationOf(placement.asDrawn(point)).distance;
}

double BrickShape::Placed::farthestDistance(Vec2 point) const
{
    return shape->farthestDistance(placement.asDrawn(point));
}

Bounds BrickShape::Placed::bounds() const
{
    Bounds all;
    for (const Vec2 corner : shape->corners())
        all = all.united(Bounds::between(placement.of(corner), placement.of(corner)));
    return all.grown(shape->radius());
}

} // namespace ringbrick
