#pragma once

#include "engine/formats/format.h"

namespace ringbrick {

/// Whether an export is a game to be played, as the page and the library are.
inline bool isForBrowser(const Format& format)
{
    return std::string_view(format.id) == "html" || std::string_view(format.id) == "web";
}

} // namespace ringbrick
