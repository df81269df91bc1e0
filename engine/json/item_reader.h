#pragma once

#include "engine/json/object_reader.h"

namespace ringbrick {

/// Throws FileError.
OwnItems readItems(JsonValue value, Warnings& warnings);

/// A drop's name, as the pack's items or the usual ones spell it if it is loosely one of theirs.
std::string dropNameAmong(const OwnItems& items, std::string_view text);

} // namespace ringbrick
