#pragma once

#include <cmath>

namespace ringbrick {

/// A point or a vector; x runs right and y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b)
{
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b)
{
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a)
{
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double factor)
{
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator/(Vec2 a, double divisor)
{
    return {a.x / divisor, a.y / divisor};
}
constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
constexpr double square(double value)
{
    return value * value;
}

/// A quarter turn clockwise on screen.
constexpr Vec2 perpendicular(Vec2 a)
{
    return {-a.y, a.x};
}

/// Turns `a` by the angle of the unit vector `axis`.
constexpr Vec2 rotated(Vec2 a, Vec2 axis)
{
    return {a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x};
}

/// The inverse of rotated().
constexpr Vec2 unrotated(Vec2 a, Vec2 axis)
{
    return {dot(a, axis), cross(axis, a)};
}

inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

/// `a` at length 1, or `fallback` when it has no direction.
inline Vec2 normalized(Vec2 a, Vec2 fallback = {1, 0})
{
    const double size = length(a);
    return size > 0 ? a / size : fallback;
}

} // namespace ringbrick
