#pragma once

#include "engine/formats/format.h"

namespace ringbrick {

/// The last step of every import. For a reader that has made no legend, it makes one of the kinds,
/// and gives them the roles that the user chose. It warns of a choice that names nothing.
void settleLegend(Pack& pack, const Format& format, Source& source, Conversion& conversion);

/// How many levels, of what size, and which values are empty or solid.
Warnings usualAssumptions(const Pack& pack, const Source& source);

} // namespace ringbrick
