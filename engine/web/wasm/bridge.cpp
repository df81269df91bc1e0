#include "engine/web/wasm/bridge.h"

#include <cstdlib>
#include <exception>
#include <utility>

namespace ringbrick {
namespace {

std::string argument;

} // namespace

const Reply* reply(std::string text)
{
    static std::string kept;
    kept = std::move(text);
    return replyWith(std::as_bytes(std::span(kept)));
}

const Reply* replyWith(std::span<const std::byte> bytes)
{
    static Reply kept;
    kept = {bytes.data(), bytes.size()};
    return &kept;
}

std::string takeArgument()
{
    return std::exchange(argument, {});
}

RINGBRICK_EXPORT(roomForArgument) char* roomForArgument(std::size_t size)
{
    argument.resize(size);
    return argument.data();
}

#ifdef __wasm__
RINGBRICK_IMPORT("host", "fail") [[noreturn]] void fail(const char* message);

// In place of the runtime for exceptions, which WASI's libc++ lacks. All ours are std::exceptions.
extern "C" void* __cxa_allocate_exception(std::size_t size) noexcept
{
    return std::malloc(size);
}

extern "C" [[noreturn]] void __cxa_throw(void* thrown, void* /*type*/, void* (* /*destroy*/)(void*))
{
    fail(static_cast<std::exception*>(thrown)->what());
}
#endif

} // namespace ringbrick
