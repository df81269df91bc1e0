#include "engine/formats/text_input.h"

#include "engine/json/text.h"

#include <QStringDecoder>

#include <algorithm>

namespace ringbrick {

namespace {

/// Kana and the common kanji start with bytes that Latin-1 does not use. Windows has its quotation
/// marks there, but those follow a letter or leave the text invalid.
std::optional<QString> fromShiftJis(const std::string& text)
{
    const auto first = std::ranges::find_if(text, [](unsigned char byte) { return byte >= 0x80; });
    const bool followsLetter =
        first != text.begin() && QChar::isLetter(static_cast<char32_t>(first[-1]));
    if (static_cast<unsigned char>(*first) > 0x98 ||
        (followsLetter && static_cast<unsigned char>(*first) > 0x83))
        return std::nullopt;
    QStringDecoder decoder("Shift_JIS");
    if (!decoder.isValid())
        return std::nullopt;
    // The line end shows up a last character that is cut short.
    const QString decoded = decoder.decode(QByteArrayView(text + '\n'));
    return decoder.hasError() || !decoded.endsWith(u'\n') ? std::nullopt
                                                          : std::optional(decoded.chopped(1));
}

} // namespace

std::string lenientText(std::string_view bytes)
{
    std::string text = decodeText(bytes);
    if (QByteArrayView(text).isValidUtf8())
        return text;
    const std::optional<QString> japanese = fromShiftJis(text);
    return (japanese ? *japanese : QString::fromLatin1(QByteArrayView(text))).toStdString();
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
