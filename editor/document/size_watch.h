#pragma once

#include "editor/document/edit.h"
#include "engine/text/message.h"

namespace ringbrick {

/// Tells when edits have made a pack too large for a file, without writing it out after each.
class SizeWatch {
public:
    explicit SizeWatch(const Pack& pack);

    /// Call before each edit is applied.
    void foresee(const Edit& edit);

    /// A pack that was too large when it was opened may keep that size.
    std::optional<Message> faultOf(const Pack& pack);

private:
    /// Writing the pack to measure it takes long, so that waits until this passes the limit.
    std::size_t m_bytesAtMost;
    std::size_t m_bytesAllowed;
};

} // namespace ringbrick
