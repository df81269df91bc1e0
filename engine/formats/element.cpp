#include "engine/formats/element.h"

#include "engine/formats/text_input.h"
#include "engine/text/text.h"

#include <cmath>

namespace ringbrick {
namespace {

constexpr std::size_t mostElements = 2'000'000;
constexpr std::size_t mostAttributes = 4'000'000;
constexpr std::size_t mostAttributesOfOne = 100; ///< They are searched one by one.

} // namespace

std::optional<Message> ElementTally::add(std::size_t attributes)
{
    if (++m_elements > mostElements)
        return Message::tr("there are more elements than the limit of %1").arg(mostElements);
    m_attributes += attributes;
    if (attributes > mostAttributesOfOne || m_attributes > mostAttributes)
        return Message::tr(
                   "there are more attributes than the limit of %1 for one element, or %2 in all")
            .arg(mostAttributesOfOne, mostAttributes);
    return std::nullopt;
}

Attributes::Attributes(std::initializer_list<std::pair<std::string_view, std::string_view>> all)
{
    for (const auto& [key, value] : all)
        add(key, value);
}

void Attributes::add(std::string_view key, std::string_view value)
{
    // JSON can spell a zero byte, which XML cannot; the text ends there.
    for (const std::string_view text : {key, value})
        m_packed.append(text.substr(0, text.find('\0'))).append(1, '\0');
}

std::optional<std::string_view> Attributes::find(std::string_view key) const
{
    for (std::size_t at = 0; at < m_packed.size();) {
        const std::string_view name = &m_packed[at];
        const std::string_view value = &m_packed[at + name.size() + 1];
        if (name == key)
            return value;
        at += name.size() + value.size() + 2;
    }
    return std::nullopt;
}

const Element* Element::child(std::string_view childName) const
{
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::string Element::attribute(std::string_view key) const
{
    return std::string(find(key).value_or(""));
}

double Element::number(std::string_view key, double usual) const
{
    const auto value = find(key);
    const std::optional<double> parsed = value ? parseNumber(*value) : usual;
    if (!parsed)
        fail(Message::tr("%1 must be a number, not %2")
                 .arg(inQuotes(key), inQuotes(attribute(key))));
    return *parsed;
}

std::int64_t Element::whole(std::string_view key, std::int64_t least, std::int64_t most,
                            std::int64_t usual) const
{
    const double value = number(key, static_cast<double>(usual));
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most))
        fail((find(key)
                  ? Message::tr("%1 must be a whole number from %2 to the limit of %3, not %4")
                  : Message::tr(
                        "%1 must be a whole number from %2 to the limit of %3, but is missing"))
                 .arg(inQuotes(key), least, most, inQuotes(attribute(key))));
    return static_cast<std::int64_t>(value);
}

std::string Element::place() const
{
    return origin ? origin->place() : linePlace(line);
}

} // namespace ringbrick
