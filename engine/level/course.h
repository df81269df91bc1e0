#pragma once

#include "engine/geometry/shapes.h"
#include "engine/level/motion.h"
#include <span>

namespace ringbrick {

/// A path motion worked out: a line of straight pieces, and when each is passed. Time is counted in
/// periods here.
class Course {
public:
    /// How far along the line the bricks are at a time. From one key to the next they go at a
    /// steady speed, or eased.
    struct Key {
        double time = 0;
        double distance = 0;
    };

    struct Spot {
        Vec2 offset;
        Vec2 velocity;
        double smoothFor = 0; ///< Until the velocity may jump.
    };

    /// Of each curve between two points of a smooth path.
    static constexpr int piecesInCurve = 16;

    explicit Course(const Motion& path);

    /// A closed one ends on its first point.
    std::span<const Vec2> line() const { return m_line; }
    std::span<const Key> keys() const { return m_keys; }
    const Bounds& bounds() const { return m_bounds; }
    double topSpeed() const { return m_topSpeed; }
    /// Between its corners.
    double topAcceleration() const { return m_topAcceleration; }

    /// `time` is from 0 to 1.
    Spot at(double time) const;

    bool operator==(const Course& other) const;

private:
    /// Part of a leg, which is the way from one key to the next.
    struct Piece {
        double until = 0;
        double legStart = 0;
        double legsPerTime = 0;
        // Where the whole leg would start, and what it would span, if it all ran as this piece
        // does.
        Vec2 start;
        Vec2 span;
    };

    void addKeys(const Motion& path, std::span<const double> distances);
    void addLeg(Key from, Key to, std::span<const double> distances);

    bool m_isEased;
    std::vector<Vec2> m_line;
    std::vector<Key> m_keys;
    std::vector<Piece> m_pieces;
    Bounds m_bounds;
    double m_topSpeed = 0;
    double m_topAcceleration = 0;
};

} // namespace ringbrick
