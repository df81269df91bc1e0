#pragma once

#include "engine/level/fields.h"

namespace ringbrick {

/// What one type of motion takes, besides a path's points.
struct MotionFields {
    std::string_view pairKey; ///< Of two numbers that a file has as [x, y]; empty for none.
    NumberFields<Motion> pair;
    NumberFields<Motion> numbers;
    std::span<const Flag<Motion>> flags;
};

std::span<const Keyword<MotionType>> motionTypes();
const MotionFields& fieldsOf(MotionType type);
std::span<const Flag<Group>> groupFlags();
Quantity pauseQuantity();
Quantity skipQuantity();

} // namespace ringbrick
