#pragma once

#include "engine/formats/import_options.h"
#include "engine/level/pack.h"

// A pack keeps the choices that it was imported with, so that the way back reads the file alike.

namespace ringbrick {

/// In a property, unless there are none.
void keepOptions(const ImportOptions& options, const QString& fileName, Pack& pack);

/// The name of the file that they were for; empty if it keeps none.
QString fileOfKeptOptions(const Pack& pack);

/// `given`, with those that the pack keeps wherever it says nothing.
ImportOptions withKeptOptions(ImportOptions given, const Pack& pack);

} // namespace ringbrick
