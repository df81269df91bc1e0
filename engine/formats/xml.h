#pragma once

#include "engine/formats/element.h"

#include <QString>

namespace ringbrick {

/// Throws FileError for bad syntax, an entity, or input past a limit.
Element parseXml(std::string_view bytes);

/// The name of the outermost element, even if the text is damaged from there on; empty if it does
/// not start as XML does. `text` is UTF-8.
std::string xmlRootName(std::string_view text);

struct AttributeSpans {
    Span key;
    Span value; ///< Within its quotes.
};

/// `text` is the lenientText() that the element was parsed from.
std::vector<AttributeSpans> attributeSpans(std::string_view text, const Element& element);

/// As it may stand between tags, or in quotes of either sort.
std::string xmlEscaped(const std::string& text);

/// Without the characters that XML cannot hold.
QString xmlText(const std::string& text);

} // namespace ringbrick
