#pragma once

#include <string>

namespace ringbrick {

/// One of resources/shaders or resources/items, such as "items/wide.svg". Empty if there is no such
/// file.
std::string builtInText(std::string_view file);

} // namespace ringbrick
