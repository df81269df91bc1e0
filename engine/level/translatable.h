#pragma once

namespace ringbrick {

/// Marks an English text of a table for the translators, as QT_TRANSLATE_NOOP does where there is
/// Qt.
constexpr const char* translatable(const char* /*context*/, const char* text)
{
    return text;
}

} // namespace ringbrick
