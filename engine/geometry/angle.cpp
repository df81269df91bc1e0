#include "engine/geometry/angle.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace ringbrick {
namespace {

/// Taylor series, to the last bit for |x| ≤ π/4.
Vec2 cosineAndSine(double x)
{
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    // Terms are paired so that the processor can work on several at once.
    const double sineTail =
        ((-1.0 / 6 + x2 * (1.0 / 120)) + x4 * (-1.0 / 5040 + x2 * (1.0 / 362880))) +
        x8 * ((-1.0 / 39916800 + x2 * (1.0 / 6227020800)) + x4 * (-1.0 / 1307674368000));
    const double cosineTail =
        ((-1.0 / 2 + x2 * (1.0 / 24)) + x4 * (-1.0 / 720 + x2 * (1.0 / 40320))) +
        x8 * ((-1.0 / 3628800 + x2 * (1.0 / 479001600)) +
              x4 * (-1.0 / 87178291200 + x2 * (1.0 / 20922789888000)));
    return {1 + x2 * cosineTail, x + x * x2 * sineTail};
}

/// The arctangent of rise / run in degrees, for 0 ≤ rise ≤ run.
double flatAngle(double rise, double run)
{
    static constexpr std::array<double, 9> arctangentOfEighths = {0.0,
                                                                  7.125016348901798,
                                                                  14.036243467926479,
                                                                  20.556045219583467,
                                                                  26.56505117707799,
                                                                  32.005383208083494,
                                                                  36.86989764584402,
                                                                  41.18592516570965,
                                                                  45.0};
    const int eighths = (static_cast<int>(rise / run * 16) + 1) / 2;
    const double slope = eighths / 8.0;
    const double z = (rise - slope * run) / (run + slope * rise); // |z| ≤ 1/16
    const double z2 = z * z;
    const double z4 = z2 * z2;
    const double tail = (-1.0 / 3 + z2 * (1.0 / 5)) +
                        z4 * ((-1.0 / 7 + z2 * (1.0 / 9)) + z4 * (-1.0 / 11 + z2 * (1.0 / 13)));
    return arctangentOfEighths[eighths] + (z + z * z2 * tail) * (1 / radiansPerDegree);
}

/// Adding this rounds a number to a whole one, which then stands in the low bits.
constexpr double roundingShift = 0x1.8p52;

} // namespace

Vec2 direction(double degrees)
{
    const double shifted = degrees * (1.0 / 90) + roundingShift;
    const Vec2 unit = cosineAndSine((degrees - (shifted - roundingShift) * 90) * radiansPerDegree);
    static constexpr std::array<Vec2, 4> quarters = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return rotated(unit, quarters[std::bit_cast<std::uint64_t>(shifted) % 4]);
}

double angleOf(Vec2 vector)
{
    const double across = std::abs(vector.x);
    const double down = std::abs(vector.y);
    const double sum = across + down;
    if (sum == 0 || !std::isfinite(sum))
        return 0;
    const double flat = flatAngle(std::min(across, down), std::max(across, down));
    const double inQuadrant = down > across ? 90 - flat : flat;
    const double inHalf = vector.x < 0 ? 180 - inQuadrant : inQuadrant;
    return vector.y < 0 ? -inHalf : inHalf;
}

double wrapped360(double degrees)
{
    const double centred = wrapped180(degrees);
    const double positive = centred < 0 ? centred + 360 : centred;
    return positive < 360 ? positive : 0;
}

double wrapped180(double degrees)
{
    const double turns = (degrees * (1.0 / 360) + roundingShift) - roundingShift;
    const double rest = degrees - turns * 360;
    if (rest < -180)
        return rest + 360;
    return rest < 180 ? rest : rest - 360;
}

} // namespace ringbrick
