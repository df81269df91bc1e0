#pragma once

#include <span>
#include <string>

// How C++ and JavaScript call each other. engine/web/script/wasm.ts is the other side.
//
// There is no unwinding: a throw becomes a JavaScript error, and leaks what was being built. So
// whatever may be refused is first tried in an instance that can be thrown away.

#ifdef __wasm__
#define RINGBRICK_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#define RINGBRICK_IMPORT(module, name)                                                             \
    extern "C" __attribute__((import_module(module), import_name(name)))
#else
#define RINGBRICK_EXPORT(name) extern "C"
#define RINGBRICK_IMPORT(module, name) extern "C"
#endif

namespace ringbrick {

/// Bytes for JavaScript to copy before its next call.
struct Reply {
    const void* data = nullptr;
    std::size_t size = 0;
};

const Reply* reply(std::string text);
/// `bytes` must last until the next call.
const Reply* replyWith(std::span<const std::byte> bytes);

/// The text that JavaScript has put in place for this call.
std::string takeArgument();

} // namespace ringbrick
