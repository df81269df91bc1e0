#pragma once

#include "engine/formats/format.h"

namespace ringbrick::tables {

/// As Format::writeLike.
QByteArray writeBack(const Pack& pack, const Pack& original, Source& source,
                     Conversion& conversion);

} // namespace ringbrick::tables
