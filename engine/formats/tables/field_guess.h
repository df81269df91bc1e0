#pragma once

#include "engine/formats/import_options.h"

namespace ringbrick::tables {

/// Rows of values that have no keys, and yet look like bricks with positions.
struct FieldGuess {
    QStringList fields;
    bool isSure = false;

    Ambiguous refusal(const std::string& place) const;
    std::string assumption() const;
};

/// Nothing if they look more like a grid. `areBricks` where their names leave no doubt of that.
std::optional<FieldGuess> guessFields(const std::vector<QStringList>& rows, bool areBricks = false);

} // namespace ringbrick::tables
