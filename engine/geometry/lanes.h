#pragma once

#include <cmath>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace ringbrick {

// Two numbers that go through the same arithmetic, at once where the processor can. Each comes out
// with the very bits that it would alone.

#if defined(__SSE2__) || defined(_M_X64)

class Lanes {
public:
    Lanes(double both) : m_both(_mm_set1_pd(both)) {}
    Lanes(double first, double second) : m_both(_mm_set_pd(second, first)) {}

    double operator[](int lane) const
    {
        return _mm_cvtsd_f64(lane == 0 ? m_both : _mm_unpackhi_pd(m_both, m_both));
    }

    friend Lanes operator+(Lanes a, Lanes b) { return _mm_add_pd(a.m_both, b.m_both); }
    friend Lanes operator-(Lanes a, Lanes b) { return _mm_sub_pd(a.m_both, b.m_both); }
    friend Lanes operator*(Lanes a, Lanes b) { return _mm_mul_pd(a.m_both, b.m_both); }
    friend Lanes operator/(Lanes a, Lanes b) { return _mm_div_pd(a.m_both, b.m_both); }
    friend Lanes sqrt(Lanes a) { return _mm_sqrt_pd(a.m_both); }
    friend Lanes min(Lanes a, Lanes b) { return _mm_min_pd(b.m_both, a.m_both); }
    friend Lanes max(Lanes a, Lanes b) { return _mm_max_pd(b.m_both, a.m_both); }

    friend Lanes ifLess(Lanes a, Lanes b, Lanes then, Lanes otherwise)
    {
        const __m128d isLess = _mm_cmplt_pd(a.m_both, b.m_both);
        return _mm_or_pd(_mm_and_pd(isLess, then.m_both), _mm_andnot_pd(isLess, otherwise.m_both));
    }

private:
    Lanes(__m128d both) : m_both(both) {}

    __m128d m_both;
};

#else

class Lanes {
public:
    Lanes(double both) : Lanes(both, both) {}
    Lanes(double first, double second) : m_first(first), m_second(second) {}

    double operator[](int lane) const { return lane == 0 ? m_first : m_second; }

    friend Lanes operator+(Lanes a, Lanes b)
    {
        return {a.m_first + b.m_first, a.m_second + b.m_second};
    }
    friend Lanes operator-(Lanes a, Lanes b)
    {
        return {a.m_first - b.m_first, a.m_second - b.m_second};
    }
    friend Lanes operator*(Lanes a, Lanes b)
    {
        return {a.m_first * b.m_first, a.m_second * b.m_second};
    }
    friend Lanes operator/(Lanes a, Lanes b)
    {
        return {a.m_first / b.m_first, a.m_second / b.m_second};
    }
    friend Lanes sqrt(Lanes a) { return {std::sqrt(a.m_first), std::sqrt(a.m_second)}; }
    friend Lanes min(Lanes a, Lanes b) { return ifLess(b, a, b, a); }
    friend Lanes max(Lanes a, Lanes b) { return ifLess(a, b, b, a); }

    friend Lanes ifLess(Lanes a, Lanes b, Lanes then, Lanes otherwise)
    {
        return {a.m_first < b.m_first ? then.m_first : otherwise.m_first,
                a.m_second < b.m_second ? then.m_second : otherwise.m_second};
    }

private:
    double m_first;
    double m_second;
};

#endif

/// Adding this rounds a number to a whole one, which then stands in the low bits.
constexpr double roundingShift = 0x1.8p52;

inline double nearestWhole(double value)
{
    return (value + roundingShift) - roundingShift;
}

} // namespace ringbrick
