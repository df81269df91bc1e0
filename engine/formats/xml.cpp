#include "engine/formats/xml.h"

#include "engine/formats/text_input.h"
#include "engine/level/limits.h"

#include <expat.h>

#include <memory>

namespace ringbrick {

namespace {

/// One run of Expat over a UTF-8 text.
class XmlParser {
public:
    /// The text's declaration is passed over, as it may name the encoding that it once had.
    explicit XmlParser(std::string_view text) : m_text(text), m_body(trimmed(text))
    {
        if (const std::size_t end = m_body.find("?>");
            m_body.starts_with("<?xml ") && end != std::string_view::npos)
            m_body.remove_prefix(end + 2);
        // DOS ends a text with this.
        if (m_body.ends_with('\x1a'))
            m_body.remove_suffix(1);
        m_linesBefore =
            static_cast<int>(std::ranges::count(text.substr(0, m_body.data() - text.data()), '\n'));
        XML_SetUserData(expat(), this);
    }

    Element document()
    {
        XML_SetElementHandler(expat(), startElement, endElement);
        XML_SetCharacterDataHandler(expat(), characters);
        XML_SetEntityDeclHandler(expat(), refuseDeclaration);
        XML_SetAttlistDeclHandler(expat(), refuseDeclaration);
        if (!run())
            fail();
        return std::move(m_document.children.front());
    }

    /// The text from the root's tag on, or from where a damaged start gives out.
    std::string_view fromRoot()
    {
        XML_SetStartElementHandler(
            expat(), [](void* self, const char*, const char**) { of(self).stop({}); });
        XML_SetDefaultHandler(
            expat(), [](void* self, const char*, int size) { of(self).m_prologSize += size; });
        run();
        const std::string_view rest = m_body.substr(std::min(m_prologSize, m_body.size()));
        if (rest.starts_with("<!--") || (m_body.starts_with("<!DOCTYPE") && !rest.starts_with('<')))
            fail();
        return rest;
    }

private:
    static XmlParser& of(void* self) { return *static_cast<XmlParser*>(self); }
    XML_Parser expat() const { return m_expat.get(); }

    bool run()
    {
        return XML_Parse(expat(), m_body.data(), static_cast<int>(m_body.size()), XML_TRUE) ==
               XML_STATUS_OK;
    }

    /// An exception must not pass through Expat.
    void stop(std::string cause)
    {
        m_cause = std::move(cause);
        XML_SetElementHandler(expat(), nullptr, nullptr);
        XML_SetDefaultHandler(expat(), nullptr);
        XML_StopParser(expat(), XML_FALSE);
    }

    [[noreturn]] void fail() const
    {
        const XML_Error error = XML_GetErrorCode(expat());
        const bool isCut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
                           error == XML_ERROR_UNCLOSED_CDATA_SECTION;
        const std::string cause =
            isCut ? Message::tr("the file breaks off here")
                  : Message::tr("not valid XML: %1").arg(XML_ErrorString(error));
        const auto offset = m_body.data() - m_text.data() +
                            std::max<XML_Index>(XML_GetCurrentByteIndex(expat()), 0);
        throw FileError(lineAndColumn(m_text, offset), m_cause.empty() ? cause : m_cause);
    }

    template <class... Details>
    static void refuseDeclaration(void* self, Details... /*details*/)
    {
        of(self).stop(Message::tr("XML entities are not allowed"));
    }

    static void startElement(void* self, const char* name, const char** attributes)
    {
        XmlParser& parser = of(self);
        const int count = XML_GetSpecifiedAttributeCount(parser.expat());
        std::optional<Message> fault = parser.m_tally.add(count / 2);
        if (parser.m_open.size() > limits::nesting)
            fault = Message::tr("nesting is deeper than the limit of %1").arg(limits::nesting);
        if (fault) {
            parser.stop(*fault);
            return;
        }
        Element& element = parser.m_open.back()->children.emplace_back();
        element.name = name;
        element.line =
            parser.m_linesBefore + static_cast<int>(XML_GetCurrentLineNumber(parser.expat()));
        for (int at = 0; at < count; at += 2)
            element.attributes.add(attributes[at], attributes[at + 1]);
        element.attributes.shrink();
        element.span = parser.currentTag();
        parser.m_open.push_back(&element);
    }

    static void endElement(void* self, const char* /*name*/)
    {
        XmlParser& parser = of(self);
        Element& element = *parser.m_open.back();
        const Span tag = parser.currentTag();
        element.inside = {element.span.to, tag.isEmpty() ? element.span.to : tag.from};
        element.span.to = tag.isEmpty() ? element.span.to : tag.to;
        parser.m_open.pop_back();
    }

    Span currentTag() const
    {
        const std::size_t from = m_body.data() - m_text.data() + XML_GetCurrentByteIndex(expat());
        return {from, from + XML_GetCurrentByteCount(expat())};
    }

    static void characters(void* self, const char* start, int size)
    {
        Element& element = *of(self).m_open.back();
        if (const std::string_view text(start, size);
            element.children.empty() || !trimmed(text).empty())
            element.text += text;
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_expat{XML_ParserCreate("UTF-8"),
                                                                         XML_ParserFree};
    std::string_view m_text;
    std::string_view m_body;
    int m_linesBefore = 0;
    std::size_t m_prologSize = 0;
    std::string m_cause;
    ElementTally m_tally;
    Element m_document;
    std::vector<Element*> m_open{&m_document};
};

} // namespace

Element parseXml(std::string_view bytes)
{
    const std::string text = lenientText(bytes);
    return XmlParser(text).document();
}

std::string xmlRootName(std::string_view text)
{
    if (!trimmed(text).starts_with('<'))
        return {};
    const std::string_view root = XmlParser(text).fromRoot();
    return root.starts_with('<') ? std::string(root.substr(1, root.find_first_of(" \t\n/>") - 1))
                                 : std::string();
}

std::vector<AttributeSpans> attributeSpans(std::string_view text, const Element& element)
{
    // Expat has found the tag well formed.
    const std::string_view tag = Span(element.span.from, element.inside.from).in(text);
    std::vector<AttributeSpans> all;
    for (std::size_t at = tag.find_first_of(" \t\n"), equals = 0;
         (equals = tag.find('=', at)) != std::string_view::npos;) {
        const std::size_t open = tag.find_first_of("\"'", equals);
        const std::size_t close = tag.find(tag[open], open + 1);
        all.push_back({Span::of(trimmed(Span(at, equals).in(tag)), text),
                       Span::of(Span(open + 1, close).in(tag), text)});
        at = close + 1;
    }
    return all;
}

std::string xmlEscaped(const std::string& text)
{
    return xmlText(text).toHtmlEscaped().replace(u'\'', "&apos;").toStdString();
}

QString xmlText(const std::string& text)
{
    return QString::fromStdString(text).removeIf([](QChar letter) {
        return (letter < u' ' && letter != u'\n' && letter != u'\t') || letter.unicode() >= 0xfffe;
    });
}

} // namespace ringbrick
