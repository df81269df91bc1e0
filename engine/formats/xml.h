#pragma once

#include "engine/formats/element.h"

#include <QString>

namespace ringbrick {

/// Throws FileError for bad syntax, an entity, or input past a limit.
Element parseXml(std::string_view bytes);

/// The name of the outermost element, even if the text is damaged from there on; empty if it does
/// not start as XML does. `text` is UTF-8.
std::string xmlRootName(std::string_view text);

/// Without the characters that XML cannot hold.
QString xmlText(const std::string& text);

} // namespace ringbrick
