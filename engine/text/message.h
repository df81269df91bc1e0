#pragma once

#include "engine/text/text.h"

#include <string>
#include <type_traits>
#include <vector>

/// Defines tr(), and tells lupdate its context as Q_DECLARE_TR_FUNCTIONS would.
#define RINGBRICK_DECLARE_TR(Class)                                                                \
    static Class tr(const char* english)                                                           \
    {                                                                                              \
        return Class(english);                                                                     \
    }

namespace ringbrick {

/// A sentence for the user about a file. It is translated only when read, so it is cheap to make.
class Message {
public:
    using Translator = std::string (*)(const char* english);

    /// Set it before any other thread runs. Without one, messages are English.
    static void setTranslator(Translator translator);
    /// tr() takes an English literal.
    RINGBRICK_DECLARE_TR(Message)

    /// Takes texts and numbers for %1, %2 and so on.
    template <class... Parts>
    Message arg(const Parts&... parts) const
    {
        Message filled = *this;
        (filled.m_parts.push_back(textOf(parts)), ...);
        return filled;
    }

    /// In UTF-8.
    operator std::string() const;

    bool operator==(const Message&) const = default;

private:
    explicit Message(const char* english) : m_english(english) {}

    template <class Part>
    static std::string textOf(const Part& part)
    {
        if constexpr (std::is_arithmetic_v<Part>)
            return numberText(static_cast<double>(part));
        else
            return std::string(part);
    }

    std::string_view m_english;
    std::vector<std::string> m_parts;
};

} // namespace ringbrick
