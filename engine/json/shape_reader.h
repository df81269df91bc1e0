#pragma once

#include "engine/json/object_reader.h"

namespace ringbrick {

/// Reads the value of `object`'s key "shape", and the points that go with it.
void readShape(JsonValue shape, ObjectReader& object, Block& block);

} // namespace ringbrick
