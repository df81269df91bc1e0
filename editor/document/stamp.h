#pragma once

#include "editor/document/document.h"

// A stamp is a pack of one level, whose name is the stamp's. Its arena gives its scale.

namespace ringbrick {

/// With their names in the user's language.
std::vector<Pack> builtInStamps();

/// The selection, which must not be empty.
Pack stampOfSelection(const Document& document, const std::string& name);

/// The stamp's objects for that level: as wide a share of its arena, but no larger than fits, and
/// standing to its grid as they did to their own.
Level fittedStamp(Level stamp, const LevelSettings& level);

} // namespace ringbrick
