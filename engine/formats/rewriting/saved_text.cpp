#include "engine/formats/rewriting/saved_text.h"

#include "engine/formats/text_input.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace ringbrick {
namespace {

constexpr std::string_view utf8Mark = "\xef\xbb\xbf";

void putInOrder(Splices& splices)
{
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) {
        return std::pair(splice.span.from, splice.span.to);
    });
    // Not an assertion, as a user's file is at stake in any build.
    if (std::ranges::adjacent_find(splices, [](const Splice& first, const Splice& second) {
            return first.span.to > second.span.from;
        }) != splices.end())
        throw FileError(
            Message::tr("two changes fall on the same place in it; make one at a time"));
}

QString decodedAs(const char* encoding, QByteArrayView bytes)
{
    return QStringDecoder(encoding, QStringDecoder::Flag::ConvertInitialBom).decode(bytes);
}

QByteArray encodedAs(const char* encoding, const QString& text)
{
    return QStringEncoder(encoding).encode(text);
}

/// The one in which lenientText() has read it, which is also the one that gives it back.
const char* encodingOf(std::string_view bytes)
{
    const std::string text = lenientText(bytes);
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1", "Shift_JIS"}) {
        if (!QStringDecoder(encoding).isValid())
            continue;
        const QString decoded = decodedAs(encoding, QByteArrayView(bytes));
        // The mark keeps zero bytes from being taken for UTF-16 again.
        if (decodeText(std::string(utf8Mark) + decoded.toStdString()) == text &&
            encodedAs(encoding, decoded) == QByteArrayView(bytes))
            return encoding;
    }
    throw FileError(Message::tr("its encoding cannot be written as it is; save it as UTF-8"));
}

/// The text with its own byte order marks and line ends, walked by the offsets of that without.
class RawText {
public:
    explicit RawText(std::string raw) : m_raw(std::move(raw))
    {
        while (std::string_view(m_raw).substr(m_at).starts_with(utf8Mark))
            m_at += utf8Mark.size();
        m_lineEnd = lineEndFrom(0, "\n");
    }

    /// All since the last call.
    std::string_view upTo(std::size_t offset)
    {
        for (; m_offset < offset && m_at < m_raw.size(); ++m_offset)
            m_at += m_raw.compare(m_at, 2, "\r\n") == 0 ? 2 : 1;
        const std::size_t from = std::exchange(m_taken, m_at);
        return std::string_view(m_raw).substr(from, m_at - from);
    }

    std::string_view lineEnd() { return m_lineEnd = lineEndFrom(m_at, m_lineEnd); }

private:
    std::string_view lineEndFrom(std::size_t from, std::string_view otherwise) const
    {
        const std::size_t at = m_raw.find_first_of("\r\n", from);
        if (at == std::string::npos)
            return otherwise;
        return std::string_view(m_raw).substr(at, m_raw.compare(at, 2, "\r\n") == 0 ? 2 : 1);
    }

    std::string m_raw;
    std::string_view m_lineEnd;
    std::size_t m_offset = 0;
    std::size_t m_at = 0;
    std::size_t m_taken = 0;
};

} // namespace

std::string spliced(std::string_view text, Span within, Splices splices)
{
    putInOrder(splices);
    std::string result;
    std::size_t done = within.from;
    for (const Splice& splice : splices) {
        Q_ASSERT(within.contains(splice.span));
        result.append(Span(done, splice.span.from).in(text)).append(splice.text);
        done = splice.span.to;
    }
    return result.append(Span(done, within.to).in(text));
}

QByteArray savedWith(std::string_view bytes, Splices splices, Conversion& conversion)
{
    if (splices.empty())
        return QByteArrayView(bytes).toByteArray();
    putInOrder(splices);
    const char* encoding = encodingOf(bytes);
    RawText raw(decodedAs(encoding, QByteArrayView(bytes)).toStdString());
    QByteArray result;
    for (const Splice& splice : splices) {
        result.append(raw.upTo(splice.span.from));
        QByteArray added = QByteArray::fromStdString(splice.text);
        result.append(added.contains('\n') ? added.replace("\n", raw.lineEnd()) : added);
        raw.upTo(splice.span.to);
    }
    const QString text = decodedAs("UTF-8", result.append(raw.upTo(std::string::npos)));
    result = encodedAs(encoding, text);
    if (decodedAs(encoding, result) != text)
        conversion.note(Message::tr("a letter that the file's encoding lacks is replaced"));
    return result;
}

} // namespace ringbrick
