#pragma once

#include "engine/formats/rewriting/saved_text.h"

#include <optional>

namespace ringbrick {

/// One JSON document as three valid texts.
struct JsonVersions {
    std::string_view saved;  ///< As its owner keeps it: in any layout, and with keys of their own.
    std::string_view before; ///< The same, as we would write it.
    std::string_view after;  ///< As we would write it now.
    /// For each of the list `levels` of `after`, the one that it was `before`.
    std::vector<std::optional<int>> levelOrigins;
};

/// What makes in `saved` the changes from `before` to `after`, and no others.
Splices jsonChanges(const JsonVersions& versions);

} // namespace ringbrick
