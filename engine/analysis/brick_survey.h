#pragma once

#include "engine/analysis/plot_links.h"
#include "engine/game/bricks.h"
#include "engine/game/paddle.h"
#include "engine/physics/brick_shape.h"
#include "engine/physics/level_bodies.h"

namespace ringbrick {

/// The space between two circles.
struct Band {
    Vec2 center;
    double inner = 0;
    double outer = 0;

    /// Below 0 inside it.
    double signedDistance(Vec2 point) const
    {
        const double radius = length(point - center);
        return std::max(inner > 0 ? inner - radius : -infinity, radius - outer);
    }
    /// The distances from `point` that it spans, as a band about that point.
    Band seenFrom(Vec2 point) const
    {
        return {point, std::max(signedDistance(point), 0.0), length(point - center) + outer};
    }
    /// The room between it and another band about the same point; below 0 where they overlap.
    double gapTo(const Band& other) const
    {
        return std::max(inner - other.outer, other.inner - outer);
    }
};

/// A level's bricks as the checks see them. They are numbered by BrickOrder.
///
/// All is as it is drawn, with only the rings turning. That is the whole truth about bricks that
/// have one carrier, which is the body that their groups make.
class BrickSurvey {
public:
    BrickSurvey(const Pack& pack, const Level& level);
    BrickSurvey(const BrickSurvey&) = delete;
    BrickSurvey& operator=(const BrickSurvey&) = delete;

    const World& world() const { return m_world; }
    const Paddle& paddle() const { return m_paddle; }
    bool isStepped() const { return m_isStepped; }
    /// Without the empty slots.
    std::span<const int> bricks() const { return m_present; }
    std::span<const int> bricksOf(int ring) const;
    /// Those on its carrier that may come within `distance` of a ring, in rising order.
    std::vector<int> blocksNear(int ring, double distance) const;
    const Kind& kindOf(int brick) const { return m_bricks.kindOf(brick); }
    const Bricks& descriptions() const { return m_bricks; }
    const PlotLinks& links() const { return m_links; }
    /// Whether the plot lets both be there at once.
    bool canMeet(int first, int second) const { return m_links.canMeet(first, second); }
    /// One that is there whenever any of the ring's bricks is. The ring must have one.
    int lastingBrickOf(int ring) const { return m_lastingBricks[ring]; }
    /// As drawn.
    const BrickShape& shapeOf(int brick) const { return m_shapes[m_place[brick]]; }

    int ringCount() const { return static_cast<int>(m_world.rings().size()); }
    const RingShape& ring(int index) const { return m_world.rings()[index].shape; }
    Band bandOf(int index) const
    {
        return {ring(index).center, ring(index).inner, ring(index).outer};
    }
    bool turns(int body) const { return !m_world.body(body).isStill(); }
    /// Whether two bodies stay as they are to each other.
    bool moveAsOne(int first, int second) const
    {
        return m_world.body(first).movesWith(m_world.body(second));
    }

    // Of all the places that a brick passes through in time.
    Band sweptFrom(Vec2 point, int brick) const;
    Bounds sweptBounds(int brick) const;
    /// How far out it goes, measured as the paddle's depth is.
    std::pair<double, double> sweptDepths(int brick) const;
    /// Whether a brick comes within `distance` of `band`; a distance below 0 asks for that much
    /// overlap.
    bool comesNear(int brick, const Band& band, double distance) const;

    /// With the groups' motions.
    const World& movingWorld() const { return m_movingWorld; }
    const LevelBodies& carriers() const { return m_carriers; }
    /// In carriers(), or `stillBody`.
    int carrierOf(int brick) const { return m_carrierOf[brick]; }
    int carrierOfRing(int ring) const { return carrierOf(m_world.rings()[ring].firstBrick); }
    bool isCarried(int brick) const { return carrierOf(brick) != stillBody; }
    /// All the places that a brick passes through, as seen from a carrier.
    Range rangeOf(int brick, int viewer = stillBody) const;

private:
    World m_movingWorld;
    LevelBodies m_carriers;
    std::vector<int> m_carrierOf;
    World m_world;
    Bricks m_bricks;
    PlotLinks m_links;
    std::vector<int> m_lastingBricks;
    Paddle m_paddle;
    bool m_isStepped;
    std::vector<int> m_present;
    std::vector<int> m_place; ///< For each brick and the end, how many are present before it.
    std::vector<BrickShape> m_shapes;
};

} // namespace ringbrick
