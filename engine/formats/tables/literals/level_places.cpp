#include "engine/formats/tables/literals/finds.h"
#include "engine/formats/tables/literals/level_facts.h"
#include "engine/formats/tables/plain/plain_table.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

/// The value that is one level and all that goes with it, within the list or the code that has the
/// others. It is given as the length of its path.
std::vector<std::size_t> unitDepths(const std::vector<Find>& finds, const Literals& literals)
{
    static const QRegularExpression plural =
        pattern("(?:level|stage|map|layout|round|pattern)s(?:_?data|_?list)?$");
    std::map<const Value*, int> counts;
    for (const Find& find : finds) {
        for (const Value* step : find.path)
            ++counts[step];
    }
    std::vector<std::size_t> depths;
    for (const Find& find : finds) {
        const Path& path = find.path;
        std::size_t depth = std::min<std::size_t>(2, path.size());
        for (std::size_t index = 0; index + 1 < path.size(); ++index) {
            const Value& step = *path[index];
            const bool isListOfOne = step.hasStatements || literals.keyOf(step).contains(plural) ||
                                     (step.bracket == '[' && step.items.size() == 1);
            if (finds.size() > 1 ? counts[&step] > 1 : isListOfOne)
                depth = index + 2;
        }
        depths.push_back(depth);
    }
    return depths;
}

class LevelPlacer {
public:
    LevelPlacer(std::vector<Find>& finds, Search& search)
        : m_finds(finds), m_literals(search.literals), m_table(search.table),
          m_heights(search.heights), m_depths(unitDepths(finds, m_literals))
    {
    }

    void place(const ImportOptions& options, Conversion& conversion)
    {
        for (std::size_t index = 0; index < m_finds.size(); ++index) {
            Find& find = m_finds[index];
            std::vector<Sheet> sheets = {std::move(find.sheet)};
            if (find.hasOtherLines)
                sheets = sheetsOfLines(std::move(find.strings), m_table, options, conversion);
            else
                settleGrowth(find, sheets[0]);
            for (Sheet& sheet : sheets) {
                sheet.offset = find.value().span.from;
                sheet.slot = static_cast<int>(m_table.sheets.size());
                if (sheets.size() == 1)
                    describeLevel(find.path, m_depths[index], m_finds.size() == 1, m_literals,
                                  sheet);
                // A constant gives the height of all.
                if (sheet.heights.empty() &&
                    std::ranges::count(m_heights, std::ssize(sheet.rows)) > 0)
                    sheet.rowGap.clear();
                m_table.sheets.push_back(std::move(sheet));
            }
            warnIfReworked(find, conversion);
            for (const std::string& assumption : find.assumptions) {
                if (m_table.assumptions.size() < 8 &&
                    std::ranges::count(m_table.assumptions, assumption) == 0)
                    m_table.assumptions.push_back(assumption);
            }
        }
        const Value* holder = commonHolder();
        if (!holder)
            return;
        const bool hasOtherKeys =
            warnOfOtherEntries(*holder, conversion) && !unitOf(0).key.isEmpty();
        findTotals();
        if (m_table.sheets.size() == m_finds.size() && !hasOtherKeys && mayBeCopied(*holder) &&
            takeDeclaredSize(*holder)) {
            m_table.levels = sequenceOf(*holder, units(), m_literals);
            findIndex();
        }
        if (!m_table.index)
            orderByKeys();
        findParallelLists(*holder);
    }

private:
    const Value& unitOf(std::size_t index) const
    {
        return *m_finds[index].path[m_depths[index] - 1];
    }

    Path units() const
    {
        Path all;
        for (std::size_t index = 0; index < m_finds.size(); ++index)
            all.push_back(&unitOf(index));
        return all;
    }

    const Value* commonHolder() const
    {
        const auto holderOf = [&](std::size_t index) {
            return m_depths[index] < 2 ? nullptr : m_finds[index].path[m_depths[index] - 2];
        };
        for (std::size_t index = 1; index < m_finds.size(); ++index) {
            if (holderOf(index) != holderOf(0))
                return nullptr;
        }
        return holderOf(0);
    }

    void warnIfReworked(const Find& find, Conversion& conversion) const
    {
        static const QRegularExpression rework =
            pattern(R"((?:mirror|flip|reverse|transpose|rotate|invert|shuffle)\w*\s*\()");
        for (const Value* step : find.path) {
            if (!step->hasStatements &&
                (prefixOf(*step, m_literals).contains(rework) ||
                 sourceOf({step->span.to, std::max(step->span.to, step->entry.to)}, m_literals)
                     .contains(rework)))
                conversion.note(
                    Message::tr(
                        "%1: the game's code turns this level round; it is taken as it is written")
                        .arg(m_table.placeOf(step->span.from)));
        }
    }

    /// A declaration with a size has room for no more rows.
    void settleGrowth(const Find& find, Sheet& sheet) const
    {
        static const QRegularExpression outerSize(
            R"((?<![\]\s])\s*\[\s*\d|\w\s*\[\s*[A-Z_][\w\s+*]*[\],].*=|std::array)");
        static const QRegularExpression anySize(
            R"(\[\s*\w[\w\s+*]*\]\s*(?:PROGMEM\s*)?=|std::array)");
        static const QRegularExpression comment(
            R"(\s*(?:(?://|#|--).*|/\*[\s\S]*?\*/|<!--[\s\S]*?-->))");
        const bool isSized = std::ranges::any_of(find.path, [&](const Value* step) {
            return step->bracket == '{' && !sourceOf(step->key, m_literals).endsWith(u']') &&
                   !prefixOf(*step, m_literals).startsWith(u'[') &&
                   prefixOf(*step, m_literals)
                       .contains(step == &find.value() ? outerSize : anySize);
        });
        if (!find.mayGrow || isSized || m_hasSizedTypes)
            sheet.rowGap.clear();
        else if (sheet.rows.size() > 1)
            sheet.rowGap = QString::fromStdString(gapBetweenRows(sheet, m_literals.text))
                               .remove(comment)
                               .toStdString();
    }

    /// In a list of levels, one that was not understood must not go unmentioned. Says whether there
    /// is one.
    bool warnOfOtherEntries(const Value& holder, Conversion& conversion) const
    {
        const Path all = units();
        const auto stemOf = [&](const Value& item) {
            static const QRegularExpression number(R"(\d+)");
            return sourceOf(item.key, m_literals).replace(number, "0");
        };
        const QString stem = stemOf(*all[0]);
        // Keys such as "level1" and "level2" make a list too.
        if (m_literals.isXml ||
            (stem.isEmpty() ? holder.hasStatements || holder.bracket == '(' : !stem.contains(u'0')))
            return false;
        bool hasOthers = false;
        const std::set<const Value*> known(all.begin(), all.end());
        for (const Value& item : holder.items) {
            if (!known.contains(&item) && stemOf(item) == stem &&
                (!stem.isEmpty() || !item.isScalar() || item.type == Value::Type::Text ||
                 item.span.in(m_literals.text).ends_with(')'))) {
                hasOthers = true;
                conversion.note(Message::tr("%1: this entry among the levels has no bricks that "
                                            "can be read without running code, and is left out")
                                    .arg(m_table.placeOf(item.entry.from)));
            }
        }
        return hasOthers;
    }

    /// Not so for the cases of a switch, say, or the one value of a JSON file.
    bool mayBeCopied(const Value& holder) const
    {
        const Path all = units();
        if (m_literals.isXml || !holder.hasStatements) {
            const bool isOneOfItsKeys = !m_literals.isXml && all.size() == 1 &&
                                        !all[0]->key.isEmpty() &&
                                        m_table.sheets[0].ordinals.empty();
            return holder.bracket != 0 && !isOneOfItsKeys && holder.type == Value::Type::List;
        }
        static const QRegularExpression adding =
            pattern(R"(^[\w.]+(?:add|push|append|push_back)\s*\()");
        static const QRegularExpression branch(R"(^(?:case|if|elif|else|def|return)\b|\.exports)");
        std::set<std::string_view> keys;
        for (const Value* unit : all) {
            const QString prefix = prefixOf(*unit, m_literals);
            const bool isDeclared = !unit->key.isEmpty() &&
                                    keys.insert(unit->key.in(m_literals.text)).second &&
                                    !prefix.contains(branch);
            if (!unit->comma.isEmpty() || !(isDeclared || prefix.contains(adding)))
                return false;
        }
        return true;
    }

    void findTotals()
    {
        static const QRegularExpression total =
            pattern("^(?:k?(?:num|max|total|nb|n|number_?of)_?(?:level|stage)s?|(?:level|stage)s?_?"
                    "(?:count|total|num|max)|levels|stages)$");
        const std::string count = std::to_string(m_table.sheets.size());
        const auto take = [&](const Value& value) {
            if (value.isScalar() && m_literals.textOf(value) == count &&
                m_literals.keyOf(value).contains(total))
                m_table.levelTotals.push_back(digitsOf(value));
        };
        for (const auto& [name, value] : m_literals.constants) {
            if (value)
                take(*value);
        }
        const Path& path = m_finds[0].path;
        for (std::size_t step = 0; step + 1 < m_depths[0] && m_literals.constants.empty(); ++step)
            std::ranges::for_each(path[step]->items, take);
        const Path all = units();
        std::erase_if(m_table.levelTotals, [&](Span span) {
            return std::ranges::any_of(
                all, [&](const Value* unit) { return unit->entry.contains(span); });
        });
    }

    /// Says whether the list has room for any number of levels, once the totals are written.
    bool takeDeclaredSize(const Value& holder)
    {
        static const QRegularExpression declared(
            R"(^[^=\[]*\w\s*\[\s*(\w+)[^=]*=|array<.*,\s*(\w+)\s*>\s*\w+\s*=?\s*$|new \w+\[\s*(\w+))");
        const QString prefix = prefixOf(holder, m_literals);
        const QRegularExpressionMatch match = declared.match(prefix);
        if (holder.bracket != '{' || !match.hasMatch() ||
            sourceOf(holder.key, m_literals).endsWith(u']'))
            return true;
        const int group = match.lastCapturedIndex();
        const std::size_t from =
            holder.entry.from + prefix.left(match.capturedStart(group)).toStdString().size();
        const Value name{.span = {from, from + match.captured(group).toStdString().size()}};
        const Span size = m_literals.resolved(name).span;
        if (size.in(m_literals.text) != std::to_string(m_table.sheets.size()))
            return false;
        if (std::ranges::count(m_table.levelTotals, size) == 0)
            m_table.levelTotals.push_back(size);
        return true;
    }

    void findParallelLists(const Value& holder)
    {
        const Path all = units();
        const Value& outer =
            holder.hasStatements || m_depths[0] < 3 ? holder : *m_finds[0].path[m_depths[0] - 3];
        const auto isParallel = [&](const Value& item) {
            return item.isList() && !item.hasStatements && !item.key.isEmpty() &&
                   item.items.size() == all.size() && &item != &holder &&
                   !(m_table.index && item.span.contains(m_table.index->places[0].core)) &&
                   std::ranges::count(all, &item) == 0;
        };
        if (const auto list = std::ranges::find_if(outer.items, isParallel);
            list != outer.items.end() && all.size() > 1)
            m_table.parallelList = m_literals.keyOf(*list).toStdString();
    }

    /// A tool that sorts keys puts "level10" before "level2".
    void orderByKeys()
    {
        const auto numberOf = [&](const Sheet& sheet) {
            const bool hasOne =
                !sheet.ordinals.empty() && sheet.key.contains(sheet.ordinals.back());
            return hasOne ? sourceOf(sheet.ordinals.back(), m_literals).toInt() : -1;
        };
        std::set<int> numbers;
        for (const Sheet& sheet : m_table.sheets)
            numbers.insert(numberOf(sheet));
        if (numbers.size() == m_table.sheets.size() && !numbers.contains(-1))
            std::ranges::sort(m_table.sheets, {}, numberOf);
    }

    /// A list that names each level once gives their order.
    void findIndex()
    {
        std::map<std::string_view, int> slotByKey;
        for (const Sheet& sheet : m_table.sheets)
            slotByKey[sheet.key.in(m_literals.text)] = sheet.slot;
        const auto isIndex = [&](const Value& list) {
            std::set<std::string_view> named;
            return list.isList() && list.callee.isEmpty() && !list.hasStatements &&
                   !list.key.isEmpty() && list.items.size() == m_table.sheets.size() &&
                   !m_literals.keyOf(list).contains(u"exports") &&
                   std::ranges::all_of(list.items, [&](const Value& item) {
                       const std::string_view name = item.span.in(m_literals.text);
                       return item.type == Value::Type::Word && item.key.isEmpty() &&
                              slotByKey.contains(name) && named.insert(name).second;
                   });
        };
        const Value& holder = *commonHolder();
        const auto list = std::ranges::find_if(holder.items, isIndex);
        if (list == holder.items.end())
            return;
        Path items;
        std::vector<Sheet> ordered;
        for (const Value& item : list->items) {
            items.push_back(&item);
            ordered.push_back(std::move(m_table.sheets[slotByKey[item.span.in(m_literals.text)]]));
        }
        m_table.sheets = std::move(ordered);
        m_table.index = sequenceOf(*list, items, m_literals);
    }

    std::vector<Find>& m_finds;
    const Literals& m_literals;
    Table& m_table;
    const std::vector<int>& m_heights;
    bool m_hasSizedTypes = m_literals.text.find("array<") != std::string_view::npos;
    std::vector<std::size_t> m_depths;
};

} // namespace

void placeLevels(std::vector<Find> finds, Search& search, Conversion& conversion)
{
    cutStrings(finds, search);
    LevelPlacer(finds, search).place({.table = search.options}, conversion);
}

} // namespace ringbrick::tables
