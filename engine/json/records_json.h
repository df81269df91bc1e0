#pragma once

#include "engine/game/records.h"
#include "engine/text/file_error.h"

namespace ringbrick {

/// Throws FileError with the place and cause.
PackRecords readRecords(std::string_view bytes, Warnings& warnings);
std::string writeRecords(const PackRecords& records);

} // namespace ringbrick
