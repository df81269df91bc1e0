#pragma once

#include "engine/json/object_reader.h"

namespace ringbrick {

/// Checks how each starts, and its size. Whoever decodes one finds any damage further in. Throws
/// FileError.
Pictures readPictures(JsonValue value);

/// The pack's spelling of a picture's name; empty for an empty text. Throws FileError for an
/// unknown one.
std::string readPictureName(JsonValue value, const Pictures& pictures);

} // namespace ringbrick
