#pragma once

#include "engine/level/pack.h"
#include "engine/text/file_error.h"

// The .bricks format.

namespace ringbrick {

class JsonValue;

constexpr std::string_view packFormatName = "ringbrick";
constexpr int packFormatVersion = 1;

/// Throws FileError with the place and cause.
Pack readPack(std::string_view bytes, Warnings& warnings);
Pack readPack(JsonValue value, Warnings& warnings);

/// Canonical: equal packs give equal bytes, and each block or ring has a line of its own.
std::string writePack(const Pack& pack);

/// The format's JSON Schema.
std::string packSchema();

} // namespace ringbrick
