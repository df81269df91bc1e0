#pragma once

#include "engine/formats/span.h"

#include <QString>

#include <string>
#include <vector>

namespace ringbrick::tables {

enum class Quoting : std::uint8_t {
    None,    ///< A line of a text file.
    Escaped, ///< By backslashes.
    Raw,     ///< A string of code in which nothing can be escaped.
    Xml,
};

/// A line of characters, each of which knows its place in the file. Full-width digits and signs are
/// the usual ones here, and those without width are left out.
class Strip {
public:
    /// The lines of that part of the text.
    static std::vector<Strip> linesOf(std::string_view text, Span span, Quoting quoting);

    const QString& text() const { return m_text; }
    Span span() const { return m_span; }
    Span spanOf(qsizetype from, qsizetype to) const { return {offsetOf(from), offsetOf(to)}; }
    Strip part(qsizetype from, qsizetype to) const;
    bool isBlank() const { return QStringView(m_text).trimmed().isEmpty(); }

private:
    std::size_t offsetOf(qsizetype index) const;
    void append(char32_t letter, Span place);

    QString m_text;
    Span m_span;
    std::vector<std::uint32_t> m_starts; ///< Empty while each character is one byte.
};

/// The text that a string stands for.
std::string unquoted(std::string_view inside, Quoting quoting);

} // namespace ringbrick::tables
