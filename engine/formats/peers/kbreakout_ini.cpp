#include "engine/formats/peers/kbreakout.h"

#include "engine/formats/text_input.h"
#include "engine/level/limits.h"

#include <charconv>

// The game looks up level1, level2 and so on until one is missing, and in each line1, line2 and so
// on likewise, and then the gifts that it knows. Of two keys with one name the later counts.

namespace ringbrick::kbreakout {
namespace {

/// The number, from 1, that is all of `name` after `word`.
std::optional<int> numberAfter(std::string_view word, std::string_view name)
{
    if (name.size() <= word.size() || !looselyEqual(name.substr(0, word.size()), word))
        return std::nullopt;
    int number = 0;
    const char* end = std::to_address(name.end());
    const auto [stop, error] = std::from_chars(&name[word.size()], end, number);
    return stop == end && number > 0 ? std::optional(number) : std::nullopt;
}

bool isHeading(std::string_view line)
{
    return line.starts_with('[') && line.find(']') != std::string_view::npos;
}

std::string_view headingName(std::string_view line)
{
    return line.substr(1, line.find(']') - 1);
}

/// Empty for a line that is no key and value.
std::string_view keyOf(std::string_view line)
{
    const std::size_t equals = line.find('=');
    return trimmed(line.substr(0, equals == std::string_view::npos ? 0 : equals));
}

bool isRemark(std::string_view line)
{
    return line.starts_with('#') || line.starts_with(';');
}

/// Before any work is spent on them.
void refuseTooManyEntries(std::string_view text)
{
    ElementTally tally;
    for (Lines lines(text); !lines.atEnd();) {
        const std::string_view line = trimmed(lines.next());
        if (const auto fault = line.empty() || isRemark(line) ? std::nullopt : tally.add(2))
            throw FileError(linePlace(lines.number()), *fault);
    }
}

class IniParser {
public:
    IniParser(std::string_view text, Oddities& oddities)
        : m_text(text), m_lines(text), m_oddities(oddities)
    {
    }

    IniSet parse()
    {
        while (!m_lines.atEnd()) {
            const std::string_view raw = m_lines.next();
            const std::string_view line = trimmed(raw);
            const std::optional<std::size_t> comments = std::exchange(m_commentsFrom, {});
            if (isRemark(line))
                m_commentsFrom = comments.value_or(Span::of(raw, m_text).from);
            if (line.empty() || m_commentsFrom)
                continue;
            if (isHeading(line))
                parseHeading(raw, comments);
            else
                parseEntry(raw);
        }
        return gathered();
    }

private:
    struct Keys {
        int line = 0;
        std::map<int, Element> lines;
        std::vector<Element> gifts;
    };

    void ignore(std::string_view what)
    {
        m_oddities.add(m_lines.number(),
                       Message::tr("%1 is ignored, as in the game").arg(inQuotes(what)));
    }

    void checkSpelling(std::string_view name, const std::string& right)
    {
        if (name != right)
            m_oddities.add(m_lines.number(), Message::tr("%1 is read as %2, which the game needs")
                                                 .arg(inQuotes(name), inQuotes(right)));
    }

    void parseHeading(std::string_view raw, std::optional<std::size_t> commentsFrom)
    {
        const std::string_view name = headingName(trimmed(raw));
        const std::optional<int> number = numberAfter("level", name);
        m_level = number ? &m_levels.try_emplace(*number, m_lines.number()).first->second : nullptr;
        m_isInOtherSection = !number;
        if (!number) {
            ignore(trimmed(raw));
            return;
        }
        if (m_levels.size() > limits::levels)
            throw FileError(
                linePlace(m_lines.number()),
                Message::tr("there are more levels than the limit of %1").arg(limits::levels));
        checkSpelling(name, "level" + std::to_string(*number));
        const Span core = Span::of(raw, m_text);
        // The comments above the first are the file's.
        const std::size_t from = m_sections.empty() ? core.from : commentsFrom.value_or(core.from);
        m_sections.push_back(
            {*number, m_lines.number(), Span::of(name, m_text), core, {from, core.to}});
    }

    void parseEntry(std::string_view raw)
    {
        const std::string_view key = keyOf(raw);
        const std::optional<int> row = numberAfter("line", key);
        if (m_level)
            m_sections.back().whole.to = m_sections.back().core.to = Span::of(raw, m_text).to;
        if (!m_level || (!row && !book().findItem(key))) {
            if (!m_isInOtherSection)
                ignore(key.empty() ? trimmed(raw) : key);
            return;
        }
        const std::string_view value = trimmed(raw.substr(raw.find('=') + 1));
        Element entry{.name = row ? "Line" : "Gift",
                      .text = std::string(value),
                      .line = m_lines.number(),
                      .span = Span::of(raw, m_text),
                      .inside = Span::of(value, m_text)};
        Element* earlier = nullptr;
        if (row) {
            checkSpelling(key, "line" + std::to_string(*row));
            earlier = &m_level->lines[*row];
        } else {
            const auto same = std::ranges::find_if(
                m_level->gifts, [&](const Element& gift) { return gift.find("Type") == key; });
            earlier = same == m_level->gifts.end() ? &m_level->gifts.emplace_back() : &*same;
            entry.attributes = {{"Type", key}, {"Count", value}};
        }
        if (earlier->line > 0) {
            entry.attributes.add("Again", {});
            m_oddities.add(earlier->line, Message::tr("%1 is ignored, as it comes again on line %2")
                                              .arg(inQuotes(key), entry.line));
        }
        *earlier = std::move(entry);
    }

    void warnOfGap(int line, const char* word, int number, std::size_t missing)
    {
        m_oddities.add(line, Message::tr("%1 is ignored, as in the game, since there is no %2")
                                 .arg(inQuotes(word + std::to_string(number)),
                                      inQuotes(word + std::to_string(missing))));
    }

    Element levelOf(Keys& keys)
    {
        Element level{.name = "Level", .line = keys.line};
        for (int next = 1; auto& [number, line] : keys.lines) {
            if (number == next) {
                ++next;
            } else {
                warnOfGap(line.line, "line", number, next);
                line.name = "Unreached";
                line.attributes.add("Number", std::to_string(number));
            }
            level.children.push_back(std::move(line));
        }
        std::ranges::move(keys.gifts, std::back_inserter(level.children));
        return level;
    }

    IniSet gathered()
    {
        IniSet set;
        std::vector<Element>& levels = set.root.children;
        for (auto& [number, keys] : m_levels) {
            if (number == std::ssize(levels) + 1)
                levels.push_back(levelOf(keys));
            else
                warnOfGap(keys.line, "level", number, levels.size() + 1);
        }
        if (levels.empty())
            throw FileError(linePlace(m_sections.empty() ? 1 : m_sections.front().line),
                            Message::tr("the set has no [level1]"));
        for (const Section& section : m_sections) {
            if (section.level <= std::ssize(levels))
                set.sections.push_back(section);
            else if (!set.unreached || section.level < set.unreached->level)
                set.unreached = section;
        }
        return set;
    }

    std::string_view m_text;
    Lines m_lines;
    Oddities& m_oddities;
    std::map<int, Keys> m_levels;
    std::vector<Section> m_sections;
    Keys* m_level = nullptr; ///< That the keys now belong to.
    bool m_isInOtherSection = false;
    std::optional<std::size_t> m_commentsFrom; ///< Of those that end on the line last taken.
};

} // namespace

bool isIni(std::string_view text)
{
    // Other games head their rows with "[level1]" too, so it takes a key.
    bool isInLevel = false;
    for (Lines lines(text.find('=') == std::string_view::npos ? "" : text); !lines.atEnd();) {
        const std::string_view line = trimmed(lines.next());
        if (isHeading(line))
            isInLevel = numberAfter("level", headingName(line)).has_value();
        else if (isInLevel && numberAfter("line", keyOf(line)))
            return !trimmed(text).starts_with('<');
    }
    return false;
}

IniSet parseIni(std::string_view text, Oddities& oddities)
{
    refuseTooManyEntries(text);
    return IniParser(text, oddities).parse();
}

} // namespace ringbrick::kbreakout
