#include "engine/formats/tables/literals/value.h"
#include "engine/formats/xml.h"
#include "engine/text/text.h"

namespace ringbrick::tables {
namespace {

Value textAt(Span span, std::string_view text)
{
    constexpr std::string_view opening = "<![CDATA[";
    const std::string_view content = trimmed(span.in(text));
    const bool isRaw = content.starts_with(opening) && content.ends_with("]]>");
    const Span inside =
        isRaw ? Span::of(content.substr(opening.size(), content.size() - opening.size() - 3), text)
              : span;
    return {.type = Value::Type::Text,
            .quoting = isRaw ? Quoting::Raw : Quoting::Xml,
            .span = inside,
            .inside = inside,
            .entry = span};
}

/// An element with nothing but text is that text. Any other is a list of its attributes, its
/// children and its text, all but the last with their names as keys.
Value valueOf(const Element& element, std::string_view text)
{
    Value value{
        .type = Value::Type::List, .bracket = '<', .span = element.span, .inside = element.inside};
    for (const auto& [key, span] : attributeSpans(text, element)) {
        value.items.push_back(textAt(span, text));
        value.items.back().key = key;
    }
    for (const Element& child : element.children)
        value.items.push_back(valueOf(child, text));
    if (element.children.empty() && value.items.empty())
        value = textAt(element.inside, text);
    else if (element.children.empty() && !trimmed(element.text).empty())
        value.items.push_back(textAt(element.inside, text));
    value.entry = element.span;
    value.key = {element.span.from + 1, element.span.from + 1 + element.name.size()};
    return value;
}

} // namespace

void parseMarkup(Literals& literals)
{
    literals.root = {
        .type = Value::Type::List, .hasStatements = true, .span = {0, literals.text.size()}};
    literals.root.items.push_back(valueOf(parseXml(literals.text), literals.text));
}

} // namespace ringbrick::tables
