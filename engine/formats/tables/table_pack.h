#pragma once

#include "engine/formats/tables/frame.h"

namespace ringbrick::tables {

/// A table with its meaning.
struct Reading {
    std::vector<Use> uses; ///< Their kinds are named as in the pack.
    Frame frame;
    Pack pack; ///< A level for each sheet, with a block for each brick in the sheet's order.
};

/// Stages 1 and 2. Throws FileError where the text holds no level, or could be read in two ways.
Table tableOf(std::string_view text, const ImportOptions& options, Conversion& conversion);

/// Stage 3. The frame is guessed where none is given.
Reading readingOf(const Table& table, const SymbolChoices& choices,
                  const std::optional<Frame>& frame, Conversion& conversion);

/// Fills in what was assumed, and what could be chosen otherwise.
void describe(const Table& table, const Reading& reading, Source& source);

} // namespace ringbrick::tables
