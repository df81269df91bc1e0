#include "engine/formats/text_input.h"

#include "engine/json/text.h"

#include <QStringDecoder>

#include <algorithm>

namespace ringbrick {

namespace {

/// Kana and the common kanji start with bytes that Latin-1 does not use. Windows has its
/// punctuation there, which mostly leaves the text invalid; the exception is a mark within a word.
std::optional<QString> fromShiftJis(const std::string& text)
{
    constexpr int lastKana = 0x83;
    constexpr int apostrophe = 0x92;
    constexpr int lastCommonKanji = 0x98;
    const auto byteAt = [&](std::size_t at) -> int { return static_cast<unsigned char>(text[at]); };
    const std::size_t first =
        std::ranges::find_if(text, [](unsigned char byte) { return byte >= 0x80; }) - text.begin();
    const bool isWithinAWord = first > 0 && QChar::isLetter(byteAt(first - 1)) &&
                               byteAt(first) > lastKana &&
                               (byteAt(first) == apostrophe || byteAt(first + 1) < 0x80);
    if (byteAt(first) > lastCommonKanji || isWithinAWord)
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
