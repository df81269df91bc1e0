#include "engine/formats/tables/field_guess.h"
#include "engine/formats/tables/literals/finds.h"
#include "engine/text/text.h"

#include <algorithm>

namespace ringbrick::tables {
namespace {

constexpr std::size_t mostEntries = 100;

/// The keys of the values of a list that is part of a record, as `pos: [10, 20]`.
QStringList partsNamed(const QString& key)
{
    static const std::array<std::pair<QRegularExpression, QStringList>, 4> parts = {{
        {pattern("^(?:pos|position|loc|location|coords?|coordinates|at|point)$"), {"x", "y"}},
        {pattern("^(?:size|dim|dimensions)$"), {"width", "height"}},
        {pattern("^(?:rect|bounds|box|frame)$"), {"x", "y", "width", "height"}},
        {pattern("^(?:settings|properties|props|data|attributes|transform|grid|cell)$"), {}},
    }};
    for (const auto& [name, keys] : parts) {
        if (key.contains(name))
            return keys + QStringList{"-"};
    }
    return {};
}

Entry entryOf(const Value& item, std::string key, const Literals& literals)
{
    // A position's constant counts by its value, but a kind's by its name.
    const Value& meant = literals.resolved(item);
    const bool isNumber = meant.type == Value::Type::Number;
    const QString name = QString::fromStdString(key).toLower();
    const bool keepsName =
        item.type == Value::Type::Word && isNumber && (name.endsWith(u"type") || name == u"kind");
    Entry entry{Field::Other, std::move(key),
                std::string(trimmed(literals.textOf(keepsName ? item : meant))), item.span};
    if (!item.callee.isEmpty())
        entry.span.from = item.callee.from;
    if (item.type == Value::Type::Text && item.items.empty() && parseNumber(entry.text))
        entry.span = Span::of(trimmed(item.inside.in(literals.text)), literals.text);
    return entry;
}

void addEntries(const Value& record, const QStringList& keys, const Literals& literals,
                std::vector<Entry>& entries, int depth)
{
    for (qsizetype index = 0; const Value& item : record.items) {
        if (entries.size() >= mostEntries)
            return;
        const QString key = item.key.isEmpty() ? keys.value(index++, literals.isXml ? "value" : "")
                                               : literals.keyOf(item);
        if (const QStringList parts = item.isList() && depth < 2 ? partsNamed(key) : QStringList();
            !parts.isEmpty())
            addEntries(item, parts, literals, entries, depth + 1);
        else if (item.isList() && item.key.isEmpty() && item.items.size() == 2 && depth == 0)
            addEntries(item, keys.mid(index++ - 1, 2), literals, entries, depth + 1);
        else if (item.span.size() < 200)
            entries.push_back(entryOf(item, key.toStdString(), literals));
    }
}

QString sortOf(const Value& record, const Literals& literals)
{
    static const QRegularExpression general = pattern(
        R"(^(?:item|object|entity|element|vec\w*|point|rect\w*|pair|dict|tuple|make_\w+|\w?|)$)");
    const QString name = literals.isXml
                             ? literals.keyOf(record)
                             : QString::fromStdString(literals.textOf({.span = record.callee}));
    return name.contains(general) || name.compare(u"brick", Qt::CaseInsensitive) == 0
               ? QString("brick")
               : name;
}

bool saysBrick(const QString& name)
{
    static const QRegularExpression brick = pattern("brick|block");
    return name.contains(brick);
}

bool isMadeAsBrick(const Value& record, const Literals& literals)
{
    return saysBrick(QString::fromUtf8(QByteArrayView(record.callee.in(literals.text))));
}

/// Among statements, only what is handed to a call, as in `add(new Brick(1, 2))`.
std::vector<const Value*> recordsIn(const Value& list, const Literals& literals)
{
    std::vector<const Value*> records;
    for (const Value& item : list.items) {
        const bool isAdded = item.key.isEmpty() && item.entry.from < item.span.from &&
                             (item.bracket != '(' || isMadeAsBrick(item, literals));
        if (item.isList() && !item.hasStatements && (!list.hasStatements || isAdded))
            records.push_back(&item);
    }
    return records;
}

/// `{paddle: {x, y}, ball: {x, y}}` is no list of them.
bool areBricks(const std::vector<const Value*>& placed, const BrickList& list, const Search& search)
{
    const auto hasName = [&](const Value* record) {
        const QString key = search.literals.keyOf(*record);
        return !search.literals.isXml && isOneWord(key) && !key.back().isDigit();
    };
    const auto isBrick = [&](const Record& record) {
        return search.table.symbols[record.symbol].role != Role::Empty;
    };
    return std::ranges::none_of(placed, hasName) && std::ranges::any_of(list.records, isBrick);
}

/// The values of lists without keys, if they are such as could be bricks.
std::optional<FieldGuess> guessForTuples(const std::vector<const Value*>& records,
                                         bool areCalledBricks, const Search& search)
{
    std::vector<QStringList> rows;
    for (const Value* record :
         std::span(records).first(std::min<std::size_t>(records.size(), 300))) {
        std::vector<Entry> entries;
        addEntries(*record, {}, search.literals, entries, 0);
        rows.emplace_back();
        for (const Entry& entry : entries) {
            if (!entry.key.empty() || entries.size() > 10)
                return std::nullopt;
            rows.back().append(QString::fromStdString(entry.text));
        }
    }
    return guessFields(rows, areCalledBricks);
}

/// For records that are called bricks, and each have their own pair of numbers under unknown keys.
std::optional<Find> doubtOfKeys(const Path& path, const std::vector<const Value*>& records,
                                const Search& search)
{
    std::set<std::vector<std::string>> pairs;
    std::vector<std::string> keys;
    for (const Value* record :
         std::span(records).first(std::min<std::size_t>(records.size(), 50))) {
        std::vector<std::string> pair;
        keys.clear();
        for (const Entry& entry : search.entriesOf(*record)) {
            if (entry.field == Field::Other && !entry.key.empty() && pair.size() < 2 &&
                parseNumber(entry.text)) {
                pair.push_back(entry.text);
                keys.push_back(entry.key);
            }
        }
        if (pair.size() < 2 || !pairs.insert(pair).second)
            return std::nullopt;
    }
    Find find{path, true, Hint::Level};
    find.doubt = FieldGuess{{QString::fromStdString("column=" + keys[0]),
                             QString::fromStdString("row=" + keys[1])}}
                     .refusal(search.table.placeOf(records[0]->span.from));
    return find;
}

} // namespace

std::vector<Entry> Search::entriesOf(const Value& record) const
{
    std::vector<Entry> entries;
    addEntries(record, {}, literals, entries, 0);
    names.assign(entries);
    return entries;
}

std::optional<Find> findList(const Path& path, Search& search)
{
    const Literals& literals = search.literals;
    const Value& list = *path.back();
    const std::vector<const Value*> records = recordsIn(list, literals);
    if (!list.isList() || records.empty())
        return std::nullopt;
    Find find{path};
    QStringList keys = search.names.inOrder();
    const bool hasKeys = std::ranges::any_of(records, [&](const Value* record) {
        return std::ranges::any_of(record->items,
                                   [](const Value& item) { return !item.key.isEmpty(); });
    });
    if (!hasKeys && std::ranges::any_of(records.front()->items, [](const Value& item) {
            return item.items.size() > 4 || (!item.items.empty() && item.items[0].isList());
        }))
        return std::nullopt;
    if (!hasKeys && keys.isEmpty()) {
        const std::optional<FieldGuess> guess =
            search.options.cells == CellCut::Guessed
                ? guessForTuples(records,
                                 std::ranges::all_of(records,
                                                     [&](const Value* record) {
                                                         return isMadeAsBrick(*record, literals);
                                                     }),
                                 search)
                : std::nullopt;
        if (!guess)
            return std::nullopt;
        keys = guess->fields;
        find.assumptions.push_back(guess->assumption());
        if (!guess->isSure)
            find.doubt = guess->refusal(search.table.placeOf(list.span.from));
    }
    BrickList bricks;
    std::vector<const Value*> placed;
    for (const Value* record : records) {
        std::vector<Entry> entries;
        addEntries(*record, keys, literals, entries, 0);
        search.names.assign(entries);
        // A level may have an x and a y too, but then it also has more in it.
        const bool holdsLists = std::ranges::any_of(record->items, [](const Value& item) {
            return item.items.size() > 4 || (item.items.size() > 1 && item.items[0].isList());
        });
        if (!hasPosition(entries) || holdsLists)
            continue;
        const auto isComputed = [](const Entry& entry) {
            return entry.field <= Field::Height && !parseNumber(entry.text);
        };
        if (const auto entry = std::ranges::find_if(entries, isComputed);
            entry != entries.end() && !find.doubt)
            find.doubt = Ambiguous(search.table.placeOf(entry->span.from),
                                   Message::tr("%1 must be a number, not %2")
                                       .arg(inQuotes(entry->key), inQuotes(entry->text)));
        const int symbol = search.table.symbolFor(symbolOf(entries, sortOf(*record, literals)));
        bricks.records.push_back({std::move(entries), symbol});
        placed.push_back(record);
    }
    static const QRegularExpression justBricks = pattern("^(?:brick|block)s?$");
    if (placed.empty() && hasKeys && records.size() > 2 &&
        literals.keyOf(literals.isXml ? *records[0] : list).contains(justBricks))
        return doubtOfKeys(path, records, search);
    if (!areBricks(placed, bricks, search) ||
        (placed.size() * 2 < records.size() && !literals.isXml && !list.hasStatements))
        return std::nullopt;
    const auto isNamed = [&](const Value* record) {
        return isMadeAsBrick(*record, literals) || saysBrick(literals.keyOf(*record));
    };
    const bool areNamed =
        std::ranges::any_of(placed, isNamed) ||
        std::ranges::any_of(bricks.records, [&](const Record& record) {
            return record.find(Field::Kind) && saysBrick(search.table.symbols[record.symbol].name);
        });
    find.hint = areNamed ? Hint::Level : Hint::None;
    find.isEvident = placed.size() > 2 || (areNamed && !list.hasStatements);
    const std::string call = std::string(placed[0]->callee.in(literals.text)) + '(';
    if (list.hasStatements && call.size() > 1 &&
        QByteArrayView(list.inside.in(literals.text)).count(call) > std::ssize(placed))
        find.assumptions.push_back(
            Message::tr("bricks that are made in a loop or under a condition are left out"));
    bricks.places = sequenceOf(list, placed, literals);
    find.sheet.lists.push_back(std::move(bricks));
    return find;
}

} // namespace ringbrick::tables
