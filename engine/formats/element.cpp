#include "engine/formats/element.h"

#include "engine/formats/file_io.h"
#include "engine/formats/text_input.h"
#include "engine/json/text.h"
#include "engine/level/limits.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <cmath>

namespace ringbrick {
namespace {

constexpr std::size_t mostElements = 2'000'000;
constexpr std::size_t mostAttributes = 4'000'000;
constexpr std::size_t mostAttributesOfOne = 100; ///< Qt takes their square in time.

/// Looks over the markup for what would make the parser take long, or much memory.
void refuseExcess(std::string_view text)
{
    ElementTally tally;
    for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("<!ENTITY") || rest.starts_with("<!ATTLIST"))
            throw FileError(lineAndColumn(text, at), Message::tr("XML entities are not allowed"));
        if (rest.starts_with("<!--") || rest.starts_with("<![CDATA[") || rest.starts_with("<?")) {
            at = rest[1] == '?' ? text.find("?>", at + 2)
                                : text.find(rest[2] == '-' ? "-->" : "]]>", at + 4);
            continue;
        }
        std::size_t attributes = 0;
        std::size_t end = 1;
        for (; end < rest.size() && rest[end] != '>' && rest[end] != '<'; ++end) {
            if (rest[end] == '"' || rest[end] == '\'') {
                end = std::min(rest.find(rest[end], end + 1), rest.size());
                ++attributes;
            }
        }
        if (const auto fault = rest.starts_with("</") ? std::nullopt : tally.add(attributes))
            throw FileError(lineAndColumn(text, at), *fault);
        at += end;
    }
}

/// The text is UTF-8 by now, whatever it declares. Every line keeps its number.
void blankDeclaration(std::string& text)
{
    const std::size_t end = text.find("?>");
    if (trimmed(text).starts_with("<?xml ") && end != std::string::npos)
        std::replace_if(
            text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end) + 2,
            [](char byte) { return byte != '\n'; }, ' ');
}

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

Element parseXml(std::string_view bytes)
{
    std::string text = lenientText(bytes);
    refuseExcess(text);
    blankDeclaration(text);
    // From a device it decodes a piece at a time.
    QBuffer device;
    device.setData(QByteArray::fromRawData(text.data(), std::ssize(text)));
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&device);
    xml.setNamespaceProcessing(false);
    Element document;
    std::vector<Element*> open = {&document};
    // The parser has the last word on what is markup, so what it finds is held to the limits too.
    for (ElementTally tally; !xml.atEnd();) {
        xml.readNext();
        const auto excess =
            xml.isStartElement() ? tally.add(xml.attributes().size()) : std::nullopt;
        if (excess) {
            xml.raiseError(QString::fromStdString(*excess));
        } else if (xml.isDTD() && !xml.entityDeclarations().isEmpty()) {
            xml.raiseError(QString::fromStdString(Message::tr("XML entities are not allowed")));
        } else if (xml.isStartElement() && open.size() > limits::nesting) {
            xml.raiseError(QString::fromStdString(
                Message::tr("nesting is deeper than the limit of %1").arg(limits::nesting)));
        } else if (xml.isStartElement()) {
            Element& element = open.back()->children.emplace_back();
            element.name = xml.qualifiedName().toUtf8().toStdString();
            element.line = static_cast<int>(xml.lineNumber());
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                element.attributes.add(viewOf(attribute.qualifiedName().toUtf8()),
                                       viewOf(attribute.value().toUtf8()));
            element.attributes.shrink();
            open.push_back(&element);
        } else if (xml.isEndElement()) {
            open.pop_back();
        } else if (xml.isCharacters() && (open.back()->children.empty() || !xml.isWhitespace())) {
            open.back()->text += xml.text().toUtf8().toStdString();
        }
    }
    if (xml.hasError() || document.children.empty()) {
        const bool isCut = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        throw FileError(
            Message::tr("line %1, column %2").arg(xml.lineNumber(), xml.columnNumber() + 1),
            isCut ? Message::tr("the file breaks off here") : xml.errorString().toStdString());
    }
    return std::move(document.children.front());
}

std::string xmlRootName(std::string_view text)
{
    for (text = trimmed(text); text.starts_with("<?") || text.starts_with("<!");
         text = trimmed(text)) {
        const bool hasSubset = text.substr(0, text.find('>')).find('[') != std::string_view::npos;
        const std::string_view close = text.starts_with("<!--") ? "-->" : (hasSubset ? "]>" : ">");
        text.remove_prefix(std::min(text.find(close), text.size() - close.size()) + close.size());
    }
    return text.starts_with('<') ? std::string(text.substr(1, text.find_first_of(" \t\n/>") - 1))
                                 : std::string();
}

QString xmlText(const std::string& text)
{
    return QString::fromStdString(text).removeIf([](QChar letter) {
        return (letter < u' ' && letter != u'\n' && letter != u'\t') || letter.unicode() >= 0xfffe;
    });
}

} // namespace ringbrick
