#pragma once

#include "engine/game/replay.h"
#include "engine/text/file_error.h"

#include <QString>

// Both throw FileError with the file's name, the place and the cause.

namespace ringbrick {

Replay loadReplay(const QString& path, Warnings& warnings);
void saveReplay(const Replay& replay, const QString& path);

} // namespace ringbrick
