#pragma once

#include "engine/text/file_error.h"
#include "engine/text/message.h"

#include <functional>

namespace ringbrick {

class Cancelled : public FileError {
public:
    Cancelled() : FileError("cancelled") {}
};

/// Follows one reading or writing: how far it is, and what it could not carry over.
class Conversion {
public:
    /// Gets the share done, and returns false to cancel.
    std::function<bool(double)> onProgress;
    /// About single places in a file.
    Warnings warnings;

    /// Something that was changed or left out. The same `what` is told once, with its count.
    void note(const Message& what, int count = 1);
    /// Likewise, for bricks that are lost or moved, which the user must agree to.
    void lose(const Message& what, int count = 1);
    /// Throws Cancelled.
    void step(std::size_t done, std::size_t total) const;

    bool losesBricks() const { return m_losesBricks; }
    /// The warnings, then the notes.
    Warnings summary() const;

private:
    std::vector<std::pair<Message, int>> m_notes;
    bool m_losesBricks = false;
};

} // namespace ringbrick
