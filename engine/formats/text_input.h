#pragma once

#include "engine/text/file_error.h"
#include "engine/text/message.h"

#include <QString>

// For the readers of other programs' text files.

namespace ringbrick {

/// What is not UTF-8 already is taken for Shift JIS where only that fits, and else for Latin-1.
/// Detectors by statistics are no use here: a grid has too few letters for them.
std::string inUtf8(std::string text);

/// decodeText(), then inUtf8().
std::string lenientText(std::string_view bytes);

/// Without the space and the `//` and `/* */` comments at its start.
std::string_view afterComments(std::string_view text);

/// The offset of the first character that no text has; its size if there is none.
std::size_t firstControlIn(std::string_view text);

/// Takes a text a line at a time.
class Lines {
public:
    explicit Lines(std::string_view text) : m_rest(text) {}

    bool atEnd() const { return m_rest.empty(); }
    std::string_view next();
    /// Of the line last taken, from 1.
    int number() const { return m_number; }
    std::size_t bytesLeft() const { return m_rest.size(); }

private:
    std::string_view m_rest;
    int m_number = 0;
};

inline std::string linePlace(std::int64_t line)
{
    return Message::tr("line %1").arg(line);
}

} // namespace ringbrick
