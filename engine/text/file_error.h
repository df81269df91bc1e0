#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace ringbrick {

/// Why something could not be read or written. The text is UTF-8 and meant for the user.
class FileError : public std::runtime_error {
public:
    explicit FileError(const std::string& cause) : std::runtime_error(cause) {}
    FileError(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause)
    {
    }
};

/// Flaws that did not stop a reading, each as "place: cause".
using Warnings = std::vector<std::string>;

} // namespace ringbrick
