#pragma once

namespace ringbrick {

enum class Unit { Count, Length, Speed, Degrees, DegreesPerSecond, Seconds, Factor, Chance, Share };

struct Quantity {
    Unit unit = Unit::Count;
    double min = 0;
    double max = 0;

    bool isWhole() const { return unit == Unit::Count; }
};

} // namespace ringbrick
