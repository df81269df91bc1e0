#include "engine/formats/text_input.h"

#include "engine/text/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace ringbrick {

std::string inUtf8(std::string text)
{
    if (QByteArrayView(text).isValidUtf8())
        return text;
    // Latin-1 has only controls where kana and the common kanji start, so the first character that
    // is not ASCII tells. Windows has its punctuation there, and of that only a mark within a word
    // also makes valid Shift JIS.
    static const QRegularExpression control(
        R"(^[\x00-\x7f]*+((?<![A-Za-z])[\x80-\x98]|[\x80-\x83]|[\x84-\x91\x93-\x98][\x80-\xff]))");
    QString decoded = QString::fromLatin1(QByteArrayView(text));
    if (QStringDecoder shiftJis("Shift_JIS"); shiftJis.isValid() && decoded.contains(control)) {
        // The line end shows up a last character that is cut short.
        const QString japanese = shiftJis.decode(QByteArrayView(text + '\n'));
        if (!shiftJis.hasError() && japanese.endsWith(u'\n'))
            decoded = japanese.chopped(1);
    }
    return decoded.toStdString();
}

std::string lenientText(std::string_view bytes)
{
    return inUtf8(decodeText(bytes));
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

std::size_t firstControlIn(std::string_view text)
{
    const auto isControl = [](unsigned char byte) {
        return byte < ' ' && byte != '\n' && byte != '\t' && byte != '\f' && byte != 0x1a;
    };
    return std::ranges::find_if(text, isControl) - text.begin();
}

std::string_view Lines::next()
{
    const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
    m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
    ++m_number;
    return line;
}

} // namespace ringbrick
