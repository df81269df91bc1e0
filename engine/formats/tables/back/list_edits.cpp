#include "engine/formats/tables/back/rewrite.h"
#include "engine/text/text.h"

#include <QRegularExpression>
#include <algorithm>

#include <cmath>

namespace ringbrick::tables {
namespace {

bool isOfLook(const Entry& entry)
{
    return entry.field >= Field::Kind && entry.field <= Field::Breakable;
}

/// A record, and where it stands.
struct Listed {
    const BrickList* list = nullptr;
    int index = 0;

    const Record& record() const { return list->records[index]; }
    Span span() const { return list->places.places[index].core; }
};

class ListEditor : public SheetEditor {
public:
    explicit ListEditor(const Rewrite& rewrite)
        : m_rewrite(rewrite), m_frame(rewrite.reading.frame), m_text(rewrite.table.text)
    {
        for (const Sheet& sheet : rewrite.table.sheets) {
            for (const Listed& listed : bricksOf(sheet)) {
                if (m_examples.emplace(listed.record().symbol, listed).second)
                    m_symbols.push_back(listed.record().symbol);
                m_hasFractions =
                    m_hasFractions ||
                    std::ranges::any_of(listed.record().entries, [](const Entry& entry) {
                        return entry.field <= Field::Angle &&
                               entry.text.find('.') != std::string::npos;
                    });
                m_symbolOfKind.emplace(kindOf(listed), listed.record().symbol);
                m_nextId = std::max(m_nextId, listed.record().number(Field::Id).value_or(0) + 1);
            }
        }
    }

    Splices edits(const Sheet& sheet, const Level& level, bool /*isCopy*/) override
    {
        Conversion& conversion = m_rewrite.conversion;
        for (const Ring& ring : level.rings)
            conversion.lose(Message::tr("a brick of a ring is left out, as the list has no rings"),
                            ring.brickCount());
        if (m_symbols.empty() && !level.blocks.empty())
            throw FileError(Message::tr("it has no brick that shows how to write one"));
        const std::vector<Listed> known = bricksOf(sheet);
        const std::vector<const Block*> blocks = pairUp(known, level);
        m_bricks = static_cast<int>(level.blocks.size());
        std::map<const BrickList*, std::map<int, std::optional<Splices>>>
            changes; // Nothing to remove one.
        for (std::size_t index = 0; index < known.size(); ++index)
            changes[known[index].list][known[index].index] =
                blocks[index] ? std::optional(recordEdits(known[index], *blocks[index], false))
                              : std::nullopt;
        std::map<const BrickList*, std::vector<Member>> added;
        for (const Block* block : std::span(blocks).subspan(known.size())) {
            const Listed model = modelFor(*block, known, sheet);
            added[model.list].push_back({model.index, true, recordEdits(model, *block, true)});
        }
        Splices splices;
        for (const BrickList& list : sheet.lists) {
            std::vector<Member> members;
            for (int index = 0; index < std::ssize(list.records); ++index) {
                const auto change = changes[&list].find(index);
                if (change == changes[&list].end() || change->second)
                    members.push_back(
                        {index, false,
                         change == changes[&list].end() ? Splices() : *change->second});
            }
            std::ranges::move(added[&list], std::back_inserter(members));
            std::ranges::move(rearranged(m_text, list.places, std::move(members)),
                              std::back_inserter(splices));
        }
        return splices;
    }

private:
    const std::string& kindOf(const Listed& listed) const
    {
        return m_rewrite.reading.uses[listed.record().symbol].kind.name;
    }

    std::vector<Listed> bricksOf(const Sheet& sheet) const
    {
        std::vector<Listed> all;
        for (const BrickList& list : sheet.lists) {
            for (int index = 0; index < std::ssize(list.records); ++index) {
                if (m_rewrite.reading.uses[list.records[index].symbol].role != Role::Empty)
                    all.push_back({&list, index});
            }
        }
        return all;
    }

    /// For each of `known` the block that it has become, or null; and after those the new ones.
    std::vector<const Block*> pairUp(const std::vector<Listed>& known, const Level& level) const
    {
        using Key = std::tuple<double, double, std::string, Properties>;
        std::vector<const Block*> blocks(known.size());
        std::vector<const Block*> left;
        left.reserve(level.blocks.size());
        for (const Block& block : level.blocks)
            left.push_back(&block);
        enum : std::uint8_t { Place = 1, Sort = 2, Own = 4 };
        for (const int by :
             std::array<int, 5>{Place | Sort | Own, Place | Own, Sort | Own, Place, Sort}) {
            const auto keyOf = [by](const Block& block, const std::string* kind) {
                const bool byPlace = (by & Place) != 0;
                return Key(byPlace ? std::round(block.x * 1e3) : 0,
                           byPlace ? std::round(block.y * 1e3) : 0,
                           (by & Sort) != 0 && kind ? *kind : "",
                           (by & Own) != 0 ? block.properties : Properties());
            };
            std::multimap<Key, std::size_t> free;
            for (std::size_t index = 0; index < known.size(); ++index) {
                if (!blocks[index])
                    free.emplace(
                        keyOf(m_frame.blockOf(known[index].record()), &kindOf(known[index])),
                        index);
            }
            std::erase_if(left, [&](const Block* block) {
                const auto [first, end] =
                    free.equal_range(keyOf(*block, m_rewrite.knownKind(block->kind)));
                if (first == end)
                    return false;
                blocks[first->second] = block;
                free.erase(first);
                return true;
            });
        }
        blocks.insert(blocks.end(), left.begin(), left.end());
        return blocks;
    }

    /// The last of its kind in the level, or else the last of all.
    Listed modelFor(const Block& block, const std::vector<Listed>& known, const Sheet& sheet)
    {
        if (m_modelsOf != &sheet) {
            m_modelsOf = &sheet;
            m_models.clear();
            for (const Listed& listed : known)
                m_models[kindOf(listed)] = listed;
        }
        const std::string* kind = m_rewrite.knownKind(block.kind);
        if (kind && m_models.contains(*kind))
            return m_models[*kind];
        return known.empty() ? Listed{sheet.lists.data()} : known.back();
    }

    Splices recordEdits(const Listed& listed, const Block& block, bool isNew)
    {
        const std::string* kind = m_rewrite.knownKind(block.kind);
        const Record& record = listed.record();
        if (kind && *kind == kindOf(listed) &&
            m_rewrite.reading.uses[record.symbol].role != Role::Empty)
            return boxEdits(record, block, isNew);
        if (const std::optional<Splice> named = kind ? std::nullopt : newKind(record, block.kind)) {
            Splices splices = boxEdits(record, block, isNew);
            splices.push_back(*named);
            return splices;
        }
        const int symbol = kind && m_symbolOfKind.contains(*kind)
                               ? m_symbolOfKind[*kind]
                               : m_rewrite.substituteFor(block.kind, m_symbols);
        const Listed example = m_examples.at(symbol);
        Splices splices = boxEdits(record, block, isNew);
        std::vector<Entry> wanted = example.record().entries;
        std::erase_if(wanted, std::not_fn(isOfLook));
        const auto looks = std::ranges::count_if(record.entries, isOfLook);
        for (const Entry& entry : wanted) {
            const Entry* own = record.find(entry.field);
            if (own && isQuotedAlike(*own, entry))
                splices.push_back({own->span, std::string(entry.span.in(m_text))});
            else
                return replacement(listed, example, block, isNew);
        }
        return looks == std::ssize(wanted) && looks > 0
                   ? splices
                   : replacement(listed, example, block, isNew);
    }

    bool isQuotedAlike(const Entry& first, const Entry& second) const
    {
        const auto isWithinQuotes = [&](const Entry& entry) {
            return entry.span.from > 0 &&
                   (m_text[entry.span.from - 1] == '"' || m_text[entry.span.from - 1] == '\'');
        };
        return isWithinQuotes(first) == isWithinQuotes(second);
    }

    /// Where the kinds differ in more than values, the record gives way to one of the other kind.
    Splices replacement(const Listed& listed, const Listed& example, const Block& block, bool isNew)
    {
        const Record& record = example.record();
        Splices splices = boxEdits(record, block, isNew);
        const auto isOwn = [&](const Entry& entry) {
            return entry.field == Field::Other || (entry.field == Field::Id && !isNew);
        };
        const std::vector<Entry>& old = listed.record().entries;
        std::ptrdiff_t carried = 0;
        for (const Entry& entry : record.entries) {
            const auto same = std::ranges::find(old, entry.key, &Entry::key);
            if (isOwn(entry) && same != old.end() && isQuotedAlike(*same, entry)) {
                splices.push_back({entry.span, std::string(same->span.in(m_text))});
                ++carried;
            }
        }
        if (!isNew && carried < std::max(std::ranges::count_if(old, isOwn),
                                         std::ranges::count_if(record.entries, isOwn)))
            m_rewrite.conversion.lose(Message::tr("a brick that changes its kind gets the other "
                                                  "fields of that kind, in place of its own"));
        return {{listed.span(), spliced(m_text, example.span(), std::move(splices))}};
    }

    /// A kind that the file lacks can be written by its name, or its colour, where that is all it
    /// takes.
    std::optional<Splice> newKind(const Record& record, const std::string& name) const
    {
        static const QRegularExpression plain(R"(^[\p{L}\p{N}_]+$)");
        const auto look = std::ranges::find_if(record.entries, isOfLook);
        if (std::ranges::count_if(record.entries, isOfLook) != 1 || look->field > Field::Hits)
            return std::nullopt;
        const std::string_view spelling = look->span.in(m_text);
        const bool isColor = look->field == Field::Color && look->text.starts_with('#');
        const std::string value =
            isColor ? colorText(std::ranges::find(m_rewrite.pack.kinds, name, &Kind::name)->color)
                    : name;
        const bool isNumber = parseNumber(look->text).has_value();
        const std::size_t at = spelling.find(look->text);
        const bool isString = spelling.size() > look->text.size()
                                  ? spelling.starts_with('"') || spelling.starts_with('\'')
                                  : !look->text.empty() && (m_text[look->span.from - 1] == '"' ||
                                                            m_rewrite.table.isPlain);
        if (look->text.empty() || at == std::string_view::npos ||
            !(isColor || QString::fromStdString(value).contains(plain)) ||
            (isNumber ? !parseNumber(value) : !isString))
            return std::nullopt;
        return Splice{{look->span.from + at, look->span.from + at + look->text.size()}, value};
    }

    Splices boxEdits(const Record& record, const Block& block, bool isNew)
    {
        Splices splices;
        const Block before = m_frame.blockOf(record);
        Record result = record;
        for (Entry& entry : result.entries) {
            const std::optional<double> old = parseNumber(entry.text);
            std::optional<double> number = m_frame.numberFor(entry.field, block);
            if (entry.field == Field::Id && isNew && old)
                number = m_nextId++;
            // Not `old`, which may be a size of 0 or an angle past a turn.
            const double was = m_frame.numberFor(entry.field, before).value_or(old.value_or(0));
            if (!number || !old || std::abs(*number - was) < 1e-6)
                continue;
            const bool isWhole = !m_hasFractions;
            entry.text =
                numberText((isWhole ? std::round(*number) : std::round(*number * 1e4) / 1e4) + 0.0);
            // A suffix, as in "1.5f", is the type's.
            const std::string_view spelling = entry.span.in(m_text);
            splices.push_back(
                {entry.span, entry.text + (spelling.ends_with('f') && parseNumber(spelling.substr(
                                                                          0, spelling.size() - 1))
                                               ? "f"
                                               : "")});
        }
        const Block held = m_frame.blockOf(result);
        const bool isSame = std::max({std::abs(held.x - block.x), std::abs(held.y - block.y),
                                      std::abs(held.w - block.w), std::abs(held.h - block.h),
                                      std::abs(std::remainder(held.angle - block.angle, 180))}) <
                            (m_hasFractions || m_frame.scale.x != 1 ? 0.02 : 0.51);
        Conversion& conversion = m_rewrite.conversion;
        conversion.lose(
            Message::tr("a block has a place, a size or an angle that the list cannot hold"),
            isSame ? 0 : 1);
        conversion.lose(Message::tr("a round or polygon block becomes a box"),
                        block.shape == BlockShape::Box ? 0 : 1);
        return splices;
    }

    const Rewrite& m_rewrite;
    const Frame& m_frame;
    std::string_view m_text;
    std::map<int, Listed> m_examples; ///< By symbol.
    std::vector<int> m_symbols;
    std::map<std::string, int> m_symbolOfKind;
    double m_nextId = 0;
    bool m_hasFractions = false; ///< Without any, its game may take only whole numbers.
    const Sheet* m_modelsOf = nullptr;
    std::map<std::string, Listed> m_models;
};

} // namespace

std::unique_ptr<SheetEditor> listEditor(const Rewrite& rewrite)
{
    return std::make_unique<ListEditor>(rewrite);
}

} // namespace ringbrick::tables
