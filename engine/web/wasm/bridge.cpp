#include "engine/web/wasm/bridge.h"

#include <charconv>
#include <cstdint>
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

// In place of libc++'s printer of fixed digits, whose tables would be a ninth of the page.
// to_chars() needs it only for numbers past 2^53, which numberText() writes with an exponent.
std::to_chars_result
neverCalled(char*, char*, double,
            std::uint32_t) __asm__("__wrap__ZNSt3__220__d2fixed_buffered_nEPcS0_dj");
std::to_chars_result neverCalled(char*, char*, double, std::uint32_t)
{
    fail("a number is too large to write without an exponent");
}
#endif

} // namespace ringbrick
