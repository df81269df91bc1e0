#include "engine/formats/peers/kbreakout.h"

#include "engine/formats/rewriting/sequence.h"
#include "engine/formats/text_input.h"
#include "engine/level/limits.h"

namespace ringbrick::kbreakout {
namespace {

[[noreturn]] void refuseWaking(int line)
{
    throw FileError(linePlace(line),
                    Message::tr("the game ignores this, as a number before it is missing, but "
                                "would read it after the edit; remove or renumber it first"));
}

class IniRewriter {
public:
    IniRewriter(std::string_view text, const IniSet& set, std::span<const LevelText> levels,
                Conversion& conversion)
        : m_text(text), m_set(set), m_levels(levels), m_conversion(conversion),
          m_sectionsOf(levels.size())
    {
        for (int index = 0; const Section& section : set.sections) {
            m_sections.places.push_back({section.core, section.whole});
            m_sectionsOf[section.level - 1].push_back(index++);
        }
        const bool isTight =
            set.sections.size() > 1 && set.sections[0].whole.to + 1 == set.sections[1].whole.from;
        m_sections.gap = isTight ? "\n" : "\n\n";
        m_sections.ownsGaps = false;
        for (const LevelText& level : levels) {
            for (const LineText& line : level.lines)
                learnFrom(line);
        }
    }

    void add(const LevelEdit& edit)
    {
        const std::string name = "level" + std::to_string(++m_count);
        if (m_set.unreached && m_count + 1 >= m_set.unreached->level)
            refuseWaking(m_set.unreached->line);
        if (!edit.level.name.empty() || !edit.level.author.empty())
            m_conversion.note(Message::tr("a level's name and author are left out"));
        if (!edit.origin) {
            std::string text = '[' + name + ']';
            for (const Splice& splice : editsOf(edit, {}, 0))
                text += splice.text;
            m_members.push_back({0, true, {{m_sections.places[0].core, text}}});
            return;
        }
        const std::vector<int>& sections = m_sectionsOf[*edit.origin];
        const auto first = std::ssize(m_members);
        for (const int section : sections) {
            m_members.push_back({section});
            if (m_count != *edit.origin + 1)
                m_members.back().edits.push_back({m_set.sections[section].number, name});
        }
        for (Splice& splice :
             editsOf(edit, m_levels[*edit.origin], m_set.sections[sections.front()].core.to)) {
            const auto section =
                std::ranges::lower_bound(sections, splice.span.to, {},
                                         [&](int each) { return m_set.sections[each].core.to; });
            m_members[first + (section - sections.begin())].edits.push_back(std::move(splice));
        }
    }

    Splices finish()
    {
        // Where only the numbers gave the order, they still do.
        if (!std::ranges::is_sorted(m_set.sections, {}, &Section::level))
            std::ranges::stable_sort(m_members, {}, [](const Member& member) {
                return std::pair(member.isCopy, member.model);
            });
        return rearranged(m_text, m_sections, std::move(m_members));
    }

private:
    void learnFrom(const LineText& line)
    {
        const Element& entry = *line.element;
        if (line.codes.isEmpty()) {
            m_emptyRow.clear();
            return;
        }
        const std::string_view key = Span(entry.span.from, entry.inside.from).in(m_text);
        m_indent = key.substr(0, key.find_first_not_of(" \t"));
        m_equals = key.substr(key.find_last_of("0123456789") + 1);
    }

    std::string entryText(const std::string& key, const std::string& value) const
    {
        const std::string line = m_indent + key + m_equals + value;
        return '\n' + line.substr(0, line.find_last_not_of(' ') + 1);
    }

    /// `end` is that of the level's section.
    Splices editsOf(const LevelEdit& edit, const LevelText& origin, std::size_t end) const
    {
        const LevelChanges changes = changesOf(edit, origin, m_conversion);
        Splices splices;
        for (const LineText& line : changes.lines)
            splices.push_back({line.element->inside, line.codes.toStdString()});
        editCounts(changes, origin, splices);
        // Without any line, a file would not be known for a set.
        const int fewest = edit.origin == m_count - 1 ? 0 : 1;
        const int rows = changes.newRows.empty() ? fewest : changes.newRows.rbegin()->first + 1;
        const Element* unreached = origin.element ? origin.element->child("Unreached") : nullptr;
        if (unreached && rows > std::ssize(origin.lines) && rows + 1 >= unreached->number("Number"))
            refuseWaking(unreached->line);
        const std::size_t at = origin.lines.empty() ? end : origin.lines.back().element->span.to;
        for (auto row = static_cast<int>(origin.lines.size()); row < rows; ++row) {
            const auto codes = changes.newRows.find(row);
            splices.push_back(
                {{at, at},
                 entryText("line" + std::to_string(row + 1),
                           codes == changes.newRows.end() ? m_emptyRow : codes->second)});
        }
        for (const auto& [type, count] : newCounts(changes)) {
            if (std::ranges::count(origin.gifts, type, &GiftText::type) == 0)
                splices.push_back({{end, end}, entryText(type, std::to_string(count))});
        }
        for (const auto& [cell, type] : changes.newGifts)
            m_conversion.note(
                book().findItem(type)
                    ? Message::tr("a gift's place is left to chance")
                    : Message::tr("a drop with a code that the game lacks is left out"));
        return splices;
    }

    /// By type. Only one that the game knows may become a key.
    static std::map<std::string, int> newCounts(const LevelChanges& changes)
    {
        std::map<std::string, int> counts;
        for (const auto& [cell, type] : changes.newGifts) {
            if (book().findItem(type))
                ++counts[type];
        }
        return counts;
    }

    static void editCounts(const LevelChanges& changes, const LevelText& origin, Splices& splices)
    {
        std::map<std::string, int> more = newCounts(changes);
        for (const auto& [gift, count] : changes.recounts)
            more[gift->type] += count - gift->count;
        for (const GiftText& gift : origin.gifts) {
            const Element& entry = *gift.element;
            const int count = std::clamp(gift.count, 0, limits::bricksInLevel) + more[gift.type];
            if (more[gift.type] == 0)
                continue;
            if (count == 0 && !entry.find("Again"))
                splices.push_back({{entry.span.from - 1, entry.span.to}, {}});
            else
                splices.push_back({entry.inside, std::to_string(count)});
        }
    }

    std::string_view m_text;
    const IniSet& m_set;
    std::span<const LevelText> m_levels;
    Conversion& m_conversion;
    std::vector<std::vector<int>> m_sectionsOf; ///< By level.
    Sequence m_sections;
    std::vector<Member> m_members;
    int m_count = 0; ///< Of the levels so far.
    // The file's style.
    std::string m_indent;
    std::string m_equals = "=";
    std::string m_emptyRow = std::string(book().columns, '-');
};

} // namespace

QByteArray writeLikeIni(const Pack& pack, const Pack& original, Source& source,
                        Conversion& conversion)
{
    const std::string text = lenientText(source.bytes);
    Conversion unheard;
    Oddities oddities(unheard);
    const IniSet set = parseIni(text, oddities);
    const std::vector<LevelText> levels = readLevels(set.root, source, oddities, unheard).levels;
    IniRewriter rewriter(text, set, levels, conversion);
    forEachEdit(pack, original, kbreakoutFormat(), conversion,
                [&](const LevelEdit& edit) { rewriter.add(edit); });
    return savedWith(source.bytes, rewriter.finish(), conversion);
}

} // namespace ringbrick::kbreakout
