#include "engine/formats/element.h"

#include "engine/formats/text_input.h"
#include "engine/json/text.h"
#include "engine/level/limits.h"

#include <QXmlStreamReader>

#include <cmath>

namespace ringbrick {
namespace {

constexpr int mostElements = 2'000'000;

QString prepared(std::string_view text)
{
    // A declaration must come first, so the space before it goes after it, which keeps the line
    // numbers.
    QString all = QString::fromUtf8(QByteArrayView(text));
    const qsizetype start = all.indexOf(u'<');
    if (start > 0 && all.sliced(start).startsWith("<?xml") &&
        all.first(start).trimmed().isEmpty()) {
        const qsizetype end = all.indexOf("?>");
        if (end > start)
            std::rotate(all.begin(), all.begin() + start, all.begin() + end + 2);
    }
    return all;
}

} // namespace

const std::string* Element::find(std::string_view attribute) const
{
    for (const auto& [key, value] : attributes) {
        if (key == attribute)
            return &value;
    }
    return nullptr;
}

const Element* Element::child(std::string_view childName) const
{
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::string Element::attribute(std::string_view key) const
{
    const std::string* value = find(key);
    return value ? *value : std::string();
}

double Element::number(std::string_view key, double usual) const
{
    const std::string* value = find(key);
    const std::optional<double> parsed = value ? parseNumber(*value) : usual;
    if (!parsed)
        fail(inQuotes(key) + " must be a number, not " + inQuotes(attribute(key)));
    return *parsed;
}

std::int64_t Element::whole(std::string_view key, std::int64_t least, std::int64_t most,
                            std::int64_t usual) const
{
    const double value = number(key, static_cast<double>(usual));
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most))
        fail(inQuotes(key) + " must be a whole number from " + std::to_string(least) +
             " to the limit of " + std::to_string(most) +
             (find(key) ? ", not " + inQuotes(attribute(key)) : ", but is missing"));
    return static_cast<std::int64_t>(value);
}

std::string Element::place() const
{
    return origin ? origin->place() : linePlace(line);
}

Element parseXml(std::string_view bytes)
{
    QXmlStreamReader xml(prepared(lenientText(bytes)));
    xml.setNamespaceProcessing(false);
    Element document;
    std::vector<Element*> open = {&document};
    for (int count = 0; !xml.atEnd();) {
        xml.readNext();
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty()) {
            xml.raiseError("XML entities are not allowed");
        } else if (xml.isStartElement() && open.size() > limits::nesting) {
            xml.raiseError(
                QString("the nesting is deeper than the limit of %1").arg(limits::nesting));
        } else if (xml.isStartElement() && ++count > mostElements) {
            xml.raiseError(
                QString("there are more elements than the limit of %1").arg(mostElements));
        } else if (xml.isStartElement()) {
            Element& element = open.back()->children.emplace_back();
            element.name = xml.qualifiedName().toUtf8().toStdString();
            element.line = static_cast<int>(xml.lineNumber());
            const QXmlStreamAttributes attributes = xml.attributes();
            element.attributes.reserve(attributes.size());
            for (const QXmlStreamAttribute& attribute : attributes)
                element.attributes.emplace_back(attribute.qualifiedName().toUtf8().toStdString(),
                                                attribute.value().toUtf8().toStdString());
            open.push_back(&element);
        } else if (xml.isEndElement()) {
            open.pop_back();
        } else if (xml.isCharacters() && (open.back()->children.empty() || !xml.isWhitespace())) {
            open.back()->text += xml.text().toUtf8().toStdString();
        }
    }
    if (xml.hasError() || document.children.empty()) {
        const bool isCut = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        throw FileError(linePlace(xml.lineNumber()) + ", column " +
                            std::to_string(xml.columnNumber() + 1),
                        isCut ? "the file breaks off here" : xml.errorString().toStdString());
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
