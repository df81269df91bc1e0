#pragma once

#include <atomic>
#include <memory>
#include <version>

#ifdef __cpp_lib_jthread
#include <stop_token>
#endif

namespace ringbrick {

#ifdef __cpp_lib_jthread

using StopSource = std::stop_source;
using StopToken = std::stop_token;

#else

// As much of std::stop_token as is used here, for libc++ before 20 and for WebAssembly.
// NOLINTBEGIN(readability-identifier-naming)

struct StopToken {
    std::shared_ptr<std::atomic<bool>> isStopped;

    bool stop_requested() const { return isStopped && *isStopped; }
};

class StopSource {
public:
    StopToken get_token() const { return m_token; }
    bool stop_requested() const { return m_token.stop_requested(); }
    void request_stop() { *m_token.isStopped = true; }

private:
    StopToken m_token{std::make_shared<std::atomic<bool>>(false)};
};

// NOLINTEND(readability-identifier-naming)

#endif

} // namespace ringbrick
