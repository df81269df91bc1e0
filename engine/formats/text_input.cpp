#include "engine/formats/text_input.h"

#include "engine/json/text.h"

namespace ringbrick {

std::string lenientText(std::string_view bytes)
{
    std::string text = decodeText(bytes);
    const QByteArrayView view(text);
    return view.isValidUtf8() ? std::move(text) : QString::fromLatin1(view).toStdString();
}

std::string_view afterComments(std::string_view text)
{
    for (text = trimmed(text); text.starts_with("//") || text.starts_with("/*");
         text = trimmed(text)) {
        const std::string_view close = text[1] == '/' ? "\n" : "*/";
        const std::size_t end = text.find(close, 2);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + close.size());
    }
    return text;
}

std::string_view Lines::next()
{
    const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
    m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
    ++m_number;
    return line;
}

} // namespace ringbrick
