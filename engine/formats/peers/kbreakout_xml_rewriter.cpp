#include "engine/formats/peers/kbreakout.h"

#include "engine/formats/rewriting/sequence.h"
#include "engine/formats/text_input.h"
#include "engine/formats/xml.h"

#include <QRegularExpression>

namespace ringbrick::kbreakout {
namespace {

/// How a file spells what is in it, and so what is added to it.
class XmlStyle {
public:
    XmlStyle(std::string_view bytes, std::string_view text, std::span<const LevelText> levels)
    {
        static const QRegularExpression otherEncoding(
            R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-8))",
            QRegularExpression::CaseInsensitiveOption);
        m_isUtf8 = QByteArrayView(bytes).isValidUtf8() &&
                   !QString::fromUtf8(QByteArrayView(text.substr(0, 200))).contains(otherEncoding);
        m_levelGap = m_childGap = gapBefore(text, levels.back().element->span.from, "");
        for (const LevelText& level : levels) {
            learnQuote(text, *level.element);
            for (const LineText& line : level.lines) {
                m_line = line.element;
                m_skipsNumbers = m_skipsNumbers || !valueOf(*m_line, "Number");
            }
            m_gift = level.gifts.empty() ? m_gift : level.gifts.back().element;
        }
        if (m_line) {
            learnQuote(text, *m_line);
            m_childGap = gapBefore(text, m_line->span.from, "");
        }
    }

    const std::string& levelGap() const { return m_levelGap; }
    const std::string& childGap() const { return m_childGap; }

    /// An attribute would turn a line end or a tab into a space.
    std::string escaped(const std::string& value) const
    {
        QString text;
        for (const char32_t letter : QString::fromStdString(xmlEscaped(value)).toUcs4())
            text += letter < U' ' || (letter > 0x7f && !m_isUtf8)
                        ? QString("&#%1;").arg(static_cast<uint>(letter))
                        : QString::fromUcs4(&letter, 1);
        return text.toStdString();
    }

    std::string attribute(const std::string& key, const std::string& value) const
    {
        return ' ' + key + '=' + m_quote + escaped(value) + m_quote;
    }

    /// `lastRow` is that of the line before it.
    std::string line(int row, int lastRow, const std::string& codes) const
    {
        Values values;
        if (!m_skipsNumbers || row != lastRow + 1)
            values.emplace_back("Number", std::to_string(row + 1));
        values.emplace_back("Bricks", codes);
        return element("Line", values, m_line, "Bricks");
    }

    std::string gift(const std::string& type, int count, std::optional<GameCell> position) const
    {
        Values values = {{"Type", type}};
        if (!position || (m_gift && valueOf(*m_gift, "Count")))
            values.emplace_back("Count", std::to_string(count));
        if (position)
            values.emplace_back("Position", positionText(*position));
        return element("Gift", values, m_gift, "Count");
    }

private:
    using Values = std::vector<std::pair<std::string, std::string>>;

    void learnQuote(std::string_view text, const Element& element)
    {
        if (const std::vector<AttributeSpans> spans = attributeSpans(text, element); !spans.empty())
            m_quote = text[spans.front().value.to];
    }

    /// Each value stands where `model` has it, and `textKey` is the text unless that names it.
    std::string element(const std::string& name, const Values& values, const Element* model,
                        std::string_view textKey) const
    {
        const bool hasChildren = model && !model->children.empty();
        std::string tag = '<' + name;
        std::string inside;
        for (const auto& [key, value] : values) {
            if (hasChildren && !model->find(key))
                inside.append('<' + key + '>').append(escaped(value)).append("</" + key + '>');
            else if (key == textKey && !hasChildren && !(model && model->find(key)))
                inside += escaped(value);
            else
                tag += attribute(key, value);
        }
        return inside.empty() ? tag + "/>" : tag + '>' + inside + "</" + name + '>';
    }

    bool m_isUtf8 = true;
    bool m_skipsNumbers = false;
    char m_quote = '"';
    std::string m_levelGap;
    std::string m_childGap;
    // Null when the file has none.
    const Element* m_line = nullptr;
    const Element* m_gift = nullptr;
};

class XmlRewriter {
public:
    XmlRewriter(std::string_view text, const XmlStyle& style, Conversion& conversion)
        : m_text(text), m_style(style), m_conversion(conversion)
    {
    }

    std::string newLevel(const LevelEdit& edit) const
    {
        std::string text = "<Level";
        for (const auto& [key, name] :
             {std::pair{"Name", edit.level.name}, {"Author", edit.level.author}}) {
            if (!name.empty())
                text += m_style.attribute(key, checkedName(name));
        }
        const LevelChanges changes = changesOf(edit, {}, m_conversion);
        return text + '>' + linesText(changes.newRows, -1) + giftsText(changes.newGifts) +
               m_style.levelGap() + "</Level>";
    }

    Splices editsOf(const LevelEdit& edit, const LevelText& origin) const
    {
        const Element& level = *origin.element;
        Splices splices;
        if (edit.level.name != valueOf(level, "Name").value_or(""))
            splices.push_back(withValue(level, "Name", checkedName(edit.level.name)));
        if (edit.level.author != level.attribute("Author"))
            splices.push_back(withAttribute(level, "Author", checkedName(edit.level.author)));
        LevelChanges changes = changesOf(edit, origin, m_conversion);
        for (const LineText& line : changes.lines)
            splices.push_back(withValueOrText(*line.element, "Bricks", line.codes.toStdString()));
        std::string last;
        if (origin.lines.empty())
            last = linesText(changes.newRows, -1);
        else
            addLines(changes.newRows, origin.lines, splices);
        for (const auto& [gift, count] : changes.recounts)
            splices.push_back(recounted(*gift, count, changes.newGifts));
        last += giftsText(changes.newGifts);
        if (!last.empty())
            splices.push_back(appended(level, last));
        return splices;
    }

private:
    std::string checkedName(const std::string& name) const
    {
        if (xmlText(name).toStdString() != name)
            m_conversion.note(Message::tr("a name's control characters are left out"));
        return name;
    }

    std::string linesText(const std::map<int, std::string>& rows, int lastRow) const
    {
        std::string text;
        for (const auto& [row, codes] : rows)
            text += m_style.childGap() + m_style.line(row, std::exchange(lastRow, row), codes);
        return text;
    }

    std::string giftsText(const std::map<GameCell, std::string>& gifts) const
    {
        std::string text;
        for (const auto& [cell, type] : gifts)
            text += m_style.childGap() + m_style.gift(type, 1, cell);
        return text;
    }

    /// Each goes after the line of the nearest row above it, or else first. The line after that
    /// place states its number, or it would be a nearer one, so no other row shifts.
    void addLines(const std::map<int, std::string>& rows, std::span<const LineText> lines,
                  Splices& splices) const
    {
        std::map<int, std::size_t> ends;
        for (const LineText& line : lines)
            ends[line.row] = line.element->span.to;
        std::map<std::pair<int, std::size_t>, std::map<int, std::string>> byPlace;
        for (const auto& [row, codes] : rows) {
            const auto below = ends.upper_bound(row);
            byPlace[below == ends.begin() ? std::pair(-1, spaceBefore(*lines.front().element))
                                          : std::pair<int, std::size_t>(*std::prev(below))]
                .emplace(row, codes);
        }
        for (const auto& [place, some] : byPlace)
            splices.push_back({{place.second, place.second}, linesText(some, place.first)});
    }

    /// A new gift in the same cell takes the old one's line, and so leaves `newGifts`.
    Splice recounted(const GiftText& gift, int count,
                     std::map<GameCell, std::string>& newGifts) const
    {
        const Element& element = *gift.element;
        if (count > 0)
            return gift.position ? Splice{element.span, m_style.gift(gift.type, count, {})}
                                 : withValueOrText(element, "Count", std::to_string(count));
        if (gift.isFixed()) {
            if (const auto heir = newGifts.extract(gift.holders.front()))
                return {element.span, m_style.gift(heir.mapped(), 1, heir.key())};
        }
        return {{spaceBefore(element), element.span.to}, {}};
    }

    std::size_t spaceBefore(const Element& element) const
    {
        return m_text.find_last_not_of(" \t\n", element.span.from - 1) + 1;
    }

    static bool isOneTag(const Element& element) { return element.inside.to == element.span.to; }

    static Splice withInside(const Element& element, const std::string& inside)
    {
        if (isOneTag(element))
            return {{element.span.to - 2, element.span.to},
                    '>' + inside + "</" + element.name + '>'};
        return {element.inside, inside};
    }

    Splice appended(const Element& element, const std::string& children) const
    {
        if (element.inside.isEmpty())
            return withInside(element, children + m_style.levelGap());
        const std::size_t end = m_text.find_last_not_of(" \t\n", element.inside.to - 1) + 1;
        return {{end, end}, children};
    }

    Splice withAttribute(const Element& element, const std::string& key,
                         const std::string& value) const
    {
        std::size_t end = element.span.from + 1 + element.name.size();
        for (const AttributeSpans& spans : attributeSpans(m_text, element)) {
            if (spans.key.in(m_text) == key)
                return {spans.value, m_style.escaped(value)};
            end = spans.value.to + 1;
        }
        return {{end, end}, m_style.attribute(key, value)};
    }

    Splice withValue(const Element& element, const std::string& key, const std::string& value) const
    {
        const Element* child = element.find(key) ? nullptr : element.child(key);
        return child ? withInside(*child, m_style.escaped(value))
                     : withAttribute(element, key, value);
    }

    /// A text with markup in it stays, and an attribute overrides it.
    Splice withValueOrText(const Element& element, const std::string& key,
                           const std::string& value) const
    {
        const std::string_view inside = element.inside.in(m_text);
        if (valueOf(element, key) || inside.find('<') != std::string_view::npos)
            return withValue(element, key, value);
        if (inside.find('\n') != std::string_view::npos)
            return {Span::of(trimmed(inside), m_text), m_style.escaped(value)};
        return withInside(element, m_style.escaped(value));
    }

    std::string_view m_text;
    const XmlStyle& m_style;
    Conversion& m_conversion;
};

} // namespace

QByteArray writeLikeXml(const Pack& pack, const Pack& original, Source& source,
                        Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    const Element root = parseXml(text);
    Conversion unheard;
    Oddities oddities(unheard);
    const std::vector<LevelText> levels = readLevels(root, source, oddities, unheard).levels;
    const XmlStyle style(source.bytes, text, levels);
    const XmlRewriter rewriter(text, style, conversion);
    Sequence sequence{.gap = style.levelGap(), .ownsGaps = false};
    for (const LevelText& level : levels)
        sequence.places.push_back({level.element->span});
    std::vector<Member> members;
    forEachEdit(pack, original, kbreakoutFormat(), conversion, [&](const LevelEdit& edit) {
        if (edit.origin)
            members.push_back({*edit.origin, false, rewriter.editsOf(edit, levels[*edit.origin])});
        else
            members.push_back({0, true, {{sequence.places[0].core, rewriter.newLevel(edit)}}});
    });
    return savedWith(source.bytes, rearranged(text, sequence, std::move(members)), conversion);
}

} // namespace ringbrick::kbreakout
