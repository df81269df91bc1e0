#include "engine/text/text.h"

#include "engine/text/file_error.h"
#include "engine/text/message.h"

#include <fast_float/fast_float.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

namespace ringbrick {
namespace {

char lowered(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? at + 1 : at]);
        units += static_cast<char16_t>(high << 8 | low);
    }
    std::string text;
    const auto broken = [&] {
        return FileError(lineAndColumn(text, text.size()),
                         Message::tr("this is not valid UTF-16 text"));
    };
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        throw broken();
    }
    if (bytes.size() % 2 != 0)
        throw broken();
    return text;
}

std::string toUtf8(std::string_view bytes)
{
    // Without a mark, UTF-16 shows by the zero half of its first, ASCII, character.
    if (bytes.starts_with("\xfe\xff") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0))
        return fromUtf16(bytes, true);
    if (bytes.starts_with("\xff\xfe") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0))
        return fromUtf16(bytes, false);
    return std::string(bytes);
}

} // namespace

std::string decodeText(std::string_view bytes)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    std::string text = toUtf8(bytes);
    std::size_t from = 0;
    while (std::string_view(text).substr(from).starts_with(byteOrderMark))
        from += byteOrderMark.size();
    std::size_t to = 0;
    for (; from < text.size(); ++from) {
        if (text[from] != '\r')
            text[to++] = text[from];
        else if (text[from + 1] != '\n')
            text[to++] = '\n';
    }
    text.resize(to);
    return text;
}

std::string lineAndColumn(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1); // npos + 1 is 0
    const auto column = std::ssize(line) - std::ranges::count_if(line, continuesCharacter) + 1;
    return Message::tr("line %1, column %2").arg(std::ranges::count(before, '\n') + 1, column);
}

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char byte) {
        return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
    };
    for (std::size_t size = 0; size != text.size();) {
        size = text.size();
        while (!text.empty() && isSpace(text.front()))
            text.remove_prefix(1);
        while (!text.empty() && isSpace(text.back()))
            text.remove_suffix(1);
        for (const std::string_view space : {"\u00a0", "\u3000"}) {
            if (text.starts_with(space))
                text.remove_prefix(space.size());
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    return text;
}

bool looselyEqual(std::string_view a, std::string_view b)
{
    return std::ranges::equal(trimmed(a), trimmed(b), {}, lowered, lowered);
}

std::string looseForm(std::string_view text)
{
    std::string form(trimmed(text));
    std::ranges::transform(form, form.begin(), lowered);
    return form;
}

int editDistance(std::string_view a, std::string_view b)
{
    constexpr std::size_t longestCompared = 64;
    a = a.substr(0, longestCompared);
    b = b.substr(0, longestCompared);
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t column = 1; column <= b.size(); ++column) {
            const int replaced = diagonal + (lowered(letter) == lowered(b[column - 1]) ? 0 : 1);
            diagonal = std::exchange(row[column],
                                     std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

std::string inQuotes(std::string_view text)
{
    std::size_t size = std::min<std::size_t>(text.size(), 60);
    while (size < text.size() && continuesCharacter(text[size]))
        ++size;
    std::string shown(text.substr(0, size));
    std::ranges::replace_if(
        shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return '"' + shown + (size < text.size() ? "…" : "") + '"';
}

std::string numberText(double value)
{
    if (value == 0)
        return "0";
    std::array<char, 48> digits{};
    const bool plain = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, format).ptr};
}

std::optional<double> parseNumber(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    if (text.empty())
        return std::nullopt;
    double value = 0;
    const char* end = text.data() + text.size();
    // Not every standard library has from_chars() for a double.
    const auto result = fast_float::from_chars(&text.front(), end, value);
    if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value))
        return std::nullopt;
    return value;
}

} // namespace ringbrick
