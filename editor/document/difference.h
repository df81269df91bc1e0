#pragma once

#include "editor/document/edit.h"

namespace ringbrick {

/// Edits that turn one pack into another, and hold little more than what differs. The pack is
/// whole again only after the last.
std::vector<Edit> editsBetween(const Pack& from, Pack to);

} // namespace ringbrick
