#include "engine/text/message.h"

namespace ringbrick {
namespace {

Message::Translator chosenTranslator = nullptr;

} // namespace

void Message::setTranslator(Translator translator)
{
    chosenTranslator = translator;
}

Message::operator std::string() const
{
    const std::string english(m_english);
    const std::string pattern = chosenTranslator ? chosenTranslator(english.c_str()) : english;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto part = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && part < m_parts.size()) {
            text += m_parts[part];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace ringbrick
