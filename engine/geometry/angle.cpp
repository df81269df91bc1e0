#include "engine/geometry/angle.h"

#include "engine/geometry/lanes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace ringbrick {
namespace {

/// Taylor series, to the last bit for |x| ≤ π/4.
Vec2 cosineAndSine(double x)
{
    const Lanes x2 = x * x;
    const Lanes x4 = x2 * x2;
    const Lanes x8 = x4 * x4;
    // The cosine's terms, and the sine's. They are grouped so that few wait for each other.
    const auto terms = [x2](Lanes lower, Lanes higher) { return lower + x2 * higher; };
    const Lanes tail =
        (terms({-1.0 / 2, -1.0 / 6}, {1.0 / 24, 1.0 / 120}) +
         x4 * terms({-1.0 / 720, -1.0 / 5040}, {1.0 / 40320, 1.0 / 362880})) +
        x8 * (terms({-1.0 / 3628800, -1.0 / 39916800}, {1.0 / 479001600, 1.0 / 6227020800}) +
              x4 * terms({-1.0 / 87178291200, -1.0 / 1307674368000}, {1.0 / 20922789888000, 0}));
    const Lanes both = Lanes(1, x) + Lanes(1, x) * x2 * tail;
    return {both[0], both[1]};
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
    // Chosen by arithmetic, since the processor cannot foresee which eighth of the circle it is.
    const auto mirroredIf = [](bool isMirrored, double about, double angle) {
        const double share = isMirrored;
        return share * about + (1 - 2 * share) * angle;
    };
    const double flat = flatAngle(std::min(across, down), std::max(across, down));
    const double inHalf = mirroredIf(vector.x < 0, 180, mirroredIf(down > across, 90, flat));
    return std::copysign(inHalf, vector.y + 0.0);
}

double wrapped360(double degrees)
{
    const double centred = wrapped180(degrees);
    static constexpr std::array<double, 2> turn = {-0.0, 360};
    const double positive = centred + turn[centred < 0 ? 1 : 0];
    return positive < 360 ? positive : 0;
}

double wrapped180(double degrees)
{
    const double turns = nearestWhole(degrees * (1.0 / 360));
    const double rest = degrees - turns * 360;
    if (rest < -180)
        return rest + 360;
    return rest < 180 ? rest : rest - 360;
}

} // namespace ringbrick
