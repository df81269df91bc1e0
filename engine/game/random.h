#pragma once

#include <cassert>
#include <cstdint>

namespace ringbrick {

/// A SplitMix64 generator. The standard library's distributions differ between compilers.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15;
        std::uint64_t bits = m_state;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// In [low, high).
    double between(double low, double high)
    {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }

    /// In [0, count).
    int below(int count)
    {
        assert(count > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    double sign() { return below(2) == 0 ? -1 : 1; }
    std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace ringbrick
