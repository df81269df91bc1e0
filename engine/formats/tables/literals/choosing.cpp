#include "engine/formats/tables/literals/finds.h"
#include "engine/formats/tables/roles.h"
#include "engine/text/text.h"

#include <algorithm>

// A program has other tables than its levels. Those are levels that are evidently grids or lists
// and have a name for levels, or failing that the best there are; and then whatever is like those.

namespace ringbrick::tables {
namespace {

/// Lower is surer.
int rankOf(const Find& find)
{
    if (find.hint == Hint::Something)
        return 9;
    const bool isAlone = find.path.size() <= 2;
    if (find.isEvident)
        return find.hint == Hint::Level ? 0 : 1;
    if (find.hint == Hint::Level || isAlone)
        return (find.hint == Hint::Level ? 2 : 3) + (find.doubt ? 2 : 0);
    // Better than nothing, in a file that has nothing else.
    return !find.doubt &&
                   (!find.sheet.lists.empty() ||
                    (find.sheet.cut.way == Cut::Way::Code && find.sheet.rows.size() > 1 &&
                     find.sheet.columns() > 3)) &&
                   find.path.size() <= 3
               ? 6
               : 9;
}

qsizetype widthOf(const Find& find)
{
    qsizetype width = find.sheet.columns();
    for (const Strip& string : find.strings)
        width = std::max(width, string.text().size());
    return width;
}

/// Its symbols, or its strings' characters as negative numbers.
template <class Visit>
void forEachSign(const Find& find, const Visit& visit)
{
    forEachValue(find.sheet, [&](int symbol, std::uint32_t) { visit(symbol); });
    for (const Strip& string : find.strings) {
        for (const QChar letter : string.text())
            visit(-1 - letter.unicode());
    }
}

class Chooser {
public:
    Chooser(std::vector<Find>& finds, const Literals& literals)
        : m_finds(finds), m_literals(literals), m_isTaken(finds.size())
    {
    }

    std::vector<bool> guess()
    {
        const int best = rankOf(*std::ranges::min_element(m_finds, {}, rankOf));
        if (best == 9)
            return m_isTaken;
        for (std::size_t index = 0; index < m_finds.size(); ++index) {
            if (rankOf(m_finds[index]) == best)
                take(index);
        }
        for (std::size_t index = 0; index < m_finds.size(); ++index)
            m_isTaken[index] = m_isTaken[index] || isAlike(m_finds[index]);
        keepOneInEachRecord();
        return m_isTaken;
    }

private:
    void take(std::size_t index)
    {
        const Find& find = m_finds[index];
        m_isTaken[index] = true;
        forEachSign(find, [&](int sign) { m_signs.insert(sign); });
        m_parents.insert(find.parent());
        m_layers.insert(find.layer);
        if (!find.sheet.lists.empty())
            return;
        m_narrowest = std::min(m_narrowest, widthOf(find));
        m_widest = std::max(m_widest, widthOf(find));
    }

    bool isAlike(const Find& find) const
    {
        const bool isSibling = find.parent() && m_parents.contains(find.parent());
        const bool isInSameList =
            m_layers.contains(find.layer) &&
            (find.hint == Hint::Level ||
             (isSibling && find.value().key.isEmpty() && !find.parent()->hasStatements));
        // "bonus" is a level among others, but "bonuses" and "level1Bonus" are not.
        const bool mayBeLevel =
            find.hint != Hint::Something ||
            (isSibling && find.layer.compare(u"bonus", Qt::CaseInsensitive) == 0);
        if (!mayBeLevel || isInSameList)
            return mayBeLevel;
        if (!find.sheet.lists.empty())
            return isSibling && !find.parent()->hasStatements && m_widest == 0;
        if (find.doubt)
            return find.hint == Hint::Level && (find.isEvident || find.mayGrow);
        qsizetype known = 0;
        qsizetype all = 0;
        forEachSign(find, [&](int sign) {
            known += m_signs.contains(sign) ? 1 : 0;
            ++all;
        });
        const qsizetype width = widthOf(find);
        const bool fits = find.hint == Hint::Level ? 2 * width >= m_narrowest
                                                   : width >= m_narrowest && width <= m_widest;
        return fits && 2 * known >= all &&
               (find.hint == Hint::Level || (isSibling && find.sheet.rows.size() > 1));
    }

    /// Two grids in one level's record are its bricks and something about them.
    void keepOneInEachRecord()
    {
        std::map<const Value*, std::size_t> firstIn;
        for (std::size_t index = 0; index < m_finds.size(); ++index) {
            const Find& find = m_finds[index];
            const QString key = m_literals.keyOf(find.value());
            if (!m_isTaken[index] || key.isEmpty() || key.back().isDigit() ||
                find.parent()->hasStatements ||
                !find.parent()->key.isEmpty() !=
                    (m_literals.isXml || labelLength(m_literals.keyOf(*find.parent())) > 0))
                continue;
            const auto [first, isNew] = firstIn.emplace(find.parent(), index);
            const Find& other = m_finds[first->second];
            const bool areLists = !find.sheet.lists.empty() && !other.sheet.lists.empty();
            const bool isFileOfLevels =
                find.path.size() <= 3 && find.hint == other.hint && find.hint != Hint::Level;
            if (isNew || areLists || isFileOfLevels || key == m_literals.keyOf(other.value()))
                continue;
            const bool isBetter = rankOf(find) < rankOf(other);
            m_isTaken[isBetter ? std::exchange(first->second, index) : index] = false;
        }
    }

    std::vector<Find>& m_finds;
    const Literals& m_literals;
    std::vector<bool> m_isTaken;
    // Of the surest.
    QSet<int> m_signs;
    QSet<const Value*> m_parents;
    QSet<QString> m_layers;
    qsizetype m_narrowest = std::numeric_limits<qsizetype>::max();
    qsizetype m_widest = 0;
};

/// Bricks that have no kind of their own get that of their list.
void nameAfterList(Find& find, const Literals& literals, Table& table)
{
    static const QRegularExpression walls = pattern("^(?:wall|obstacle|solid)s?$");
    const QString key = literals.keyOf(find.value());
    for (Record& record : find.sheet.lists[0].records) {
        Symbol symbol = table.symbols[record.symbol];
        symbol.name = symbol.name == u"brick" && key != u"bricks" ? key : symbol.name;
        symbol.role = key.contains(walls) ? symbol.role.value_or(Role::Solid) : symbol.role;
        record.symbol = table.symbolFor(std::move(symbol));
    }
}

/// The lists under different keys of one record, such as its bricks and its walls, are one level.
void joinLists(std::vector<Find>& finds, const Literals& literals, Table& table)
{
    std::vector<Find> joined;
    for (Find& find : finds) {
        const auto isPart = [&](const Find& each) {
            const QString key = literals.keyOf(each.value());
            return !each.sheet.lists.empty() && !key.isEmpty() && !each.parent()->hasStatements &&
                   !key.back().isDigit() && !key.contains(u"level", Qt::CaseInsensitive) &&
                   !key.contains(u"stage", Qt::CaseInsensitive) &&
                   !literals.keyOf(*each.parent()).endsWith(u"levels", Qt::CaseInsensitive);
        };
        if (!joined.empty() && joined.back().parent() == find.parent() && isPart(joined.back()) &&
            isPart(find) && literals.keyOf(joined.back().value()) != literals.keyOf(find.value())) {
            if (joined.back().sheet.lists.size() == 1)
                nameAfterList(joined.back(), literals, table);
            nameAfterList(find, literals, table);
            joined.back().sheet.lists.push_back(std::move(find.sheet.lists[0]));
        } else {
            joined.push_back(std::move(find));
        }
    }
    finds = std::move(joined);
}

void listLayers(const std::vector<Find>& finds, const std::vector<bool>& isTaken, Table& table)
{
    constexpr int mostNamed = 6;
    QHash<QString, std::size_t> places;
    QStringList leftOut;
    for (std::size_t index = 0; index < finds.size(); ++index) {
        const Find& find = finds[index];
        if (!isTaken[index] && (!find.isEvident || find.doubt))
            continue;
        if (!places.contains(find.layer)) {
            places[find.layer] = table.layers.size();
            table.layers.push_back({find.layer});
        }
        LayerChoice& layer = table.layers[places[find.layer]];
        forEachSign(find, [&](int) { ++layer.things; });
        layer.isTaken = layer.isTaken || isTaken[index];
        if (!isTaken[index] && leftOut.size() < mostNamed && !leftOut.contains(find.layer))
            leftOut.append(find.layer);
    }
    if (!leftOut.isEmpty())
        table.assumptions.push_back(Message::tr("not taken for levels: %1 (--layer)")
                                        .arg(leftOut.join(", ").toStdString()));
}

} // namespace

void chooseLevels(std::vector<Find>& finds, const ImportOptions& options, Search& search,
                  Conversion& conversion)
{
    if (finds.empty())
        return;
    for (Find& find : finds) {
        const auto [name, hint] = nameOnPath(find.path, search.literals);
        find.layer = name.isEmpty() ? QString("levels") : name.simplified();
        find.hint = find.hint == Hint::None ? hint : find.hint;
    }
    std::vector<bool> isTaken = Chooser(finds, search.literals).guess();
    for (std::size_t index = 0; index < finds.size() && options.layers; ++index)
        isTaken[index] = options.layers->contains(finds[index].layer, Qt::CaseInsensitive);
    listLayers(finds, isTaken, search.table);
    std::vector<Find> taken;
    std::vector<Ambiguous> doubts;
    for (std::size_t index = 0; index < finds.size(); ++index) {
        if (isTaken[index] && finds[index].doubt)
            doubts.push_back(*finds[index].doubt);
        else if (isTaken[index])
            taken.push_back(std::move(finds[index]));
    }
    if (taken.empty() && !doubts.empty())
        throw Ambiguous(doubts[0]);
    if (taken.empty() && !search.table.layers.empty()) {
        QStringList names;
        for (const LayerChoice& layer : search.table.layers)
            names.append(layer.name);
        throw FileError(Message::tr("no array was taken for a level; name one with --layer: %1")
                            .arg(names.mid(0, 20).join(", ").toStdString()));
    }
    for (const Ambiguous& doubt : doubts)
        conversion.note(Message::tr("a level is left out: %1").arg(doubt.what()));
    finds = std::move(taken);
    joinLists(finds, search.literals, search.table);
}

} // namespace ringbrick::tables
