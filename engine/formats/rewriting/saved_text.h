#pragma once

#include "engine/formats/conversion.h"
#include "engine/formats/span.h"

#include <QByteArray>

namespace ringbrick {

/// Puts `text` in place of the span, which may be empty.
struct Splice {
    Span span;
    std::string text;
};

/// They must not overlap. Those at one place keep their order.
using Splices = std::vector<Splice>;

/// The part `within` of `text`, with splices that all lie in that part.
std::string spliced(std::string_view text, Span within, Splices splices);

/// The file `bytes`, with splices that refer to its lenientText(). All else keeps its bytes, and
/// what is new takes the file's encoding and the line end of the line that it goes into. Throws
/// FileError for a file that would not be encoded again as it is.
QByteArray savedWith(std::string_view bytes, Splices splices, Conversion& conversion);

} // namespace ringbrick
