#pragma once

#include "engine/level/pack.h"
#include "engine/text/file_error.h"

// The .bricks format.

namespace ringbrick {

class JsonValue;

constexpr std::string_view packFormatName = "ringbrick";
/// What a pack is written as unless it needs more.
constexpr int packFormatVersion = 1;
constexpr int newestPackVersion = 2;

/// The oldest version of the format that holds all of it.
int versionFor(const Level& level);
int versionFor(const Pack& pack);
/// Likewise for what matters in play, which leaves out the editor's grid.
int playVersionFor(const Level& level);
/// With the kinds, items and rules that it has from its pack.
int playVersionFor(const Pack& pack, const Level& level);

/// Throws FileError with the place and cause.
Pack readPack(std::string_view bytes, Warnings& warnings);
Pack readPack(JsonValue value, Warnings& warnings);

/// Canonical: equal packs give equal bytes, and each block or ring has a line of its own.
std::string writePack(const Pack& pack);

/// The format's JSON Schema.
std::string packSchema();

} // namespace ringbrick
